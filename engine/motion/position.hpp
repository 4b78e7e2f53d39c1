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

// Reading all four numbers first lets the compiler pair some of the loads.
constexpr Position& operator+=(Position& position, const Velocity& step) {
    const Fixed x = position.x;
    const Fixed y = position.y;
    const Fixed step_x = step.x;
    const Fixed step_y = step.y;
    position.x = x + step_x;
    position.y = y + step_y;
    return position;
}

constexpr Position operator+(Position position, const Velocity& step) { return position += step; }

}  // namespace cw
