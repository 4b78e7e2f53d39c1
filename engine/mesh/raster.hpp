// Fills polygons in one page of the bitmap.
//
// A pixel belongs to the polygon that holds its centre. An edge is always followed from its upper end, so the two
// polygons that share it find the same pixels beside it, and no crack opens.
#pragma once

#include <cstdint>

#include "engine/mesh/arithmetic.hpp"
#include "engine/platform/mesh_kernels.hpp"
#include "engine/video/layout.hpp"

namespace cw::mesh {

// A place on the screen in sixteenths of a pixel, y in the high half. Both are moved by about half a pixel, so that
// dropping the fraction gives the first pixel whose centre lies beyond.
using Spot = int32_t;

inline constexpr int spot_bits = 4;

// From the middle of the screen.
constexpr Spot spot_at(int right, int down) {
    return ((down + screen_size.height * 8 + 7) << 16) + right + screen_size.width * 8 + 8;
}

// The box around some spots.
struct Extent {
    void include(Spot spot) {
        if (spot < top) top = spot;
        if (spot > bottom) bottom = spot;
        if (spot << 16 < left) left = spot << 16;
        if (spot << 16 > right) right = spot << 16;
    }

    int32_t top = INT32_MAX;  // all in the high half
    int32_t bottom = 0;
    int32_t left = INT32_MAX;
    int32_t right = 0;
};

using platform::Triangle;

// Corners go anticlockwise, and are on the screen.
CW_IWRAM_CODE void fill_any_polygon(platform::VideoWord* page, uint32_t colour, const Spot* corners, int count);

inline void fill_triangles(platform::VideoWord* page, const Triangle* first, const Triangle* end) {
    if constexpr (platform::has_triangle_kernel) {
        platform::cw_fill_triangles(page, first, end, reciprocals.data());
    } else {
        for (; first != end; ++first) fill_any_polygon(page, first->colour, first->corners.data(), 3);
    }
}

inline void fill_polygon(platform::VideoWord* page, uint32_t colour, const Spot* corners, int count) {
    if (count != 3) return fill_any_polygon(page, colour, corners, count);
    const Triangle triangle{colour, {corners[0], corners[1], corners[2]}};
    fill_triangles(page, &triangle, &triangle + 1);
}

}  // namespace cw::mesh
