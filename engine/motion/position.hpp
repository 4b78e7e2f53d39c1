#pragma once

#include "engine/core/fixed.hpp"

namespace cw {

// Where an entity is in the world, in pixels.
struct Position {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(const Position&, const Position&) = default;
};

// How far an entity moves in a frame, in pixels.
struct Velocity {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(const Velocity&, const Velocity&) = default;
};

constexpr Position operator+(Position position, Velocity step) { return {position.x + step.x, position.y + step.y}; }
constexpr Position& operator+=(Position& position, Velocity step) { return position = position + step; }

}  // namespace cw
