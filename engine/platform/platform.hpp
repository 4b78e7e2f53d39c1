// All that the engine asks of the machine, besides the video hardware. gba/ and desktop/ each implement it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace cw::platform {

// Sleeps until the picture has been drawn. Video hardware may then be written for 83,776 cycles.
void wait_for_vblank();

void log(std::string_view line);

// Shows the message and stops. Games call cw::panic.
[[noreturn]] void fail(std::string_view message);

// One bit a button that is down, in the order of cw::Button; and the data that `cartwright build` added to this
// program, aligned to 4. On the GBA each is cheaper than a call.
#ifdef CW_GBA
extern "C" const uint32_t cw_cartridge[];  // the linker script defines it
inline uint16_t read_buttons() { return ~*reinterpret_cast<volatile uint16_t*>(0x0400'0130) & 0x3FF; }
inline const std::byte* cartridge_data() { return reinterpret_cast<const std::byte*>(cw_cartridge); }
#else
uint16_t read_buttons();
const std::byte* cartridge_data();
#endif

// The part of EWRAM that the program does not use, aligned to 4. It holds junk.
std::span<std::byte> free_ewram();

}  // namespace cw::platform
