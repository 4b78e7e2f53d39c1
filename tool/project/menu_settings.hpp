// The tables [title_screen], [pause_menu], [menu_sounds], [ending] and [saves] of game.toml.
#pragma once

#include <string>
#include <vector>

#include "tool/import/toml.hpp"

namespace cw::tool {

// An empty name means that there is none.
struct BackdropSettings {
    Placed<std::string> picture;
    Placed<std::string> music;
};

struct MenuSettings {
    struct Pair {
        Placed<std::string> key;
        Placed<std::string> value;
    };

    bool has_title_screen = false;
    BackdropSettings title;
    BackdropSettings ending;
    Placed<std::string> credits;
    bool has_pause_menu = true;
    bool saves_from_menu = true;
    Placed<std::string> move_sound;
    Placed<std::string> pick_sound;
    Placed<std::string> cancel_sound;

    Place place;                                  // of game.toml, for faults of the whole
    std::vector<Pair> places;                     // a map, and what the list of slots calls it
    std::vector<Pair> renames;                    // a former name, and the present one
    std::vector<Placed<std::string>> own_values;  // of a game with C++
};

MenuSettings read_menu_settings(const TomlTable& root);

}  // namespace cw::tool
