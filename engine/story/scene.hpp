// The map that is being played and those who stand on it, for a game's C++. Cells count from the map's top left.
#pragma once

#include "engine/story/world_cast.hpp"

namespace cw::story {

template <class World>
MapId map(World& world) {
    return world.template singleton<Stage>().map();
}

// As the map's conditions now stand. Ledges are walls, and so is all beyond the edges.
template <class World>
bool is_wall(World& world, Cell cell) {
    return world.template singleton<Stage>().ground().at(cell).is_solid();
}

// Where an actor on that cell has its Position: the middle of the bottom edge.
template <class World>
Position position_of(World& world, Cell cell) {
    return world.template singleton<Stage>().feet_at(cell);
}

// Where it stands, or is stepping to.
template <class World>
Cell cell_of(World& world, Entity actor, Caller caller = {}) {
    return world.template get<Actor>(actor, caller).cell;
}

template <class World>
Direction way_faced(World& world, Entity actor, Caller caller = {}) {
    return world.template get<Actor>(actor, caller).facing;
}

// The solid actor other than the player who is on that cell, or null.
template <class World>
Entity actor_at(World& world, Cell cell) {
    return world.template singleton<Entities>().of(
        world.template singleton<Stage>().blocker_at(cell, ActorIndex::player));
}

// As <<sprite>> does. Sprite::set_sheet alone would leave the actor with the old sheet's animation.
template <class World>
void set_sprite(World& world, Entity actor, SheetId sheet, Caller caller = {}) {
    auto& stage = world.template singleton<Stage>();
    stage.set_sheet(stage.cast().body(world.template get<Actor>(actor, caller).index), sheet);
}

}  // namespace cw::story
