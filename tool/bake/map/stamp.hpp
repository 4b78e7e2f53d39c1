// A picture as it lands on the map, cut into pieces.
#pragma once

#include <compare>
#include <span>

#include "tool/bake/map/grid.hpp"
#include "tool/bake/map/pieces.hpp"
#include "tool/import/tiled/map.hpp"

namespace cw::tool::maps {

// In tiles; `right` and `bottom` are just outside it.
struct TileArea {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool empty() const { return left >= right || top >= bottom; }
    TileArea moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    TileArea within(TileArea other) const;
    TileArea with(TileArea other) const;

    friend auto operator<=>(const TileArea&, const TileArea&) = default;
};

// Rounds down, and keeps far-off places within what an int can add up.
int tile_at(double pixel);

// The picture is flipped, stretched over the box, and turned about the pivot. Lengths are in pixels.
struct Pose {
    double pivot_x = 0;
    double pivot_y = 0;
    double left = 0;  // of the box, from the pivot
    double top = 0;
    double width = 0;
    double height = 0;
    double degrees = 0;
    bool flip_diagonal = false;
    bool flip_horizontal = false;
    bool flip_vertical = false;
    bool repeat_x = false;
    bool repeat_y = false;

    // The tiles that it may touch, if it does not repeat.
    TileArea reach() const;

    friend auto operator<=>(const Pose&, const Pose&) = default;
};

// Where a tile lies when it fills a box of this size, which has its top left corner at `left` and `top`.
Pose pose_of_tile(const tiled::Tile& tile, tiled::Cell cell, Pose box);

// The pieces that fill `area`.
Grid cut_into_pieces(std::span<const tiled::AnimationFrame> frames, const Pose& pose, Rgba tint, TileArea area,
                     Pieces& pieces);

}  // namespace cw::tool::maps
