#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tool/bake/map/interner.hpp"

namespace cw::tool::maps {

inline constexpr int tile_side = 8;
inline constexpr int tile_pixels = tile_side * tile_side;

// Four neighbours: top left, top right, bottom left, bottom right.
using Quad = std::array<uint32_t, 4>;

// Numbers of things, row by row. 0 is always the blank thing.
struct Grid {
    Grid() = default;
    Grid(int grid_columns, int grid_rows)
        : columns(grid_columns), rows(grid_rows), cells(static_cast<size_t>(columns) * rows) {}

    uint32_t& at(int x, int y) { return cells[static_cast<size_t>(y) * columns + x]; }
    uint32_t at(int x, int y) const { return cells[static_cast<size_t>(y) * columns + x]; }

    // Half as wide and high, rounded up: each cell is the number of four of these.
    Grid in_quads(Interner<Quad>& quads) const {
        const auto cell = [&](int x, int y) { return x < columns && y < rows ? at(x, y) : 0; };
        Grid result((columns + 1) / 2, (rows + 1) / 2);
        for (int y = 0; y < rows; y += 2) {
            for (int x = 0; x < columns; x += 2) {
                result.at(x / 2, y / 2) = quads({cell(x, y), cell(x + 1, y), cell(x, y + 1), cell(x + 1, y + 1)});
            }
        }
        return result;
    }

    int columns = 0;
    int rows = 0;
    std::vector<uint32_t> cells;
};

}  // namespace cw::tool::maps
