#pragma once

#include "bench/art/town_art.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/video/layout.hpp"

namespace bench {

// The colour that a background of 4 bits a pixel has for a point of the map, found as the hardware finds it.
inline uint16_t background_pixel(int background, cw::Point at) {
    using cw::platform::VideoHalf;
    const auto memory = cw::platform::vram<VideoHalf>();
    const unsigned control = cw::platform::video_registers().background_control[background].read();
    const unsigned entry = memory[(control >> 8 & 31) * 1024 + (at.y >> 3 & 31) * 32 + (at.x >> 3 & 31)].read();
    const int x = (at.x & 7) ^ ((entry & 0x400) != 0 ? 7 : 0);
    const int y = (at.y & 7) ^ ((entry & 0x800) != 0 ? 7 : 0);
    const unsigned pixels = memory[(control >> 2 & 3) * 8192 + (entry & 0x3FF) * 16 + y * 2 + x / 4].read();
    const unsigned index = pixels >> x % 4 * 4 & 15;
    return index == 0 ? transparent : cw::platform::palette<VideoHalf>()[(entry >> 12) * 16 + index].read();
}

// Stops the game unless the three backgrounds are on and show the town. It looks at 80 points of each, from corner to
// corner, which takes a third of a frame.
inline void check_town(int town, cw::Point camera, cw::Caller caller = {}) {
    for (int layer = 0; layer < town_layers; ++layer) {
        const int background = cw::video::map_backgrounds - layer;
        if ((cw::platform::video_registers().display_control.read() & cw::video::display_background(background)) == 0) {
            cw::panic(caller, "layer {} is not shown", layer);
        }
        for (int point = 0; point < 80; ++point) {
            const cw::Point at = camera + cw::Point{point * 3 + 2, point * 37 % 80 * 2 + 1};
            const int tile = town_tile(town, layer, at.x >> 3, at.y >> 3);
            const uint16_t expected = tile == no_tile ? transparent : tile_pixel(town, layer, tile, at.x & 7, at.y & 7);
            if (background_pixel(background, at) != expected)
                cw::panic(caller, "layer {} is wrong at {}, {}", layer, at.x, at.y);
        }
    }
}

}  // namespace bench
