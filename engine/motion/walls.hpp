// Where a map is solid, for games that move by pixels.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/format/assets.hpp"
#include "engine/format/walls.hpp"
#include "engine/motion/collision.hpp"

namespace cw {

// A map's solid cells, and all that lies beyond its edges. What has a `when` does not count.
class Walls {
public:
    Walls() = default;  // none anywhere
    explicit Walls(MapId map, Caller caller = {}) : Walls(detail::asset(cartridge().walls, map, "map", caller)) {}
    explicit Walls(const format::Walls& walls) : walls_(&walls) {}

    [[nodiscard]] bool is_solid(Point pixel) const { return touch({pixel.x, pixel.y, pixel.x + 1, pixel.y + 1}); }
    [[nodiscard]] bool touch(const Bounds& bounds) const;

    // As much of a step as a box can take, first sideways and then up or down, so that it slides along a wall.
    // A box that is in a wall already moves freely.
    [[nodiscard]] Velocity allow(Position from, Box box, Velocity step) const;

private:
    Fixed allow_along(Fixed Position::* axis, Position from, Box box, Fixed step) const;

    const format::Walls* walls_ = nullptr;
};

// A system for Phase::movement, before apply_velocities: shortens the Velocity of each entity that has a Box and a
// Who, so that it keeps out of the world's Singleton<Walls>.
template <class World, class Who = Box>
void stop_at_walls(World& world) {
    const Walls& walls = world.template singleton<Walls>();
    world.template each<const Position, const Box, Velocity, With<Who>>(
        [&](const Position& position, const Box& box, Velocity& step) { step = walls.allow(position, box, step); });
}

}  // namespace cw
