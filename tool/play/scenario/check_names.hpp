#pragma once

#include "tool/play/scenario/steps.hpp"
#include "tool/play/scenario/story_names.hpp"

namespace cw::tool::scenario {

// Reports each name that is nowhere in the game, before anything is played. False if there was one.
// Whether a place is on the map that the player has reached shows only in play.
bool check_names(std::span<const Step> steps, const StoryNames& names, Diagnostics& diagnostics);

}  // namespace cw::tool::scenario
