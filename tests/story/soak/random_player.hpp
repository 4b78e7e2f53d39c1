#pragma once

#include "tests/story/soak/handheld.hpp"

namespace cw::test::soak {

// Gives each frame's buttons. Of the game it knows only what kind of screen is open.
class RandomPlayer {
public:
    enum class Temper {
        wanderer,  // walks, talks, and mostly says yes
        fiddler,   // lives in the menus
        saver,     // keeps to the pause menu's own rows
        masher,    // any buttons together, opposite ways too
        drummer,   // another button in every frame, mostly in menus
        leaver,    // wants to get out of whatever is open
    };

    RandomPlayer(Temper temper, Random& random) : temper_(temper), random_(random) {}

    uint16_t buttons(const format::DebugBlock& state);

private:
    void choose(const format::DebugBlock& state);

    Temper temper_;
    Random& random_;
    uint16_t held_ = 0;
    int frames_left_ = 0;
};

// Throws unless pressing on gets the player to take a step, on ground that leads off the map.
void require_freedom(Handheld& handheld, Random& random);

}  // namespace cw::test::soak
