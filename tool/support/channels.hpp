#pragma once

#include <cstdint>

namespace cw::tool {

// A channel of a colour times a share in 255ths, to the nearest.
constexpr uint8_t scaled(int value, int share) { return static_cast<uint8_t>((value * share + 127) / 255); }

}  // namespace cw::tool
