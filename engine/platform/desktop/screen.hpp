#pragma once

#include <array>
#include <cstdint>

namespace cw::platform::desktop {

inline constexpr int screen_width = 240;
inline constexpr int screen_height = 160;
inline constexpr int cycles_per_frame = 280'896;
inline constexpr int cycles_per_second = 1 << 24;

// Row by row from the top. Red is the lowest byte, then green and blue; the highest means nothing.
using Screen = std::array<uint32_t, screen_width * screen_height>;

}  // namespace cw::platform::desktop
