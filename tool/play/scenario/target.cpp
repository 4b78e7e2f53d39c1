#include "tool/play/scenario/target.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {
namespace {

using format::Zone;

bool is_exit(const Zone& zone) { return zone.kind == Zone::Kind::warp || zone.kind == Zone::Kind::edge; }

std::vector<const Zone*> zones_where(const format::Level& level, auto wanted) {
    std::vector<const Zone*> zones;
    for (const Zone& zone : level.zones) {
        if (wanted(zone)) zones.push_back(&zone);
    }
    return zones;
}

std::string_view map_behind(const Playthrough& game, const Zone& zone) {
    const auto& levels = game.names().story->levels;
    const size_t map = index_of(zone.destination.map);
    return is_exit(zone) && map < levels.size() ? levels[map].name.view() : std::string_view();
}

Goal goal_of_zones(const story::Ground& ground, std::vector<const Zone*> zones) {
    const Zone& first = *zones.front();
    return {.accepts =
                [ground, zones = std::move(zones)](Cell cell, Direction way) {
                    return std::ranges::any_of(zones, [&](const Zone* zone) {
                        if (zone->kind == Zone::Kind::entrance) return zone->covers(cell);
                        const bool faced =
                            zone->kind == Zone::Kind::press_trigger && zone->covers(ground.faced_from(cell, way));
                        return (faced || zone->covers(cell)) && allows(zone->facing, way);
                    });
                },
            .needs_step = is_exit(first) || first.kind == Zone::Kind::step_trigger,
            .allows_warp = first.kind != Zone::Kind::press_trigger};
}

}  // namespace

Target Target::find(const Playthrough& game, const Spot& spot) {
    if (const auto* cell = std::get_if<Cell>(&spot.value))
        return {to_text(*cell), spot.place, *cell - game.level().origin};

    const format::Level& level = game.level();
    const auto& written = std::get<std::string>(spot.value);
    const std::string prefix = fmt::format("{}.", level.name.view());
    const std::string name = written.starts_with(prefix) ? written.substr(prefix.size()) : written;

    Target target{.description = in_quotes(written), .place = spot.place, .actor = game.actor_named(name)};
    if (target.actor) return target;
    target.zones = zones_where(level, [&](const Zone& zone) { return game.names().name_of(zone.name) == name; });
    if (target.zones.empty()) {
        target.zones = zones_where(level, [&](const Zone& zone) { return map_behind(game, zone) == name; });
    }
    if (target.zones.empty()) {
        const std::vector<std::string> places = game.names().places_on(level);
        throw Failure(fmt::format("the player is on the map {}, which has no {} and no warp to it",
                                  in_quotes(level.name.view()), target.description),
                      spot.place, places.empty() ? "" : "it has " + list_names(places));
    }
    // A door often has a warp and an entrance of one name. Zones lie in the order in which they act.
    const Zone& first = *target.zones.front();
    std::erase_if(target.zones,
                  [&](const Zone* zone) { return zone->kind != first.kind && !(is_exit(*zone) && is_exit(first)); });
    return target;
}

bool Target::covers(const Playthrough& game, Cell other) const {
    if (actor) return game.state().actors[*actor].present && game.state().actors[*actor].cell == other;
    return cell == other || std::ranges::any_of(zones, [&](const Zone* zone) { return zone->covers(other); });
}

Goal Target::goal(const Playthrough& game) const {
    const story::Ground ground = game.ground();
    if (cell) return {.accepts = [wanted = *cell](Cell at, Direction) { return at == wanted; }, .allows_warp = true};

    std::vector<const Zone*> present = zones;
    std::erase_if(present, [&](const Zone* zone) { return !ground.holds(zone->when); });
    if (actor ? !game.state().actors[*actor].present : present.empty()) {
        throw Failure(description + " is not there now", place, "see its property \"when\"");
    }
    if (!actor) return goal_of_zones(ground, std::move(present));
    return {[ground, wanted = game.state().actors[*actor].cell](Cell at, Direction way) {
        return ground.faced_from(at, way) == wanted || at + way == wanted;
    }};
}

}  // namespace cw::tool::scenario
