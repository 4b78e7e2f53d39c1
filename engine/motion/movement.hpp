#pragma once

#include <span>

#include "engine/ecs/query.hpp"
#include "engine/motion/position.hpp"
#include "engine/platform/add_pairs.hpp"

namespace cw {

// A system for Phase::movement: adds each entity's Velocity to its Position.
template <class World>
void apply_velocities(World& world) {
    world.template each_loose_span<Position, const Velocity>(
        fast, [](std::span<Position> positions, std::span<const Velocity> velocities) {
            platform::add_pairs(positions.data(), velocities.data(), positions.size());
        });
}

}  // namespace cw
