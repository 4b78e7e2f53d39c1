// Actors, and the paths that they walk.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "tool/project/level/found_object.hpp"
#include "tool/project/settings.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

using format::Movement;

constexpr std::array<std::string_view, 4> movement_names{"still", "wander", "patrol_x", "patrol_y"};

// A polygon is walked round, and a polyline there and back.
void read_path(const FoundObject& found, const tiled::Object& path, Outline outline, format::Actor& record) {
    if (outline.is_closed) outline.corners.push_back(outline.corners.front());
    std::vector<Cell> cells{cell_at(outline.corners.front(), found.map)};
    for (const tiled::Point corner : outline.corners) {
        for (const Cell cell : cells_between(cells.back(), cell_at(corner, found.map))) {
            if (found.level.is_always_solid(cell)) {
                return found.properties.fault(path.place,
                                              fmt::format("the path of {} runs into a wall or off the map, at cell {}",
                                                          found.label, found.level.describe_cell(cell)),
                                              "draw it through the middles of cells that can be walked on");
            }
            cells.push_back(cell);
        }
    }
    if (cells.size() == 1) return;
    if (cells.back() != cells.front()) {
        const std::vector<Cell> way_back(cells.rbegin() + 1, cells.rend());
        cells.insert(cells.end(), way_back.begin(), way_back.end());
    }
    cells.pop_back();
    std::ranges::rotate(
        cells, std::ranges::min_element(cells, {}, [&](Cell cell) { return steps_between(cell, record.cell); }));

    record.movement = Movement::path;
    record.path_start = static_cast<uint32_t>(found.level.paths.size());
    record.path_length = static_cast<uint32_t>(cells.size());
    found.level.paths.insert(found.level.paths.end(), cells.begin(), cells.end());
}

void read_movement(const FoundObject& found, format::Actor& record) {
    const Placed<std::string> movement = found.properties.text("movement");
    const bool is_reference =
        !movement.value.empty() && found.properties.find("movement")->type == tiled::PropertyType::object;
    if (movement.value.empty() || (is_reference && movement.value == "0")) return;
    const auto* word = std::ranges::find(movement_names, lower_case(movement.value));
    if (word != movement_names.end()) {
        record.movement = static_cast<Movement>(word - movement_names.begin());
        return;
    }
    std::vector<std::string_view> known(movement_names.begin(), movement_names.end());
    for (const tiled::Layer& layer : found.map.layers) {
        if (layer.objects() == nullptr) continue;
        for (const tiled::Object& path : layer.objects()->objects) {
            if (path.points.empty()) continue;
            if ((is_reference ? std::to_string(path.id) : path.name.value) == movement.value) {
                return read_path(found, path, outline_of(path, layer, found.map), record);
            }
            known.push_back(path.name.value);
        }
    }
    found.properties.fault(movement.place,
                           fmt::format("\"movement\" must be {}, or a polyline or polygon on this map, not \"{}\"",
                                       list_names(movement_names, "or"), movement.value),
                           did_you_mean(movement.value, known));
}

}  // namespace

void read_actor(const FoundObject& found) {
    PropertyReader& properties = found.properties;
    // A tall or wide object stands at the middle of its bottom row.
    const Cell cell = found.cells.corner + Cell::at(found.cells.width / 2, found.cells.height - 1);
    LevelActor actor{.place = found.object.place,
                     .name = composed(found.object.name.value),
                     .sprite = properties.text("sprite"),
                     .talk = properties.text("talk"),
                     .notice = properties.text("notice"),
                     .script = properties.text("script")};
    properties.warn_of_stray({"node"}, "is an actor", "an actor's node goes in \"talk\"");
    if (actor.name == "player" || actor.name == "self") {
        found.fault("has a name that scripts use for someone else", "rename it; the player starts at an entrance");
    }
    format::Actor& record = actor.record;
    record.cell = cell;
    record.when = found.when;
    record.facing = direction_or(properties.facing("facing"), Direction::down);
    record.speed = to_speed(properties.number("speed", slowest_speed, fastest_speed).value_or(usual_actor_speed));
    record.solid = properties.boolean("solid").value_or(true);
    record.sight = static_cast<uint8_t>(properties.integer("sight", 0, 32).value_or(0));
    read_movement(found, record);
    const int range = properties.integer("range", 0, endless_range).value_or(0);
    record.range = range > 0 ? static_cast<uint16_t>(range) : usual_range(record.movement);

    if (record.sight > 0 && actor.notice.value.empty()) actor.notice = actor.talk;
    if ((record.sight > 0) == actor.notice.value.empty()) {
        found.fault("needs both \"sight\", in cells, and a node to run, in \"notice\" or \"talk\"");
    }
    if (!found.level.contains(cell)) return found.report_off_the_map(cell);
    if (found.level.actors.size() < format::most_actors) return found.level.actors.push_back(std::move(actor));
    found.fault(fmt::format("is more than the {} actors that a map may have", format::most_actors),
                "a sign can be a trigger with \"on\" = press instead");
}

void check_that_nobody_shares_a_cell(const Level& level, const PropertyReader& reporter) {
    std::map<uint32_t, Place> taken;
    for (const LevelActor& actor : level.actors) {
        if (!actor.record.solid || actor.record.when != format::When::always) continue;
        const auto [other, is_free] = taken.emplace(level.index_of_cell(actor.record.cell), actor.place);
        if (is_free) continue;
        reporter.fault(actor.place, fmt::format("two actors stand on cell {}", level.describe_cell(actor.record.cell)),
                       "the other is at " + describe(other->second) + "; move one, or give each a \"when\"");
    }
}

}  // namespace cw::tool
