#pragma once

#include "tool/play/scenario/playthrough.hpp"
#include "tool/play/scenario/route.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

// What a Spot means on the map that the player is on. It is exactly one of a cell, an actor and some zones.
struct Target {
    // Throws a Failure if the map has no such thing. The name of another map means every warp that leads there.
    static Target find(const Playthrough& game, const Spot& spot);

    bool covers(const Playthrough& game, Cell other) const;
    // It holds until the next frame. Throws a Failure if the target is not there now.
    Goal goal(const Playthrough& game) const;

    std::string description;
    Place place;
    std::optional<Cell> cell;
    std::optional<size_t> actor;
    std::vector<const format::Zone*> zones;
};

}  // namespace cw::tool::scenario
