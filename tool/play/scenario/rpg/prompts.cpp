#include "tool/play/scenario/rpg/prompts.hpp"

#include "tool/play/scenario/dialogue.hpp"

namespace cw::tool::scenario {

void press(Playthrough& game, Button button) {
    game.tap(button);
    game.wait_for_player();
}

// A list may or may not go round its ends, and a row that is taller than its box takes several presses.
bool pick_row(Playthrough& game, format::Prompt prompt, uint16_t row) {
    constexpr int most_presses_on_a_row = 40;
    const format::RpgView& view = game.state().rpg;
    // A long title is read before its list appears.
    for (int page = 0; page < most_presses_on_a_row && view.prompt == format::Prompt::none && turn_the_page(game);)
        ++page;
    if (view.prompt != prompt) return false;
    for (const Button way : {prompt == format::Prompt::amount ? Button::right : Button::down, Button::up}) {
        const uint16_t first = view.selection;
        for (int presses = 0; view.selection != row && presses < most_presses_on_a_row; ++presses) {
            const uint16_t before = view.selection;
            press(game, way);
            if (view.selection == before) continue;
            if (view.selection == first) break;
            presses = 0;
        }
    }
    if (view.selection != row || !view.may_pick) return false;
    press(game, Button::a);
    return true;
}

}  // namespace cw::tool::scenario
