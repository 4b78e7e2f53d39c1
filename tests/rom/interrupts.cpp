#include "engine/platform/gba/interrupts.hpp"

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"
#include "tests/rom/check.hpp"

using namespace cw::platform;

namespace {

constexpr uint16_t interrupt_timer_1 = 1 << 4;

volatile int vblanks;
volatile int timer_ticks;
volatile uintptr_t stack_in_hook;

void count_in_thumb(uint16_t /*raised*/) { vblanks = vblanks + 100; }

CW_IWRAM_CODE void count_interrupts(uint16_t raised) {
    if ((raised & gba::interrupt_vblank) != 0) vblanks = vblanks + 1;
    if ((raised & interrupt_timer_1) != 0) timer_ticks = timer_ticks + 1;
    uintptr_t stack = 0;
    asm("mov %0, sp" : "=r"(stack));
    stack_in_hook = stack;
}

void wait_frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        wait_for_vblank();
        CHECK_EQ(video_registers().scanline.read(), 160);
    }
}

}  // namespace

int main() {
    wait_frames(1);
    gba::set_interrupt_hook(count_interrupts);
    wait_frames(3);
    CHECK_EQ(vblanks, 3);
    CHECK(stack_in_hook < 0x0300'7FA0 && stack_in_hook >= 0x0300'7FA0 - 48);  // most of the 160 bytes are the hook's

    // Other interrupts reach the hook, and do not end the wait.
    gba::timer(1) = 0x00C0'0000 | (0x10000 - 28'000);
    gba::interrupts_enabled() = gba::interrupt_vblank | interrupt_timer_1;
    wait_frames(2);
    gba::timer(1) = 0;
    CHECK_EQ(vblanks, 5);
    CHECK_EQ(timer_ticks, 20);

    // A VBlank that came while the game was busy does not count: its time may be nearly over.
    while (vblanks == 5 || video_registers().scanline.read() < 200) {
    }
    wait_frames(1);
    CHECK_EQ(vblanks, 7);

    gba::set_interrupt_hook(count_in_thumb);
    wait_frames(1);
    gba::set_interrupt_hook(nullptr);
    wait_frames(1);
    CHECK_EQ(vblanks, 107);
}
