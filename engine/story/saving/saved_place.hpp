#pragma once

#include "engine/format/saved_state.hpp"
#include "engine/story/stage.hpp"

namespace cw::story {

// Fills in where the player is. `arrival` is the cell at which they came to the map.
void describe_place(const format::Saving& saving, const Stage& stage, Cell arrival, format::SaveHeader& header);

struct Resumption {
    format::Destination destination;
    Cell arrival;
};

// Whose conditions find_place() needs.
MapId saved_map(const format::Saving& saving, const format::Story& story, const format::SaveHeader& header);

// Where a saved game goes on, once its values have been applied: on its cell; if that is gone or blocked, at the
// entrance that the player came by, or else the nearest; and with none, or no such map, at the game's start.
Resumption find_place(const format::Saving& saving, const format::Story& story, const ConditionBits& conditions,
                      const format::SaveHeader& header);

}  // namespace cw::story
