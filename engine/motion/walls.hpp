// Where a map is solid, for games that move by pixels.
#pragma once

#include <algorithm>

#include "engine/core/bits.hpp"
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
    explicit Walls(const format::Walls& walls)
        : walls_(&walls), grain_(1U << lowest_bit(walls.cell_width | walls.cell_height)) {}

    [[nodiscard]] bool is_solid(Point pixel) const { return touch({pixel.x, pixel.y, pixel.x + 1, pixel.y + 1}); }
    [[nodiscard]] bool touch(const Bounds& bounds) const;

    // As much of a step as a box can take, first sideways and then up or down, so that it slides along a wall.
    // A box that is in a wall already moves freely.
    [[nodiscard]] Velocity allow(const Position& from, const Box& box, const Velocity& step) const {
        const Bounds start = box.at(from);
        const Bounds end = box.at(from + step);
        if (on_same_cells(start, end)) return step;  // most steps are
        const Bounds swept{std::min(start.left, end.left), std::min(start.top, end.top),
                           std::max(start.right, end.right), std::max(start.bottom, end.bottom)};
        return touch(swept) ? allow_near_wall(from, box, step) : step;
    }

private:
    [[nodiscard]] bool on_same_cells(const Bounds& a, const Bounds& b) const {
        return static_cast<uint32_t>((a.left ^ b.left) | ((a.right - 1) ^ (b.right - 1)) | (a.top ^ b.top) |
                                     ((a.bottom - 1) ^ (b.bottom - 1))) < grain_;
    }

    [[nodiscard]] Velocity allow_near_wall(const Position& from, const Box& box, Velocity step) const;
    Fixed allow_along(Fixed Position::* axis, Position from, const Box& box, Fixed step) const;

    const format::Walls* walls_ = nullptr;
    uint32_t grain_ = 0;  // a power of two that divides both sides of a cell
};

// A system for Phase::movement, before apply_velocities: shortens the Velocity of each entity that has a Box and a
// Who, so that it keeps out of the world's Singleton<Walls>.
template <class World, class Who = Box>
void stop_at_walls(World& world) {
    const Walls& walls = world.template singleton<Walls>();
    world.template each<const Position, const Box, Velocity, With<Who>>(
        fast,
        [&](const Position& position, const Box& box, Velocity& step) { step = walls.allow(position, box, step); });
}

}  // namespace cw
