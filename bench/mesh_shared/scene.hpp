// The stage of the mesh benchmarks, and checks that read the picture back from video memory.
#pragma once

#include <algorithm>
#include <bit>

#include "bench/harness.hpp"
#include "engine/mesh/systems.hpp"

namespace bench {

using MeshWorld = cw::World<cw::Capacity<16>, cw::MeshComponents>;

// The camera is on the z axis, and looks at the origin.
inline void set_stage(MeshWorld& world, cw::Fixed distance, cw::Angle field_of_view) {
    world.create(cw::Transform{.position = {0, 0, distance}},
                 cw::Camera3D{.field_of_view = field_of_view, .backdrop = 0x182040});
    world.create(cw::AmbientLight{0.3}, cw::DirectionalLight{{1, -2, -2}, 0.75});
}

// The pixels of one colour, or of all. Colours count from 1, in the order in which they are drawn.
struct Blot {
    int pixels = 0;
    int across = 0;  // the shorter side of its box
    int shades = 0;
    bool touches_edge = false;
    bool has_gap = false;  // in a row, which a convex shape has not
};

// In IWRAM, so that the first check is over before the frames that are measured.
CW_IWRAM_CODE inline Blot find_blot(int colour = 0) {
    const bool is_second_page = (cw::platform::video_registers().display_control.read() & 0x10) != 0;
    const auto* pixels =
        static_cast<const volatile uint8_t*>(cw::platform::vram_address()) + (is_second_page ? 0xA000 : 0);
    Blot blot;
    cw::Point low{cw::screen_size.width, cw::screen_size.height};
    cw::Point high;
    unsigned shades = 0;
    for (int y = 0; y < cw::screen_size.height; ++y) {
        int last = -1;
        for (int x = 0; x < cw::screen_size.width; ++x) {
            const int pixel = *pixels++;
            if (pixel == 0 || (colour != 0 && pixel / 16 != colour)) continue;
            ++blot.pixels;
            shades |= 1U << pixel % 16;
            if (last >= 0 && last != x - 1) blot.has_gap = true;
            last = x;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x), y};
        }
    }
    blot.across = std::min(high.x - low.x, high.y - low.y) + 1;
    blot.touches_edge =
        low.x == 0 || low.y == 0 || high.x == cw::screen_size.width - 1 || high.y == cw::screen_size.height - 1;
    blot.shades = std::popcount(shades);
    return blot;
}

}  // namespace bench
