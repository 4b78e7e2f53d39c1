// All that the engine asks of the machine, besides the video hardware. gba/ and desktop/ each implement it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace cw::platform {

// Sleeps until the picture has been drawn. Video hardware may then be written for 83,776 cycles.
void wait_for_vblank();

// One bit a button that is down, in the order of cw::Button.
uint16_t read_buttons();

void log(std::string_view line);

// Shows the message and stops. Games call cw::panic.
[[noreturn]] void fail(std::string_view message);

// The data that `cartwright build` added to this program, aligned to 4.
const std::byte* cartridge_data();

// The part of EWRAM that the program does not use, aligned to 4. It holds junk.
std::span<std::byte> free_ewram();

}  // namespace cw::platform
