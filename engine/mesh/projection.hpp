// From a model's vertices to the screen.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/mesh/raster.hpp"
#include "engine/mesh/view.hpp"
#include "engine/platform/mesh_kernels.hpp"

namespace cw::mesh {

inline constexpr Spot out_of_view = INT32_MIN;
inline constexpr Spot wanted = INT32_MAX;

struct Projected {
    Spot spot;      // or out_of_view, with a low bit for each side that it is beyond
    int32_t depth;  // times the body's zoom
};

// Each of the view's five sides can add a corner to a quad, and rounding a few more.
using ClippedFace = std::array<Spot, 14>;

class Projection {
public:
    CW_IWRAM_CODE Projection(const View& view, const Body& body);

    // Only the vertices whose spot in `to` is `wanted`.
    CW_IWRAM_CODE void project(const format::Shorts* vertex, const format::Shorts* end, Projected* to);

    // The part of a face that is in view. Gives the number of its corners.
    CW_IWRAM_CODE int clip(const format::Shorts* vertices, format::Corners corners, ClippedFace& to);

    // Of all the spots that it has given.
    const Extent& extent() const { return extent_; }

private:
    struct Seen {
        int32_t x, y, z;
    };

    Seen see(const format::Shorts& stored) const;
    static Spot divide(Seen point);
    CW_IWRAM_CODE Spot to_screen(int32_t x, int32_t y, int32_t z);

    std::array<platform::LinearForm, 3> rows_;
    Extent extent_;
    int32_t nearest_;
    int32_t first_plain_depth_;  // from here on, a vertex can be divided as it is
};

}  // namespace cw::mesh
