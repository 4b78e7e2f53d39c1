#pragma once

#include "tool/play/scenario/playthrough.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

// The game must be waiting for the player. These throw a Failure.
// Presses the button that a page or a script waits for. False if none does.
bool turn_the_page(Playthrough& game);
void read_on(Playthrough& game, const Continue& step);
void choose(Playthrough& game, const Choose& step);

}  // namespace cw::tool::scenario
