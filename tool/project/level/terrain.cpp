#include "tool/project/level/terrain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "tool/project/layer_roles.hpp"
#include "tool/project/level/objects.hpp"
#include "tool/project/level/outline.hpp"
#include "tool/project/level/property_reader.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

using format::Terrain;
using Change = std::optional<format::TerrainChange>;

constexpr format::TerrainChange blocks{0, Terrain::solid};
constexpr uint8_t all_but_the_mark = static_cast<uint8_t>(~Terrain::marked);

// The way that one walks to come in through that side.
constexpr std::array<std::string_view, 4> side_names{"top", "bottom", "right", "left"};

Change read_sides(PropertyReader& properties) {
    Placed<std::string> sides = properties.text("solid_sides");
    if (sides.value.empty()) return std::nullopt;
    std::ranges::replace(sides.value, ',', ' ');
    std::istringstream words(lower_case(sides.value));
    format::TerrainChange change;
    for (std::string word; words >> word;) {
        const auto* side = std::ranges::find(side_names, word);
        if (side != side_names.end()) {
            change.set |= Terrain::closed_going(static_cast<Direction>(side - side_names.begin()));
        } else {
            properties.fault(sides.place, fmt::format("\"{}\" is no side: they are {}", word, list_names(side_names)),
                             did_you_mean(word, side_names));
        }
    }
    return change;
}

Change read_change(PropertyReader& properties) {
    const bool is_solid = properties.boolean("solid").value_or(false);
    const bool is_counter = properties.boolean("counter").value_or(false);
    const bool is_walkable = properties.boolean("walkable").value_or(false);
    const Facing ledge = properties.facing("ledge");
    const Change sides = read_sides(properties);
    if (ledge != Facing::any) {
        const int closed = Terrain::solid & ~Terrain::closed_going(static_cast<Direction>(ledge));
        return {{all_but_the_mark, static_cast<uint8_t>(Terrain::ledge | closed)}};
    }
    if (is_counter) return {{0, Terrain::solid | Terrain::counter}};
    if (is_walkable) return {{all_but_the_mark, sides ? sides->set : uint8_t{0}}};
    if (sides) return sides;
    return is_solid ? Change(blocks) : std::nullopt;
}

// A tile that is flipped in the map has its sides and its ledge flipped too.
format::TerrainChange flipped(format::TerrainChange change, tiled::Cell cell) {
    const auto swap_ways = [&](Direction a, Direction b) {
        const bool has_a = (change.set & Terrain::closed_going(a)) != 0;
        const bool has_b = (change.set & Terrain::closed_going(b)) != 0;
        if (has_a != has_b) change.set ^= static_cast<uint8_t>(Terrain::closed_going(a) | Terrain::closed_going(b));
    };
    if (cell.flip_diagonal != 0) {
        swap_ways(Direction::down, Direction::right);
        swap_ways(Direction::up, Direction::left);
    }
    if (cell.flip_horizontal != 0) swap_ways(Direction::left, Direction::right);
    if (cell.flip_vertical != 0) swap_ways(Direction::down, Direction::up);
    return change;
}

class TerrainReader {
public:
    TerrainReader(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics)
        : map_(map), level_(level), standing_(standing), diagnostics_(diagnostics) {
        for (const auto& tile : map.tiles) {
            PropertyReader properties(tile->properties, standing, diagnostics);
            tile_changes_.push_back(read_change(properties));
            properties.warn_of_near_misses();
        }
    }

    void read_layer(const tiled::Layer& layer) {
        PropertyReader properties(layer.properties, standing_, diagnostics_);
        layer_change_ = read_change(properties);
        for (const std::string_view read_elsewhere : {"when", "above"}) properties.find(read_elsewhere);
        properties.warn_of_near_misses();
        if (is_collision_layer(layer)) {
            layer_change_ = layer_change_.value_or(blocks);
        } else if ((!layer.visible && !layer_change_) || layer.parallax != tiled::Point{1, 1}) {
            return;
        }
        if (layer.tiles() != nullptr) read_tiles(layer);
        if (layer.objects() == nullptr) return;
        for (const tiled::Object& object : layer.objects()->objects) read_object(layer, object);
    }

private:
    Change change_of(tiled::Cell cell) const {
        const Change& own = tile_changes_[cell.tile - 1];
        return own ? flipped(*own, cell) : layer_change_;
    }

    void read_tiles(const tiled::Layer& layer) {
        condition_ = condition_of(layer);
        when_.reset();
        for (int index = 0; const tiled::Cell cell : layer.tiles()->cells) {
            const int at = index++;
            if (cell.empty()) continue;
            const tiled::Tile& tile = map_.tile(cell);
            const Change change = change_of(cell);
            if (!change && tile.shapes.empty()) continue;

            double width = tile.fills_cell ? map_.tile_width : tile.picture.width;
            double height = tile.fills_cell ? map_.tile_height : tile.picture.height;
            if (cell.flip_diagonal != 0) std::swap(width, height);
            const tiled::Point corner{layer.offset.x + at % map_.width * map_.tile_width,
                                      layer.offset.y + std::floor(at / map_.width + 1) * map_.tile_height};
            if (width <= map_.tile_width && height <= map_.tile_height) {
                apply(cell_at({corner.x + map_.tile_width / 2.0, corner.y - map_.tile_height / 2.0}, map_),
                      change.value_or(blocks));
            } else {
                const tiled::Point left_bottom{corner.x + tile.offset.x, corner.y + tile.offset.y};
                read_large_tile(
                    cell, change,
                    outline_of({.position = left_bottom, .width = width, .height = height}, tiled::Point{}, {0, 1}));
            }
        }
    }

    void read_object(const tiled::Layer& layer, const tiled::Object& object) {
        if (class_of(object)) return;
        PropertyReader properties(object.properties, standing_, diagnostics_);
        const Change own = read_change(properties);
        if (!object.visible && !own && !layer_change_) return;
        condition_ = condition_of(layer, &object);
        when_.reset();
        const Outline outline = outline_of(object, layer, map_);
        if (!object.cell.empty()) {
            read_large_tile(object.cell, own ? flipped(*own, object.cell) : layer_change_, outline);
        } else if (own || layer_change_) {
            apply(outline, own ? *own : *layer_change_);
        }
    }

    // Its collision shapes count if it has any, so that one can walk behind a tree. `frame` is where it is drawn.
    void read_large_tile(tiled::Cell cell, Change change, const Outline& frame) {
        const tiled::Tile& tile = map_.tile(cell);
        if (tile.shapes.empty() && change) apply(frame, *change);
        const tiled::Point top_left = frame.corners[0];
        const tiled::Point top_right = frame.corners[1];
        const tiled::Point bottom_left = frame.corners[3];
        for (const tiled::Object& shape : tile.shapes) {
            Outline outline = outline_of(shape, {});
            for (tiled::Point& point : outline.corners) {
                double across = point.x / std::max(tile.picture.width, 1);
                double down = point.y / std::max(tile.picture.height, 1);
                if (cell.flip_diagonal != 0) std::swap(across, down);
                if (cell.flip_horizontal != 0) across = 1 - across;
                if (cell.flip_vertical != 0) down = 1 - down;
                point = {top_left.x + across * (top_right.x - top_left.x) + down * (bottom_left.x - top_left.x),
                         top_left.y + across * (top_right.y - top_left.y) + down * (bottom_left.y - top_left.y)};
            }
            apply(outline, change.value_or(blocks));
        }
    }

    void apply(const Outline& outline, format::TerrainChange change) {
        for (const Cell cell : cells_under(outline, map_)) apply(cell, change);
    }

    void apply(Cell cell, format::TerrainChange change) {
        if (!level_.contains(cell)) return;
        if (!when_) when_ = level_.add_condition(condition_, diagnostics_);
        Terrain& terrain = level_.terrain[level_.index_of_cell(cell)];
        if (*when_ == format::When::always && !terrain.is_marked()) {
            terrain = change.applied_to(terrain);
        } else {
            terrain.bits |= Terrain::marked;
            level_.patches.push_back({level_.index_of_cell(cell), *when_, change});
        }
    }

    const tiled::Map& map_;
    Level& level_;
    MapStanding standing_;
    Diagnostics& diagnostics_;
    std::vector<Change> tile_changes_;

    // Of the layer or object that is being read. Its condition is numbered only if it changes the terrain.
    Change layer_change_;
    Placed<std::string> condition_;
    std::optional<format::When> when_;
};

}  // namespace

void read_terrain(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics) {
    level.terrain.assign(static_cast<size_t>(map.width) * map.height, {});
    TerrainReader reader(map, level, standing, diagnostics);
    for (const tiled::Layer& layer : map.layers) reader.read_layer(layer);
    std::ranges::stable_sort(level.patches, {}, &format::Patch::cell);
}

}  // namespace cw::tool
