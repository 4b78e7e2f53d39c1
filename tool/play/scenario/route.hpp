#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/story/ground.hpp"

namespace cw::tool::scenario {

// One press of a direction: a step, or a turn against something that blocks.
struct Move {
    Direction way;
    Cell to;  // outside the map if the step leaves it by an edge

    friend bool operator==(Move, Move) = default;
};

struct Goal {
    // Whether standing on that cell and facing that way is what was wanted.
    std::function<bool(Cell, Direction)> accepts;
    // A warp or trigger acts only when a step ends on it.
    bool needs_step = false;
    // The last step may set off a warp.
    bool allows_warp = false;
};

struct Obstacles {
    std::vector<Cell> taken;         // by solid actors
    std::vector<Move> closed_edges;  // where the map beyond has been found not to admit the player
    bool passes_actors = false;
    bool passes_triggers = false;
};

// The fewest steps from a cell to the goal, through no warp that is not the goal. It has at least one move.
std::optional<std::vector<Move>> shortest_route(const story::Ground& ground, Cell start, const Goal& goal,
                                                const Obstacles& obstacles);

}  // namespace cw::tool::scenario
