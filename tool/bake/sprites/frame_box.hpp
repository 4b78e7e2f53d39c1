#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/core/geometry.hpp"

namespace cw::tool {

// A size that the hardware has for a sprite.
struct FrameBox {
    Size size;
    uint32_t shape;
    uint32_t size_bits;

    // At 4 bits a pixel.
    int tiles() const { return size.width * size.height / 64; }
};

// The smallest that holds a frame, which must be 64x64 at most.
inline FrameBox frame_box(Size frame) {
    constexpr std::array<FrameBox, 12> boxes{{{{8, 8}, 0, 0},
                                              {{16, 8}, 1, 0},
                                              {{8, 16}, 2, 0},
                                              {{16, 16}, 0, 1},
                                              {{32, 8}, 1, 1},
                                              {{8, 32}, 2, 1},
                                              {{32, 16}, 1, 2},
                                              {{16, 32}, 2, 2},
                                              {{32, 32}, 0, 2},
                                              {{64, 32}, 1, 3},
                                              {{32, 64}, 2, 3},
                                              {{64, 64}, 0, 3}}};
    return *std::ranges::find_if(
        boxes, [&](const FrameBox& box) { return box.size.width >= frame.width && box.size.height >= frame.height; });
}

}  // namespace cw::tool
