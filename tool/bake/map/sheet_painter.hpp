#pragma once

#include <functional>

#include "tool/bake/map/grid.hpp"
#include "tool/bake/map/pieces.hpp"
#include "tool/bake/map/stacks.hpp"
#include "tool/bake/map/stamp.hpp"
#include "tool/import/tiled/map.hpp"

namespace cw::tool::maps {

// The tiles that a layer may touch.
TileArea reach_of(const tiled::Map& map, const tiled::Layer& layer);

// Lays what layers draw onto the stacks of an area, as Tiled would draw it. It throws Misfit.
class SheetPainter {
public:
    using GuardOf = std::function<uint32_t(const tiled::Object&)>;

    SheetPainter(const tiled::Map& map, TileArea area, Pieces& pieces, Stacks& stacks);

    // `look` gives each piece its layer and guard, but objects have guards of their own.
    void paint(const tiled::Layer& layer, Stack look, const GuardOf& guard_of);

    // The stack on each tile of the area.
    const Grid& stacks() const { return grid_; }

private:
    void paint_cells(const tiled::Layer& layer, Stack look);
    void paint_objects(const tiled::Layer& layer, Stack look, const GuardOf& guard_of);
    void paint_image(const tiled::Layer& layer, Stack look);
    Grid cut(const tiled::Tile& tile, const Pose& pose, Rgba tint, TileArea area);
    void lay(const Grid& stamp, int left, int top, Stack look);
    void count_work(TileArea area, int64_t for_each_tile);

    const tiled::Map& map_;
    TileArea area_;
    Pieces& pieces_;
    Stacks& stacks_;
    Grid grid_;
    int64_t tiles_laid_ = 0;
};

}  // namespace cw::tool::maps
