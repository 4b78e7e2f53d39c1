// Reads sprites back from the hardware, for benchmarks to check.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/video/layout.hpp"

namespace bench {

struct ShownSprite {
    bool is_hidden;
    cw::Point top_left;
    int tile;
    int palette;
};

inline ShownSprite shown_sprite(int index) {
    const uint32_t attributes = cw::platform::oam()[2 * index].read();
    const uint32_t look = cw::platform::oam()[2 * index + 1].read();
    const auto x = static_cast<int>(attributes >> 16 & 511);
    const auto y = static_cast<int>(attributes & 255);
    return {(attributes >> 8 & 3) == 2,
            {x >= 256 ? x - 512 : x, y >= 192 ? y - 256 : y},
            static_cast<int>(look & 1023),
            static_cast<int>(look >> 12 & 15)};
}

}  // namespace bench
