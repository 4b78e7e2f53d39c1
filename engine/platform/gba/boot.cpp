// What happens between the start-up code and main(), and after it.
#include "engine/core/panic.hpp"
#include "engine/platform/ewram.hpp"
#include "engine/platform/gba/interrupts.hpp"
#include "engine/platform/gba/registers.hpp"
#include "engine/platform/gba/reset.hpp"
#include "engine/platform/gba/stack_guard.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"

// The linker script defines these.
extern "C" {
extern void (*const cw_constructors_begin[])();
extern void (*const cw_constructors_end[])();
extern std::byte cw_ewram_end[];
}

namespace cw::platform {
namespace {

constexpr uint16_t safe_wait_states = 0x0003;  // ROM at 4/2, SRAM at 8
constexpr uint16_t fast_wait_states = 0x4317;  // ROM at 3/1 with prefetch, SRAM at 8

// Runs from RAM, since a slow cartridge returns wrong instructions at the fast setting.
CW_IWRAM_CODE void choose_wait_states() {
    const auto sum_of_rom = [](uint16_t setting) {
        gba::wait_states() = setting;
        uint32_t sum = 0;
#pragma GCC unroll 1
        for (uintptr_t at = 0x0800'0000; at < 0x0800'0400; at += 4) sum = sum * 33 + gba::hardware<uint32_t>(at);
        return sum;
    };
    const uint32_t expected = sum_of_rom(safe_wait_states);
    if (sum_of_rom(fast_wait_states) != expected) gba::wait_states() = safe_wait_states;
}

}  // namespace

std::span<std::byte> free_ewram() { return {cw_ewram_end, 0x0204'0000 - reinterpret_cast<uintptr_t>(cw_ewram_end)}; }

extern "C" void cw_boot() {
    asm(".global cw_iwram_for_globals\n.set cw_iwram_for_globals, %c0" : : "i"(iwram_for_globals));  // for the linker
    choose_wait_states();
    gba::reset_hardware();
    gba::set_stack_guard();
    gba::start_interrupts();
    for (const auto* constructor = cw_constructors_begin; constructor != cw_constructors_end; ++constructor) {
        (*constructor)();
    }
}

extern "C" [[noreturn]] void cw_exit(int status) {
    cw::log("exit {}", status);
    for (;;) wait_for_vblank();
}

}  // namespace cw::platform
