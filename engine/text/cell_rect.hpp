#pragma once

#include "engine/core/geometry.hpp"

namespace cw {

// A rectangle of the screen in cells of 8x8 pixels.
struct CellRect {
    static constexpr int side = 8;

    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    // How many cells it takes to hold this many pixels.
    static constexpr int to_hold(int pixels) { return (pixels + side - 1) >> 3; }

    // Those that a rectangle of pixels touches.
    static constexpr CellRect under(Point corner, Size size) {
        const int left = corner.x >> 3;
        const int top = corner.y >> 3;
        return {left, top, to_hold(corner.x + size.width) - left, to_hold(corner.y + size.height) - top};
    }

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x * side, y * side}; }
    // What is left within a frame.
    [[nodiscard]] constexpr CellRect inside() const { return {x + 1, y + 1, width - 2, height - 2}; }
    [[nodiscard]] constexpr bool overlaps(CellRect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    friend constexpr bool operator==(CellRect, CellRect) = default;
};

inline constexpr CellRect screen_cells{0, 0, 30, 20};

}  // namespace cw
