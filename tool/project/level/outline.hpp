// Turns Tiled's shapes into cells of the walking grid.
#pragma once

#include <vector>

#include "engine/format/grid.hpp"
#include "tool/import/tiled/map.hpp"

namespace cw::tool {

// In pixels.
struct Outline {
    std::vector<tiled::Point> corners;
    bool is_closed = true;
};

struct CellRectangle {
    Cell corner;
    int width = 1;
    int height = 1;
};

// Where an object lies, moved by `offset`. `anchor` is its tile's, for a tile object.
Outline outline_of(const tiled::Object& object, tiled::Point offset, tiled::Point anchor = {});
// The same for an object on a layer of the map.
Outline outline_of(const tiled::Object& object, const tiled::Layer& layer, const tiled::Map& map);

Cell cell_at(tiled::Point point, const tiled::Map& map);

// The cells whose middles lie in the box around an outline. Where it is too thin for that, those at its own middle.
CellRectangle cells_around(const Outline& outline, const tiled::Map& map);

// The map's cells whose middles lie inside an outline. If none do, or it is open, those that it runs through.
std::vector<Cell> cells_under(const Outline& outline, const tiled::Map& map);

// Every cell from one to the other, each beside the last; without the first.
std::vector<Cell> cells_between(Cell from, Cell to);

}  // namespace cw::tool
