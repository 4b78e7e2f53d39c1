// Rules that need the Ground, and ask their caller who stands where.
#pragma once

#include <algorithm>

#include "engine/story/actor.hpp"
#include "engine/story/ground.hpp"

namespace cw::story {

// Those who roam stay within their range and off doorways, and take no step that they could not take back.
inline bool may_roam(const Ground& ground, const format::Actor& actor, Cell from, Direction way) {
    const Cell to = from + way;
    const auto strayed = [&](Cell cell) {
        return way >= Direction::left ? magnitude(cell.x - actor.cell.x) : magnitude(cell.y - actor.cell.y);
    };
    const format::Terrain here = ground.at(from);
    return (strayed(to) <= actor.range || strayed(to) <= strayed(from)) && ground.at(to).admits(way) &&
           !ground.is_doorway(to) && (here.admits(opposite(way)) || here.is_solid());
}

// Over an edge, into a map whose actors are where they start.
bool may_cross_into(const auto& beyond, Cell cell, Direction way) {
    const auto stands_there = [&](const format::Actor& actor) {
        return actor.cell == cell && actor.solid && beyond.holds(actor.when);
    };
    return beyond.at(cell).admits(way) && std::ranges::none_of(beyond.level().actors, stands_there);
}

// Either, or neither.
struct Answer {
    ActorIndex talker = ActorIndex::none;
    const format::Zone* trigger = nullptr;
};

// What answers A: an actor ahead or beyond a counter, or else a trigger there or underfoot.
Answer answer_to_a(const auto& ground, Cell cell, Direction facing, auto talker_at) {
    const Cell ahead = cell + facing;
    if (const ActorIndex talker = talker_at(ahead); talker != ActorIndex::none) return {talker};
    const Cell beyond = ground.faced_from(cell, facing);
    if (const ActorIndex talker = talker_at(beyond); talker != ActorIndex::none) return {talker};
    for (const Cell at : {ahead, beyond, cell}) {
        if (const format::Zone* trigger = ground.zone_at(at, facing, format::Zone::Kind::press_trigger))
            return {.trigger = trigger};
    }
    return {};
}

constexpr bool blocks_the_view(format::Terrain terrain) { return terrain.is_solid() && !terrain.is_counter(); }

// `hides` is asked about each cell between the two.
template <class Hides>
bool has_clear_view(Cell from, Direction facing, int sight, Cell target, Hides hides) {
    const Cell apart = target - from;
    const int distance = steps_between(target, from);
    if ((apart.x != 0 && apart.y != 0) || distance == 0 || distance > sight ||
        direction_towards(from, target) != facing)
        return false;
    for (Cell cell = from + facing; cell != target; cell = cell + facing) {
        if (hides(cell)) return false;
    }
    return true;
}

// A lookout notices the player on coming into view, or else when it is its turn, and not again until the view is lost.
constexpr bool notices(bool& has_noticed, bool sees, bool is_its_turn) {
    const bool does = sees && !has_noticed && is_its_turn;
    has_noticed = sees && (has_noticed || does);
    return does;
}

}  // namespace cw::story
