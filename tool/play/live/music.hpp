// Lets the music go on through a reload.
#pragma once

#include "tool/emulator/emulator.hpp"
#include "tool/play/scenario/story_names.hpp"

namespace cw::tool::live {

// If the later game has asked for the very track that the earlier one is playing, it goes on from where that one is.
// Both carry state, and are between two frames.
void carry_music(const Emulator& earlier, const scenario::StoryNames& earlier_names, Emulator& later,
                 const scenario::StoryNames& later_names);

}  // namespace cw::tool::live
