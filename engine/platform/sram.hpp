// The cartridge's battery-backed memory. Games use it through cw::SaveStore.
#pragma once

#include <cstddef>
#include <span>

namespace cw::platform {

inline constexpr size_t sram_bytes = 32 * 1024;

// Both go byte by byte from the lowest address, at about 20 cycles each, and leave interrupts on.
void read_sram(size_t offset, std::span<std::byte> into);
void write_sram(size_t offset, std::span<const std::byte> bytes);

}  // namespace cw::platform
