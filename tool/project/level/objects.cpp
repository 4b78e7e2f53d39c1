#include "tool/project/level/objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "tool/project/files.hpp"
#include "tool/project/layer_roles.hpp"
#include "tool/project/level/outline.hpp"
#include "tool/project/level/property_reader.hpp"
#include "tool/project/settings.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

using format::Movement;
using Kind = format::Zone::Kind;

constexpr std::array<std::string_view, 5> class_names{"entrance", "actor", "warp", "trigger", "encounters"};
constexpr std::array<std::string_view, 4> movement_names{"still", "wander", "patrol_x", "patrol_y"};
constexpr std::array<std::string_view, 2> trigger_causes{"step", "press"};
constexpr int usual_steps_between_battles = 20;
constexpr size_t most_zones = 4096;

class ObjectReader {
public:
    ObjectReader(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics)
        : map_(map), level_(level), standing_(standing), diagnostics_(diagnostics) {}

    void read(const tiled::Layer& layer, const tiled::Object& object) {
        const std::optional<ObjectClass> object_class = class_of(object);
        if (!object_class) {
            if (object.class_name.value.empty())
                warn_of_stray(object, {"talk", "to", "node", "sprite"}, "has no class",
                              "set its Class (Type before Tiled 1.9) to " + list_names(class_names, "or"));
            return warn_of_near_miss(object.class_name, "class", class_names, diagnostics_);
        }

        PropertyReader properties(object.properties, standing_, diagnostics_);
        properties.find("when");
        const std::string_view kind = class_names[index_of(*object_class)];
        const Found found{object, properties, cells_around(outline_of(object, layer, map_), map_),
                          level_.add_condition(condition_of(layer, &object), diagnostics_),
                          object.name.value.empty() ? fmt::format("the {} with the id {}", kind, object.id)
                                                    : fmt::format("the {} \"{}\"", kind, object.name.value)};
        switch (*object_class) {
            case ObjectClass::entrance: read_entrance(found); break;
            case ObjectClass::actor: read_actor(found); break;
            case ObjectClass::warp: read_warp(found); break;
            case ObjectClass::trigger: read_trigger(found); break;
            case ObjectClass::encounters: read_encounters(found); break;
        }
        properties.warn_of_near_misses();
    }

private:
    struct Found {
        const tiled::Object& object;
        PropertyReader& properties;
        CellRectangle cells;
        format::When when;
        std::string label;

        void fault(std::string_view cause, std::string fix = {}) const {
            properties.fault(object.place, fmt::format("{} {}", label, cause), std::move(fix));
        }
    };

    // For a property of ours on the wrong kind of object. A stranger's map may mean something else by it.
    void warn_of_stray(const tiled::Object& object, std::initializer_list<std::string_view> names,
                       std::string_view cause, const std::string& fix) const {
        for (const std::string_view name : names) {
            const tiled::Property* property = find_in_any_case(object.properties, name);
            if (property == nullptr || standing_ == MapStanding::lone) continue;
            return diagnostics_.warning(property->name.place,
                                        fmt::format("\"{}\" does nothing, since its object {}", name, cause), fix);
        }
    }

    void report_off_the_map(const Found& found, Cell cell) const {
        found.fault(fmt::format("is off the map, at cell {}", level_.describe_cell(cell)),
                    fmt::format("the map is {}x{} cells", level_.width, level_.height));
    }

    // The part of the object that is on the map.
    std::optional<LevelZone> zone_of(const Found& found, Kind kind) const {
        const auto [corner, width, height] = found.cells;
        const Cell first = Cell::at(std::max<int>(corner.x, 0), std::max<int>(corner.y, 0));
        const Cell size =
            Cell::at(std::min(corner.x + width, level_.width), std::min(corner.y + height, level_.height)) - first;
        const Facing facing = found.properties.facing("facing");
        if (size.x <= 0 || size.y <= 0) {
            report_off_the_map(found, corner);
            return std::nullopt;
        }
        return LevelZone{.record = {.corner = first,
                                    .width = static_cast<uint16_t>(size.x),
                                    .height = static_cast<uint16_t>(size.y),
                                    .when = found.when,
                                    .kind = kind,
                                    .facing = facing},
                         .place = found.object.place,
                         .name = composed(found.object.name.value)};
    }

    bool is_all_solid(const format::Zone& zone) const {
        for (int y = 0; y < zone.height; ++y) {
            for (int x = 0; x < zone.width; ++x) {
                if (!level_.is_always_solid(zone.corner + Cell::at(x, y))) return false;
            }
        }
        return true;
    }

    void read_entrance(const Found& found) {
        const std::optional<LevelZone> zone = zone_of(found, Kind::entrance);
        if (!zone) return;
        if (zone->name.empty()) return found.fault("has no name", "give it one in Tiled, so that warps can lead to it");
        if (const LevelZone* other = level_.find_entrance(zone->name);
            other != nullptr && other->record.when == format::When::always) {
            return found.fault("is on the map twice", "the other is at " + describe(other->place) +
                                                          "; rename one, or give that one a \"when\"");
        }
        if (level_.is_always_solid(zone->record.corner)) {
            found.fault(fmt::format("is in a wall, at cell {}", level_.describe_cell(zone->record.corner)),
                        "move it to a cell that can be walked on");
            if (standing_ == MapStanding::lone) return;
        }
        add_zone(found, *zone);
    }

    void read_warp(const Found& found) {
        const Placed<std::string> to = found.properties.text("to");
        const std::optional<bool> keep_offset = found.properties.boolean("keep_offset");
        std::optional<LevelZone> zone = zone_of(found, Kind::warp);
        if (to.value.empty()) return found.fault("leads nowhere", "give it the property \"to\", such as village.dock");
        if (!zone) return;
        zone->to = to;
        zone->keep_offset = keep_offset;
        add_zone(found, *zone);
    }

    void read_trigger(const Found& found) {
        const Placed<std::string> node = found.properties.text("node");
        const bool is_pressed = found.properties.choice("on", trigger_causes) == 1U;
        std::optional<LevelZone> zone = zone_of(found, is_pressed ? Kind::press_trigger : Kind::step_trigger);
        if (node.value.empty())
            return found.fault("runs nothing", "give it the property \"node\", with a node's title");
        if (!zone) return;
        zone->node = node;
        add_zone(found, *zone);
    }

    void read_encounters(const Found& found) {
        constexpr size_t most_battles = decltype(format::Encounters::battles)::capacity;
        const std::vector<Placed<std::string>> battles = found.properties.list("battles");
        const int steps = found.properties.integer("steps", 1, 1000).value_or(usual_steps_between_battles);
        std::optional<LevelZone> zone = zone_of(found, Kind::encounters);
        if (battles.empty() || battles.size() > most_battles) {
            return found.fault(fmt::format("needs from 1 to {} battles", most_battles),
                               "give it the property \"battles\", such as: slime, slime, ambush");
        }
        if (!zone) return;
        zone->battles = battles;
        zone->steps = static_cast<uint16_t>(steps);
        add_zone(found, *zone);
    }

    void add_zone(const Found& found, const LevelZone& zone) {
        if (zone.record.kind <= Kind::warp && is_all_solid(zone.record)) {
            diagnostics_.warning(zone.place, found.label + " is in a wall, so the player cannot step on it",
                                 "take the collision from its cells");
        }
        if (level_.zones.size() < most_zones) return level_.zones.push_back(zone);
        found.properties.fault(map_.place, fmt::format("a map may have {} entrances, warps and triggers", most_zones));
    }

    void read_actor(const Found& found) {
        PropertyReader& properties = found.properties;
        // A tall or wide object stands at the middle of its bottom row.
        const Cell cell = found.cells.corner + Cell::at(found.cells.width / 2, found.cells.height - 1);
        LevelActor actor{.place = found.object.place,
                         .name = composed(found.object.name.value),
                         .sprite = properties.text("sprite"),
                         .talk = properties.text("talk"),
                         .notice = properties.text("notice"),
                         .script = properties.text("script")};
        warn_of_stray(found.object, {"node"}, "is an actor", "an actor's node goes in \"talk\"");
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
        if (!level_.contains(cell)) return report_off_the_map(found, cell);
        if (level_.actors.size() < format::most_actors) return level_.actors.push_back(std::move(actor));
        found.fault(fmt::format("is more than the {} actors that a map may have", format::most_actors),
                    "a sign can be a trigger with \"on\" = press instead");
    }

    void read_movement(const Found& found, format::Actor& record) {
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
        for (const tiled::Layer& layer : map_.layers) {
            if (layer.objects() == nullptr) continue;
            for (const tiled::Object& path : layer.objects()->objects) {
                if (path.points.empty()) continue;
                if ((is_reference ? std::to_string(path.id) : path.name.value) == movement.value) {
                    return read_path(found, path, outline_of(path, layer, map_), record);
                }
                known.push_back(path.name.value);
            }
        }
        found.properties.fault(movement.place,
                               fmt::format("\"movement\" must be {}, or a polyline or polygon on this map, not \"{}\"",
                                           list_names(movement_names, "or"), movement.value),
                               did_you_mean(movement.value, known));
    }

    // A polygon is walked round, and a polyline there and back.
    void read_path(const Found& found, const tiled::Object& path, Outline outline, format::Actor& record) {
        if (outline.is_closed) outline.corners.push_back(outline.corners.front());
        std::vector<Cell> cells{cell_at(outline.corners.front(), map_)};
        for (const tiled::Point corner : outline.corners) {
            for (const Cell cell : cells_between(cells.back(), cell_at(corner, map_))) {
                if (level_.is_always_solid(cell)) {
                    return found.properties.fault(
                        path.place,
                        fmt::format("the path of {} runs into a wall or off the map, at cell {}", found.label,
                                    level_.describe_cell(cell)),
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
        record.path_start = static_cast<uint32_t>(level_.paths.size());
        record.path_length = static_cast<uint32_t>(cells.size());
        level_.paths.insert(level_.paths.end(), cells.begin(), cells.end());
    }

    const tiled::Map& map_;
    Level& level_;
    MapStanding standing_;
    Diagnostics& diagnostics_;
};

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

}  // namespace

std::optional<ObjectClass> class_of(const tiled::Object& object) {
    const auto* found = std::ranges::find(class_names, lower_case(object.class_name.value));
    if (found == class_names.end()) return std::nullopt;
    return static_cast<ObjectClass>(found - class_names.begin());
}

void read_objects(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics) {
    ObjectReader reader(map, level, standing, diagnostics);
    for (const tiled::Layer& layer : map.layers) {
        if (layer.objects() == nullptr) continue;
        for (const tiled::Object& object : layer.objects()->objects) reader.read(layer, object);
    }
    check_that_nobody_shares_a_cell(level, PropertyReader(map.properties, standing, diagnostics));
}

}  // namespace cw::tool
