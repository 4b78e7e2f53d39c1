#pragma once

namespace cw::platform::gba {

// Stops interrupts, DMA, timers and sound, and clears the video registers and memory, whatever state they were in.
void reset_hardware();

}  // namespace cw::platform::gba
