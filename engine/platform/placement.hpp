// Where code and data live. By default code is Thumb in ROM and globals are in IWRAM. On the desktop it is all one.
#pragma once

#ifdef CW_GBA

// Compiles a function as ARM in IWRAM, with all that it calls inline. It goes on the first declaration only.
// GCC ignores `section` on templates: use cw::platform::in_iwram there.
// GCC 12 gives a plain function that directly follows such a body a broken type, and may crash where its address is
// taken: declare that function earlier.
#define CW_IWRAM_CODE [[gnu::target("arm"), gnu::noinline, gnu::flatten, gnu::long_call, CW_OWN_SECTION(".iwram_code")]]

// Puts a global in EWRAM. CW_EWRAM is for one that starts as all zeros, which then takes no ROM.
#define CW_EWRAM [[CW_OWN_SECTION(".bss.ewram")]]
#define CW_EWRAM_DATA [[CW_OWN_SECTION(".ewram_data")]]

// For the one global that must lie at the very start of EWRAM.
#define CW_EWRAM_START [[gnu::section(".bss.ewram_start")]]

// A section to itself lets the linker drop whatever a game does not use.
#define CW_OWN_SECTION(prefix) gnu::section(prefix "." CW_QUOTE(__COUNTER__))
#define CW_QUOTE(macro) CW_QUOTE_TEXT(macro)
#define CW_QUOTE_TEXT(text) #text

#define CW_IWRAM_TEMPLATE [[gnu::target("arm"), gnu::noinline, gnu::flatten, gnu::long_call]]

// Declares a function that is written in assembly, in IWRAM.
#define CW_KERNEL [[gnu::long_call]]

#else

#define CW_IWRAM_CODE
#define CW_EWRAM
#define CW_EWRAM_DATA
#define CW_EWRAM_START
#define CW_IWRAM_TEMPLATE
#define CW_KERNEL

#endif

namespace cw::platform {

// Calls `work`, compiled as ARM in IWRAM with all that it calls inline. The linker script finds it by this name.
template <class Work, class... Arguments>
CW_IWRAM_TEMPLATE decltype(auto) in_iwram(Work work, Arguments... arguments) {
    return work(arguments...);
}

}  // namespace cw::platform
