// Guesses the steps that a held player's presses stand for: in dialogue, menus, shops and battles.
#pragma once

#include "tool/play/live/step_text.hpp"

namespace cw::tool::live {

class Deeds {
public:
    // Around each frame in which a button goes down.
    void before_press(const scenario::Playthrough& game, uint16_t pressed);
    void after_press(const scenario::Playthrough& game);

    StepTexts steps;

private:
    void add_press(uint16_t pressed);
    void press_in_battle(const scenario::Playthrough& game);
    void press_in_shop(const scenario::Playthrough& game, uint16_t pressed);
    void press_in_menu(const scenario::Playthrough& game, uint16_t pressed);

    // A menu may ignore a press, so a pick counts once the menu is no longer the same.
    struct Pick {
        std::string option;
        std::vector<std::string> menu;
    };
    std::optional<Pick> pick_;
    std::vector<uint16_t> cursor_moves_;  // which matter only if left or right follows

    // Going back and picking again replaces a hero's action.
    struct Turn {
        uint16_t battle = 0;
        uint16_t turn = 0;
        format::Seat actor = format::Seat::none;

        friend bool operator==(Turn, Turn) = default;
    };
    Turn last_turn_;
    std::string action_;
    std::string trade_;
    std::string ware_;
};

}  // namespace cw::tool::live
