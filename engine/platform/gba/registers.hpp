// The registers that only the GBA platform touches.
#pragma once

#include <cstdint>

namespace cw::platform::gba {

template <class T>
volatile T& hardware(uintptr_t address) {
    return *reinterpret_cast<volatile T*>(address);
}

struct DmaChannel {
    const volatile void* source;
    volatile void* target;
    uint32_t control;  // the count is in the low half
};

inline constexpr uint32_t dma_fixed_source = 1 << 24;
inline constexpr uint32_t dma_words = 1 << 26;
inline constexpr uint32_t dma_enable = 1U << 31;

inline constexpr uint16_t interrupt_vblank = 1 << 0;
inline constexpr uint16_t interrupt_cartridge_out = 1 << 13;
inline constexpr uint16_t status_vblank_interrupt = 1 << 3;
inline constexpr uint16_t display_forced_blank = 1 << 7;

inline volatile uint16_t& sound_enable() { return hardware<uint16_t>(0x0400'0084); }
inline volatile DmaChannel& dma(int channel) { return hardware<DmaChannel>(0x0400'00B0 + 12 * channel); }
inline volatile uint32_t& timer(int number) { return hardware<uint32_t>(0x0400'0100 + 4 * number); }
inline volatile uint16_t& button_interrupt() { return hardware<uint16_t>(0x0400'0132); }
inline volatile uint16_t& interrupts_enabled() { return hardware<uint16_t>(0x0400'0200); }
inline volatile uint16_t& interrupts_raised() { return hardware<uint16_t>(0x0400'0202); }
inline volatile uint16_t& wait_states() { return hardware<uint16_t>(0x0400'0204); }
inline volatile uint16_t& interrupt_master() { return hardware<uint16_t>(0x0400'0208); }

using InterruptVector = void (*)();
inline volatile uint16_t& bios_interrupt_flags() { return hardware<uint16_t>(0x0300'7FF8); }
inline volatile InterruptVector& bios_interrupt_vector() { return hardware<InterruptVector>(0x0300'7FFC); }

}  // namespace cw::platform::gba
