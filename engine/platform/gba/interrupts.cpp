#include "engine/platform/gba/interrupts.hpp"

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/gba/stack_guard.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"

extern "C" {
void cw_interrupt();
extern volatile cw::platform::gba::InterruptHook cw_interrupt_hook;
}

namespace cw::platform {

void gba::set_interrupt_hook(InterruptHook hook) { cw_interrupt_hook = hook; }

void gba::start_interrupts() {
    bios_interrupt_vector() = cw_interrupt;
    bios_interrupt_flags() = 0;
    video_registers().display_status = status_vblank_interrupt;
    interrupts_enabled() = interrupt_vblank | interrupt_cartridge_out;
    interrupts_raised() = 0xFFFF;
    interrupt_master() = 1;
}

void wait_for_vblank() {
    gba::check_stack_guard();
    asm volatile("swi 0x05" ::: "r0", "r1", "r2", "r3", "r12", "memory");
}

}  // namespace cw::platform
