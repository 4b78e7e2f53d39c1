#pragma once

#include "engine/story/screens/ending_screen.hpp"
#include "engine/story/screens/options_screen.hpp"
#include "engine/story/screens/passage.hpp"
#include "engine/story/screens/pause_screen.hpp"
#include "engine/story/screens/slot_screen.hpp"
#include "engine/story/screens/title_screen.hpp"

namespace cw::story {

// The screens that every story game has.
struct Menus {
    TitleScreen title;
    PauseScreen pause;
    SlotScreen slots;
    OptionsScreen options;
    EndingScreen ending;
    Passage passage;
};

}  // namespace cw::story
