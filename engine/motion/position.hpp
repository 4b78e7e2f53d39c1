#pragma once

#include <type_traits>

#include "engine/core/fixed.hpp"
#include "engine/platform/add_pairs.hpp"

namespace cw {

// Where an entity is in the world, in pixels.
struct alignas(8) Position {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(const Position&, const Position&) = default;
};

// How far an entity moves in a frame, in pixels.
struct alignas(8) Velocity {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(const Velocity&, const Velocity&) = default;
};

constexpr Position operator+(Position position, const Velocity& step) {
    return {position.x + step.x, position.y + step.y};
}

constexpr Position& operator+=(Position& position, const Velocity& step) {
    return position = std::is_constant_evaluated() ? position + step : platform::add_pair(position, step);
}

}  // namespace cw
