#include "tool/project/level/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cw::tool {
namespace {

// Far outside any map, and still far inside a Cell's range.
constexpr double farthest_coordinate = 4096;

int floor_within_reach(double cells) {
    return static_cast<int>(std::floor(std::fmin(std::fmax(cells, -farthest_coordinate), farthest_coordinate)));
}

// The first cell, and how many.
std::pair<int, int> cells_on_axis(double low, double high, int cell_size) {
    const int first = floor_within_reach(low / cell_size + 0.5);
    const int end = floor_within_reach(high / cell_size + 0.5);
    if (end > first) return {first, end - first};
    return {floor_within_reach((low + high) / 2 / cell_size), 1};
}

std::vector<tiled::Point> own_corners(const tiled::Object& object, tiled::Point anchor) {
    const double width = object.width;
    const double height = object.height;
    if (!object.points.empty()) return object.points;
    const bool is_capsule = object.shape == tiled::Shape::capsule;
    if (object.shape != tiled::Shape::ellipse && !is_capsule) {
        const double left = -anchor.x * width;
        const double top = -anchor.y * height;
        return {{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}};
    }
    constexpr int sides = 32;
    // A capsule is a circle whose halves are drawn apart.
    const auto along = [&](double side, double share) {
        const double radius = (is_capsule ? std::min(width, height) : side) / 2;
        return side / 2 + std::copysign(side / 2 - radius, share) + radius * share;
    };
    std::vector<tiled::Point> corners;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * (side + (is_capsule ? 0.5 : 0)) / sides;
        corners.push_back({along(width, std::cos(angle)), along(height, std::sin(angle))});
    }
    return corners;
}

void add_cells_inside(const Outline& outline, const tiled::Map& map, std::vector<Cell>& cells) {
    const CellRectangle box = cells_around(outline, map);
    std::vector<double> crossings;
    for (int row = std::max<int>(box.corner.y, 0); row < std::min(box.corner.y + box.height, map.height); ++row) {
        const double y = (row + 0.5) * map.tile_height;
        crossings.clear();
        tiled::Point from = outline.corners.back();
        for (const tiled::Point to : outline.corners) {
            if ((from.y < y) != (to.y < y))
                crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
            from = to;
        }
        std::ranges::sort(crossings);
        for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const int end = std::min(floor_within_reach(crossings[i + 1] / map.tile_width + 0.5), map.width);
            for (int column = std::max(floor_within_reach(crossings[i] / map.tile_width + 0.5), 0); column < end;
                 ++column) {
                cells.push_back(Cell::at(column, row));
            }
        }
    }
}

}  // namespace

Outline outline_of(const tiled::Object& object, tiled::Point offset, tiled::Point anchor) {
    const double angle = object.rotation * std::numbers::pi / 180;
    Outline outline{own_corners(object, anchor), object.shape != tiled::Shape::polyline};
    for (tiled::Point& corner : outline.corners) {
        corner = {offset.x + object.position.x + corner.x * std::cos(angle) - corner.y * std::sin(angle),
                  offset.y + object.position.y + corner.x * std::sin(angle) + corner.y * std::cos(angle)};
    }
    return outline;
}

Outline outline_of(const tiled::Object& object, const tiled::Layer& layer, const tiled::Map& map) {
    if (object.cell.empty()) return outline_of(object, layer.offset);
    // The tileset's offset is stretched with the picture.
    const tiled::Tile& tile = map.tile(object.cell);
    return outline_of(object, layer.offset,
                      {tile.anchor.x - tile.offset.x / std::max(tile.picture.width, 1),
                       tile.anchor.y - tile.offset.y / std::max(tile.picture.height, 1)});
}

Cell cell_at(tiled::Point point, const tiled::Map& map) {
    return Cell::at(floor_within_reach(point.x / map.tile_width), floor_within_reach(point.y / map.tile_height));
}

CellRectangle cells_around(const Outline& outline, const tiled::Map& map) {
    const auto [left, right] = std::ranges::minmax(outline.corners, {}, &tiled::Point::x);
    const auto [top, bottom] = std::ranges::minmax(outline.corners, {}, &tiled::Point::y);
    const auto [column, width] = cells_on_axis(left.x, right.x, map.tile_width);
    const auto [row, height] = cells_on_axis(top.y, bottom.y, map.tile_height);
    return {Cell::at(column, row), width, height};
}

std::vector<Cell> cells_under(const Outline& outline, const tiled::Map& map) {
    std::vector<Cell> cells;
    if (outline.is_closed) add_cells_inside(outline, map, cells);
    if (!cells.empty()) return cells;

    const CellRectangle box = cells_around(outline, map);
    if (outline.is_closed && (box.width == 1 || box.height == 1)) {
        cells = cells_between(box.corner, box.corner + Cell::at(box.width - 1, box.height - 1));
        cells.push_back(box.corner);
    } else {
        cells.push_back(cell_at(outline.corners.front(), map));
        for (const tiled::Point corner : outline.corners) {
            std::ranges::copy(cells_between(cells.back(), cell_at(corner, map)), std::back_inserter(cells));
        }
    }
    std::erase_if(cells,
                  [&](Cell cell) { return cell.x < 0 || cell.y < 0 || cell.x >= map.width || cell.y >= map.height; });
    return cells;
}

std::vector<Cell> cells_between(Cell from, Cell to) {
    const int across = magnitude(to.x - from.x);
    const int down = magnitude(to.y - from.y);
    std::vector<Cell> cells;
    for (int x = 0, y = 0; x < across || y < down;) {
        ++((2 * x + 1) * down <= (2 * y + 1) * across && x < across ? x : y);
        cells.push_back(from + Cell::at(to.x < from.x ? -x : x, to.y < from.y ? -y : y));
    }
    return cells;
}

}  // namespace cw::tool
