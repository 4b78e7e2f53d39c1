// EWRAM for templates, on which CW_EWRAM has no effect, and how much each memory holds.
#pragma once

#include <cstddef>

namespace cw::platform {

inline constexpr size_t iwram_for_globals = 32 * 1024 - 3584 - 256;  // less the stack, and the BIOS's part
inline constexpr size_t ewram_for_globals = 256 * 1024;

// One object in EWRAM for each type and key. The linker script finds it by this name.
template <class T, class... Key>
constinit inline T ewram_zeros{};

}  // namespace cw::platform
