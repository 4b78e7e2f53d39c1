#include "tool/bake/map/sheet_painter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

#include "tool/bake/map/blending.hpp"
#include "tool/bake/map/misfit.hpp"
#include "tool/project/layer_roles.hpp"

namespace cw::tool::maps {
namespace {

constexpr int64_t most_tiles_laid = int64_t{1} << 27;
// Cutting a tile out of a picture is about this much more work than laying it.
constexpr int64_t work_of_cutting = 32;
constexpr int endless = 1 << 25;

bool has_picture(const tiled::Tile& tile) { return tile.picture.width > 0 && tile.picture.height > 0; }

// For the cell at the map's top left corner.
Pose pose_of_cell(const tiled::Map& map, const tiled::Layer& layer, tiled::Cell cell) {
    const tiled::Tile& tile = map.tile(cell);
    const double width = tile.fills_cell ? map.tile_width : tile.picture.width;
    const double height = tile.fills_cell ? map.tile_height : tile.picture.height;
    return pose_of_tile(tile, cell, {layer.offset.x, layer.offset.y, 0, map.tile_height - height, width, height});
}

Pose pose_of_object(const tiled::Map& map, const tiled::Layer& layer, const tiled::Object& object) {
    const tiled::Tile& tile = map.tile(object.cell);
    return pose_of_tile(
        tile, object.cell,
        {layer.offset.x + object.position.x, layer.offset.y + object.position.y, -tile.anchor.x * object.width,
         -tile.anchor.y * object.height, object.width, object.height, object.rotation});
}

Pose pose_of_image(const tiled::Layer& layer) {
    const tiled::ImageLayer& image = *layer.image();
    return {.pivot_x = layer.offset.x,
            .pivot_y = layer.offset.y,
            .width = static_cast<double>(image.image->width),
            .height = static_cast<double>(image.image->height),
            .repeat_x = image.repeat_x,
            .repeat_y = image.repeat_y};
}

std::vector<const tiled::Object*> scenery_of(const tiled::Map& map, const tiled::ObjectLayer& layer) {
    std::vector<const tiled::Object*> objects;
    for (const tiled::Object& object : layer.objects) {
        if (is_scenery(object) && has_picture(map.tile(object.cell))) objects.push_back(&object);
    }
    if (layer.sorted_by_y) std::ranges::stable_sort(objects, {}, [](const auto* object) { return object->position.y; });
    return objects;
}

// Calls visit(cell, x, y) for each cell with a picture, in the order of drawing, with its corner in tiles.
template <class Visit>
void each_cell(const tiled::Map& map, const tiled::TileLayer& layer, Visit visit) {
    for (int line = 0; line < map.height; ++line) {
        const int row = map.render_order.upwards ? map.height - 1 - line : line;
        for (int step = 0; step < map.width; ++step) {
            const int column = map.render_order.leftwards ? map.width - 1 - step : step;
            const tiled::Cell cell = layer.cells[static_cast<size_t>(row) * map.width + column];
            if (cell.empty() || !has_picture(map.tile(cell))) continue;
            visit(cell, column * (map.tile_width / tile_side), row * (map.tile_height / tile_side));
        }
    }
}

size_t look_number(tiled::Cell cell) {
    return (cell.tile - 1) * 8 + cell.flip_diagonal * 4 + cell.flip_vertical * 2 + cell.flip_horizontal;
}

}  // namespace

TileArea reach_of(const tiled::Map& map, const tiled::Layer& layer) {
    TileArea reach;
    if (const tiled::TileLayer* cells = layer.tiles()) {
        each_cell(map, *cells, [&](tiled::Cell cell, int x, int y) {
            reach = reach.with(pose_of_cell(map, layer, cell).reach().moved(x, y));
        });
    } else if (const tiled::ObjectLayer* objects = layer.objects()) {
        for (const tiled::Object* object : scenery_of(map, *objects)) {
            reach = reach.with(pose_of_object(map, layer, *object).reach());
        }
    } else {
        reach = pose_of_image(layer).reach();
        if (layer.image()->repeat_x) reach = {-endless, reach.top, endless, reach.bottom};
        if (layer.image()->repeat_y) reach = {reach.left, -endless, reach.right, endless};
    }
    return reach;
}

SheetPainter::SheetPainter(const tiled::Map& map, TileArea area, Pieces& pieces, Stacks& stacks)
    : map_(map), area_(area), pieces_(pieces), stacks_(stacks), grid_(area.right - area.left, area.bottom - area.top) {}

void SheetPainter::paint(const tiled::Layer& layer, Stack look, const GuardOf& guard_of) {
    look.opacity = opacity_of(layer.opacity);
    if (layer.tiles() != nullptr) paint_cells(layer, look);
    if (layer.objects() != nullptr) paint_objects(layer, look, guard_of);
    if (layer.image() != nullptr) paint_image(layer, look);
}

void SheetPainter::paint_cells(const tiled::Layer& layer, Stack look) {
    struct Stamp {
        TileArea area;
        Grid pieces;
    };
    std::vector<Stamp> stamps(1);
    std::vector<uint32_t> stamp_of_look(map_.tiles.size() * 8);
    each_cell(map_, *layer.tiles(), [&](tiled::Cell cell, int x, int y) {
        uint32_t& number = stamp_of_look[look_number(cell)];
        if (number == 0) {
            const Pose pose = pose_of_cell(map_, layer, cell);
            number = static_cast<uint32_t>(stamps.size());
            stamps.push_back({pose.reach(), cut(map_.tile(cell), pose, layer.tint, pose.reach())});
        }
        const Stamp& stamp = stamps[number];
        lay(stamp.pieces, stamp.area.left + x, stamp.area.top + y, look);
    });
}

void SheetPainter::paint_objects(const tiled::Layer& layer, Stack look, const GuardOf& guard_of) {
    std::map<std::tuple<uint32_t, Pose, TileArea>, Grid> stamps;
    for (const tiled::Object* object : scenery_of(map_, *layer.objects())) {
        Pose pose = pose_of_object(map_, layer, *object);
        const TileArea area = pose.reach().within(area_);
        if (area.empty()) continue;
        // Measured from its own corner, it is the same as its copies elsewhere.
        pose.pivot_x -= area.left * tile_side;
        pose.pivot_y -= area.top * tile_side;
        const TileArea own_area = area.moved(-area.left, -area.top);
        const auto [stamp, is_new] = stamps.try_emplace({uint32_t{object->cell.tile}, pose, own_area});
        if (is_new) stamp->second = cut(map_.tile(object->cell), pose, layer.tint, own_area);
        look.guard = guard_of(*object);
        look.opacity = opacity_of(layer.opacity * object->opacity);
        lay(stamp->second, area.left, area.top, look);
    }
}

void SheetPainter::paint_image(const tiled::Layer& layer, Stack look) {
    const std::shared_ptr<const Image>& image = layer.image()->image;
    const TileArea area = reach_of(map_, layer).within(area_);
    // A repeating picture meets the grid in the same way again after this many tiles.
    const auto period = [](bool repeats, int pixels) {
        return repeats ? std::lcm(pixels, tile_side) / tile_side : endless;
    };
    const Pose pose = pose_of_image(layer);
    const TileArea once =
        area.within(TileArea{0, 0, period(pose.repeat_x, image->width), period(pose.repeat_y, image->height)}.moved(
            area.left, area.top));
    const Grid stamp = cut({.picture = {image, 0, 0, image->width, image->height}}, pose, layer.tint, once);
    for (int y = area.top; y < area.bottom; y += stamp.rows) {
        for (int x = area.left; x < area.right; x += stamp.columns) lay(stamp, x, y, look);
    }
}

Grid SheetPainter::cut(const tiled::Tile& tile, const Pose& pose, Rgba tint, TileArea area) {
    const std::array<tiled::AnimationFrame, 1> still{{{tile.picture}}};
    const auto frames = tile.animation.empty() ? std::span<const tiled::AnimationFrame>(still) : tile.animation;
    count_work(area, work_of_cutting * std::ssize(frames));
    return cut_into_pieces(frames, pose, tint, area, pieces_);
}

void SheetPainter::lay(const Grid& stamp, int left, int top, Stack look) {
    if (look.opacity == 0) return;
    const TileArea area = TileArea{left, top, left + stamp.columns, top + stamp.rows}.within(area_);
    count_work(area, 1);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            look.piece = stamp.at(x - left, y - top);
            uint32_t& stack = grid_.at(x - area_.left, y - area_.top);
            if (look.piece != 0) stack = stacks_.push(stack, look);
        }
    }
}

void SheetPainter::count_work(TileArea area, int64_t for_each_tile) {
    tiles_laid_ += int64_t{area.right - area.left} * (area.bottom - area.top) * for_each_tile;
    if (tiles_laid_ > most_tiles_laid) {
        throw Misfit(fmt::format("its layers draw more than {} tiles of 8x8 pixels in all", most_tiles_laid),
                     "use fewer or smaller pictures, or split the map");
    }
}

}  // namespace cw::tool::maps
