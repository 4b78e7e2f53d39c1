#pragma once

#include <cstdint>

namespace cw::platform::gba {

// Called with the interrupts that were raised. It runs on a stack of 160 bytes, of which the BIOS takes 24.
using InterruptHook = void (*)(uint16_t raised);

void set_interrupt_hook(InterruptHook hook);

// Enables the VBlank interrupt, and the one that stops the game if its cartridge is pulled out.
void start_interrupts();

}  // namespace cw::platform::gba
