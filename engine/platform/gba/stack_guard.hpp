// The stack grows down towards the globals. A known word between them shows, at the end of a frame, that it got there.
#pragma once

#include <cstdint>

#include "engine/core/panic.hpp"

// The linker script defines these.
extern "C" {
extern volatile uint32_t cw_stack_guard;
extern const char cw_stack_top[];
}

namespace cw::platform::gba {

// Its own address, which saves loading a second constant each frame.
inline uint32_t stack_guard_value() { return reinterpret_cast<uintptr_t>(&cw_stack_guard); }

inline void set_stack_guard() { cw_stack_guard = stack_guard_value(); }

// A large array may reach past the guard without writing to it, so the stack pointer counts too.
inline void check_stack_guard() {
    uintptr_t stack = 0;
    asm("mov %0, sp" : "=l"(stack));
    if (cw_stack_guard == stack_guard_value() && stack > stack_guard_value()) [[likely]] {
        return;
    }
    panic(
        {},
        "the stack has outgrown the {} bytes that are left of IWRAM: make large local variables global, with CW_EWRAM",
        reinterpret_cast<uintptr_t>(cw_stack_top) - stack_guard_value());
}

}  // namespace cw::platform::gba
