// Entrances, warps, triggers and areas of random battles.
#include <fmt/core.h>

#include <algorithm>

#include "tool/project/level/found_object.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

using Kind = format::Zone::Kind;

constexpr std::array<std::string_view, 2> trigger_causes{"step", "press"};
constexpr int usual_steps_between_battles = 20;
constexpr size_t most_zones = 4096;

// The part of the object that is on the map.
std::optional<LevelZone> zone_of(const FoundObject& found, Kind kind) {
    const auto [corner, width, height] = found.cells;
    const Cell first = Cell::at(std::max<int>(corner.x, 0), std::max<int>(corner.y, 0));
    const Cell size =
        Cell::at(std::min(corner.x + width, found.level.width), std::min(corner.y + height, found.level.height)) -
        first;
    const Facing facing = found.properties.facing("facing");
    if (size.x <= 0 || size.y <= 0) {
        found.report_off_the_map(corner);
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

bool is_all_solid(const format::Zone& zone, const Level& level) {
    for (int y = 0; y < zone.height; ++y) {
        for (int x = 0; x < zone.width; ++x) {
            if (!level.is_always_solid(zone.corner + Cell::at(x, y))) return false;
        }
    }
    return true;
}

void add_zone(const FoundObject& found, const LevelZone& zone) {
    if (zone.record.kind <= Kind::warp && is_all_solid(zone.record, found.level)) {
        found.diagnostics.warning(zone.place, found.label + " is in a wall, so the player cannot step on it",
                                  "take the collision from its cells");
    }
    if (found.level.zones.size() < most_zones) return found.level.zones.push_back(zone);
    found.properties.fault(found.map.place, fmt::format("a map may have {} entrances, warps and triggers", most_zones),
                           "let one rectangle cover neighbouring cells, or split the map");
}

}  // namespace

void read_entrance(const FoundObject& found) {
    const std::optional<LevelZone> zone = zone_of(found, Kind::entrance);
    if (!zone) return;
    if (zone->name.empty()) return found.fault("has no name", "give it one in Tiled, so that warps can lead to it");
    if (const LevelZone* other = found.level.find_entrance(zone->name);
        other != nullptr && other->record.when == format::When::always) {
        return found.fault("is on the map twice",
                           "the other is at " + describe(other->place) + "; rename one, or give that one a \"when\"");
    }
    if (found.level.is_always_solid(zone->record.corner)) {
        found.fault(fmt::format("is in a wall, at cell {}", found.level.describe_cell(zone->record.corner)),
                    "move it to a cell that can be walked on");
        if (found.standing == MapStanding::lone) return;
    }
    add_zone(found, *zone);
}

void read_warp(const FoundObject& found) {
    const Placed<std::string> to = found.properties.text("to");
    const std::optional<bool> keep_offset = found.properties.boolean("keep_offset");
    std::optional<LevelZone> zone = zone_of(found, Kind::warp);
    if (to.value.empty()) return found.fault("leads nowhere", "give it the property \"to\", such as village.dock");
    if (!zone) return;
    zone->to = to;
    zone->keep_offset = keep_offset;
    add_zone(found, *zone);
}

void read_trigger(const FoundObject& found) {
    const Placed<std::string> node = found.properties.text("node");
    const bool is_pressed = found.properties.choice("on", trigger_causes) == 1U;
    std::optional<LevelZone> zone = zone_of(found, is_pressed ? Kind::press_trigger : Kind::step_trigger);
    if (node.value.empty()) return found.fault("runs nothing", "give it the property \"node\", with a node's title");
    if (!zone) return;
    zone->node = node;
    add_zone(found, *zone);
}

void read_encounters(const FoundObject& found) {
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

}  // namespace cw::tool
