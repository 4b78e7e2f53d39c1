// Where the player is put when the cell that they should come to may be blocked.
#pragma once

#include <algorithm>
#include <climits>
#include <functional>
#include <span>

#include "engine/format/story.hpp"

namespace cw::story {

constexpr bool is_entrance(const format::Zone& zone) { return zone.kind == format::Zone::Kind::entrance; }

// An actor who moves will make way.
bool is_blocked(const auto& ground, Cell cell) {
    return ground.at(cell).is_solid() || std::ranges::any_of(ground.level().actors, [&](const format::Actor& actor) {
               return actor.cell == cell && actor.solid && actor.movement == format::Movement::still &&
                      actor.script == NodeId::none && ground.holds(actor.when);
           });
}

bool is_open(const auto& ground, const format::Zone& entrance) {
    return ground.holds(entrance.when) && !is_blocked(ground, entrance.corner);
}

const format::Zone* nearest_open_entrance(const auto& ground, Cell cell) {
    const auto& zones = ground.level().zones;
    const format::Zone* nearest = nullptr;
    int least = INT_MAX;
    for (const format::Zone& zone :
         std::span(std::ranges::partition_point(zones, std::not_fn(is_entrance)), zones.end())) {
        const int steps = steps_between(zone.corner, cell);
        if (steps >= least || !is_open(ground, zone)) continue;
        nearest = &zone;
        least = steps;
    }
    return nearest;
}

// The wanted cell; if that is blocked, the open entrance given, or else the nearest; with none, the game's start.
format::Destination find_footing(const format::Story& story, const auto& ground, const format::Destination& wanted,
                                 const format::Zone* entrance = nullptr) {
    if (!is_blocked(ground, wanted.cell)) return wanted;
    if (entrance == nullptr) entrance = nearest_open_entrance(ground, wanted.cell);
    if (entrance == nullptr) return story.start;
    return {entrance->corner, wanted.map, entrance->facing, 0};
}

}  // namespace cw::story
