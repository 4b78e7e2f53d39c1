// The plain values of game.toml. Tables that belong to sprites, text and scripts are read beside those.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/format/story.hpp"
#include "engine/input/buttons.hpp"
#include "tool/import/toml.hpp"
#include "tool/project/menu_settings.hpp"

namespace cw::tool {

inline constexpr std::array<std::string_view, button_count> button_names{"a",    "b",  "select", "start", "right",
                                                                         "left", "up", "down",   "r",     "l"};

// In pixels a frame.
inline constexpr double slowest_speed = 0.05;
inline constexpr double fastest_speed = 8;
format::Speed to_speed(double pixels_a_frame);

struct ItemSettings {
    Placed<std::string> name;
    format::Item record;
};

// An empty name means that there is none.
struct Settings {
    Placed<std::string> title;
    std::string code = "2CWE";
    Placed<std::string> start;
    Placed<std::string> new_game;
    std::array<Placed<std::string>, button_count> button_nodes;
    bool plays_first_node = false;  // of a lone script
    Placed<std::string> alphabet{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -'"};

    Placed<std::string> player_sprite;
    format::Speed walk_speed = to_speed(1);
    format::Speed run_speed = to_speed(2);
    bool stand_when_still = true;

    int warp_fade_frames = 9;
    bool centre_small_maps = true;
    bool actors_turn_to_talk = true;

    std::vector<ItemSettings> items;
    MenuSettings menus;
};

Settings read_settings(const TomlTable& root);

}  // namespace cw::tool
