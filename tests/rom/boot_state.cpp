// The runner leaves junk in all memory and registers. None of it may reach main().
#include <algorithm>
#include <utility>

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"
#include "tests/rom/check.hpp"

using namespace cw::platform;

namespace {

// Odd sizes, and a type aligned to 8, to catch a copy that ends or starts in the wrong place.
volatile uint8_t zeros[37];
volatile uint8_t numbers[5] = {1, 2, 3, 4, 5};
volatile uint64_t wide = 0x1122'3344'5566'7788;
CW_EWRAM volatile uint8_t ewram_zeros[1001];
CW_EWRAM_DATA volatile uint8_t ewram_numbers[3] = {6, 7, 8};
CW_EWRAM_DATA volatile uint64_t ewram_wide = 0x99AA'BBCC'DDEE'FF00;
const int constructed = numbers[4] + ewram_numbers[2];

void check_globals() {
    for (const uint8_t byte : zeros) CHECK_EQ(byte, 0);
    for (const uint8_t byte : ewram_zeros) CHECK_EQ(byte, 0);
    for (int i = 0; i < 5; ++i) CHECK_EQ(numbers[i], i + 1);
    for (int i = 0; i < 3; ++i) CHECK_EQ(ewram_numbers[i], i + 6);
    CHECK(wide == 0x1122'3344'5566'7788);
    CHECK(ewram_wide == 0x99AA'BBCC'DDEE'FF00);
    CHECK_EQ(constructed, 13);
}

void check_video() {
    for (const auto memory : {palette(), vram(), oam()}) {
        CHECK(std::ranges::all_of(memory, [](const VideoWord& word) { return word.read() == 0; }));
    }
    const VideoRegisters& registers = video_registers();
    for (const VideoHalf* readable : {&registers.display_control, &registers.green_swap, &registers.window_inside,
                                      &registers.window_outside, &registers.blend_control}) {
        CHECK_EQ(readable->read(), 0);
    }
    for (const VideoHalf& control : registers.background_control) CHECK_EQ(control.read(), 0);
    CHECK_EQ(registers.display_status.read() & 0xFF38, gba::status_vblank_interrupt);
}

void check_other_hardware() {
    for (int number = 0; number < 4; ++number) {
        CHECK_EQ(gba::timer(number) >> 16, 0);
        CHECK_EQ(gba::hardware<uint16_t>(0x0400'00BA + 12 * number) >> 15, 0);  // the DMA's enable bit
    }
    CHECK_EQ(gba::sound_enable(), 0);
    CHECK_EQ(gba::button_interrupt(), 0);
    CHECK_EQ(gba::interrupts_enabled(), gba::interrupt_vblank | gba::interrupt_cartridge_out);
    CHECK_EQ(gba::wait_states(), 0x4317);
}

// As a flash cart's menu might, which has moved the stack that calls to the BIOS use.
CW_IWRAM_CODE void start_again_without_a_bios_stack() {
    asm volatile("msr cpsr_c, #0x93; mov sp, #0x10000000; msr cpsr_c, #0x9F; mov pc, #0x08000000");
}

}  // namespace

int main() {
    wait_for_vblank();  // gives a DMA that was left running its chance
    check_globals();
    check_video();
    check_other_hardware();
    if (std::exchange(free_ewram().back(), std::byte{1}) != std::byte{1}) start_again_without_a_bios_stack();
}
