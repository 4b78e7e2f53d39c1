#pragma once

#include "tool/play/scenario/playthrough.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

// The game must be waiting for the player. These throw a Failure.
void walk(Playthrough& game, const Walk& step);
void talk(Playthrough& game, const Talk& step);

}  // namespace cw::tool::scenario
