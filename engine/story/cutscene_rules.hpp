// Whom and what a command's arguments stand for, and where it leaves an actor.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/format/commands.hpp"
#include "engine/story/errand.hpp"

namespace cw::story {

struct Pose {
    Cell cell;
    Direction facing;
};

struct Target {
    Cell cell;
    ActorIndex actor = ActorIndex::none;
    Facing facing = Facing::any;  // of an entrance
};

// Of several of one name, the first who is present, or else the first.
ActorIndex actor_with_name(const format::Level& level, NameId name, ActorIndex self, auto is_present) {
    if (name == NameId::player) return ActorIndex::player;
    if (name == NameId::self) return self;
    ActorIndex found = ActorIndex::none;
    for (const format::Actor& actor : level.actors) {
        if (actor.name != name) continue;
        const auto index = static_cast<ActorIndex>(&actor - level.actors.begin());
        if (is_present(index)) return index;
        found = std::min(found, index);
    }
    return found;
}

// Nothing if it is not on this map. A name is an actor's before it is a zone's.
std::optional<Target> target_of(const auto& ground, format::Spot spot, auto find_actor, auto cell_of) {
    if (spot.is_cell()) {
        const Cell cell = spot.cell() - ground.level().origin;
        return ground.level().contains(cell) ? std::optional(Target{cell}) : std::nullopt;
    }
    if (const ActorIndex actor = find_actor(spot.name()); actor != ActorIndex::none)
        return Target{cell_of(actor), actor};
    const format::Zone* zone = spot.name() >= NameId::first_of_the_game ? ground.zone_named(spot.name()) : nullptr;
    if (zone == nullptr) return std::nullopt;
    return Target{zone->corner, ActorIndex::none,
                  zone->kind == format::Zone::Kind::entrance ? zone->facing : Facing::any};
}

// For `walk`: up to an actor or a wall, and onto anything else.
Goal goal_for(const auto& ground, const Target& target, auto is_present) {
    if (target.actor != ActorIndex::none && is_present(target.actor)) return {target.cell, target.actor, true};
    return {target.cell, ActorIndex::none, ground.at(target.cell).is_solid()};
}

// For `place`.
constexpr Pose placed_at(const Target& target, Facing wanted, Direction before) {
    return {target.cell, direction_or(wanted, direction_or(target.facing, before))};
}

// For `warp`.
inline format::Destination destination_of(const format::Story& story, size_t index, Facing wanted) {
    format::Destination destination = story.destinations[index];
    if (wanted != Facing::any) destination.facing = wanted;
    return destination;
}

}  // namespace cw::story
