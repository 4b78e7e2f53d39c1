// The walking grid.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace cw {

enum class Direction : uint8_t { down, up, left, right };

inline constexpr std::array all_directions{Direction::down, Direction::up, Direction::left, Direction::right};
inline constexpr std::array<std::string_view, 4> direction_names{"down", "up", "left", "right"};

constexpr Direction opposite(Direction direction) { return static_cast<Direction>(static_cast<int>(direction) ^ 1); }
constexpr int dx_of(Direction direction) {
    return int{direction == Direction::right} - int{direction == Direction::left};
}
constexpr int dy_of(Direction direction) { return int{direction == Direction::down} - int{direction == Direction::up}; }

// A direction, or none in particular.
enum class Facing : uint8_t { down, up, left, right, any };

constexpr Facing facing_of(Direction direction) { return static_cast<Facing>(direction); }
constexpr bool allows(Facing facing, Direction direction) {
    return facing == Facing::any || facing == facing_of(direction);
}
constexpr Direction direction_or(Facing facing, Direction otherwise) {
    return facing == Facing::any ? otherwise : static_cast<Direction>(facing);
}

struct alignas(4) Cell {
    int16_t x = 0;
    int16_t y = 0;

    static constexpr Cell at(int column, int row) { return {static_cast<int16_t>(column), static_cast<int16_t>(row)}; }

    friend constexpr Cell operator+(Cell a, Cell b) { return at(a.x + b.x, a.y + b.y); }
    friend constexpr Cell operator-(Cell a, Cell b) { return at(a.x - b.x, a.y - b.y); }
    friend constexpr Cell operator+(Cell cell, Direction way) { return at(cell.x + dx_of(way), cell.y + dy_of(way)); }
    friend constexpr bool operator==(Cell a, Cell b) {
        return std::bit_cast<uint32_t>(a) == std::bit_cast<uint32_t>(b);
    }
};

constexpr int magnitude(int value) { return value < 0 ? -value : value; }
constexpr int steps_between(Cell a, Cell b) { return magnitude(a.x - b.x) + magnitude(a.y - b.y); }

// The way to look from one cell to see another. A diagonal counts as sideways.
constexpr Direction direction_towards(Cell from, Cell to) {
    const Cell apart = to - from;
    if (magnitude(apart.x) >= magnitude(apart.y)) return apart.x > 0 ? Direction::right : Direction::left;
    return apart.y > 0 ? Direction::down : Direction::up;
}

}  // namespace cw
