#pragma once

#include <array>
#include <cstdint>

#include "engine/story/actor.hpp"

namespace cw::story {

// Up to 128 steps. A longer way is planned in parts.
class Route {
public:
    static constexpr int longest = 128;

    bool is_done() const { return next_ == length_; }
    Direction next() const { return static_cast<Direction>(ways_[next_ / 4] >> next_ % 4 * 2 & 3); }
    void advance() { ++next_; }

    void reset(int length) {
        *this = {};
        length_ = static_cast<uint8_t>(length);
    }
    void set(int index, Direction way) { ways_[index / 4] |= static_cast<uint8_t>(index_of(way) << index % 4 * 2); }

private:
    std::array<uint8_t, longest / 4> ways_{};
    uint8_t length_ = 0;
    uint8_t next_ = 0;
};

struct Goal {
    constexpr bool is_reached_at(Cell at) const { return steps_between(at, cell) <= (stops_beside ? 1 : 0); }

    Cell cell;
    ActorIndex actor{};  // on that cell, whom the walk is to keep heading for; or none
    bool stops_beside = false;
};

struct Errand {
    Goal goal;
    uint16_t changes_of_goal = 0;
    uint16_t setbacks = 0;
    uint16_t nearest = 0;  // that any plan has led to the goal
    bool has_set_off = false;
    Route route;
};

}  // namespace cw::story
