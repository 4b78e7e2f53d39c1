// Works the party's screens by what their rows stand for, and so in any language.
#pragma once

#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::scenario {

// Moves the cursor to that row and presses A. False, with nothing pressed, if the row is missing or disabled.
bool pick_row(Playthrough& game, format::Prompt prompt, uint16_t row);

template <class Id>
bool pick(Playthrough& game, format::Prompt prompt, Id id) {
    return pick_row(game, prompt, static_cast<uint16_t>(id));
}

// A press, and the wait for what it brings.
void press(Playthrough& game, Button button);

}  // namespace cw::tool::scenario
