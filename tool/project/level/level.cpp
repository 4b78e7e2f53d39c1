#include "tool/project/level/level.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/project/level/objects.hpp"
#include "tool/project/level/property_reader.hpp"
#include "tool/project/level/terrain.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {

bool Level::is_always_solid(Cell cell) const {
    if (!contains(cell)) return true;
    const auto changes = std::ranges::equal_range(patches, index_of_cell(cell), {}, &format::Patch::cell);
    return terrain[index_of_cell(cell)].is_solid() &&
           std::ranges::none_of(changes, [](const format::Patch& patch) { return patch.change.clear != 0; });
}

const LevelZone* Level::find_entrance(std::string_view entrance) const {
    const std::string wanted = composed(entrance);
    const auto found = std::ranges::find_if(zones, [&](const LevelZone& zone) {
        return zone.record.kind == format::Zone::Kind::entrance && zone.name == wanted;
    });
    return found != zones.end() ? &*found : nullptr;
}

format::When Level::add_condition(const Placed<std::string>& condition, Diagnostics& diagnostics) {
    if (condition.value.empty()) return format::When::always;
    const auto index = std::ranges::find(conditions, condition.value, &Placed<std::string>::value) - conditions.begin();
    if (index == format::most_conditions) {
        diagnostics.error(place, fmt::format("a map may have {} different conditions at most", format::most_conditions),
                          "split the map");
        return format::When::always;
    }
    if (index == std::ssize(conditions)) conditions.push_back(condition);
    return static_cast<format::When>(index);
}

std::string Level::describe_cell(Cell cell) const { return fmt::format("{},{}", cell.x + origin.x, cell.y + origin.y); }

Level read_ground(std::string name, const tiled::Map& map, MapStanding standing, Diagnostics& diagnostics) {
    Level level{.name = std::move(name),
                .place = map.place,
                .width = map.width,
                .height = map.height,
                .cell_width = map.tile_width,
                .cell_height = map.tile_height,
                .origin = Cell::at(map.first_column, map.first_row)};
    read_terrain(map, level, standing, diagnostics);
    return level;
}

Level read_level(std::string name, const tiled::Map& map, MapStanding standing, Diagnostics& diagnostics) {
    Level level = read_ground(std::move(name), map, standing, diagnostics);
    PropertyReader properties(map.properties, standing, diagnostics);
    level.enter = properties.text("enter");
    level.music = properties.text("music");
    properties.warn_of_near_misses();
    read_objects(map, level, standing, diagnostics);
    return level;
}

}  // namespace cw::tool
