#pragma once

#include "tests/support/scratch.hpp"

namespace cw::bench {

// Turns the project of `cartwright new` in `folder`/game into one of so many maps. Each has 64x64 cells in three
// layers, ten actors, and 250 lines of dialogue in nodes that lead all over the game.
void grow_project(const test::Scratch& folder, int maps);

// Turns it into one map with so many errands, each given, fetched and rewarded. The ending asks for three in four.
void write_side_quests(const test::Scratch& folder, int quests);

}  // namespace cw::bench
