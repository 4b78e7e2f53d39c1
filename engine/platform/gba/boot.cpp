// What happens between the start-up code and main(), and after it.
#include "engine/core/panic.hpp"
#include "engine/platform/gba/interrupts.hpp"
#include "engine/platform/gba/registers.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"

// The linker script defines these.
extern "C" {
extern void (*const cw_constructors_begin[])();
extern void (*const cw_constructors_end[])();
extern const std::byte cw_cartridge[];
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

void reset_video() {
    VideoRegisters& registers = video_registers();
    registers.display_control = gba::display_forced_blank;
    for (const auto memory : {palette(), vram(), oam()}) fill_video(memory.data(), 0, memory.size());
    constexpr size_t first_plain = offsetof(VideoRegisters, background_control) / 4;
    constexpr size_t end_of_plain = offsetof(VideoRegisters, mosaic) / 4;
    fill_video(static_cast<VideoWord*>(registers_address()) + first_plain, 0, end_of_plain - first_plain);
    for (VideoHalf* other : {&registers.green_swap, &registers.mosaic, &registers.blend_control, &registers.blend_alpha,
                             &registers.blend_brightness}) {
        *other = 0;
    }
    for (auto& affine : registers.background_affine) {
        affine.pa = 0x100;
        affine.pd = 0x100;
    }
    registers.display_control = 0;
}

}  // namespace

const std::byte* cartridge_data() { return cw_cartridge; }

std::span<std::byte> free_ewram() { return {cw_ewram_end, 0x0204'0000 - reinterpret_cast<uintptr_t>(cw_ewram_end)}; }

extern "C" void cw_boot() {
    choose_wait_states();
    for (int number = 0; number < 4; ++number) gba::timer(number) = 0;
    gba::sound_enable() = 0;
    gba::button_interrupt() = 0;
    reset_video();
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
