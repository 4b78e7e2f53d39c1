#pragma once

#include "tool/play/live/step_text.hpp"

namespace cw::tool::live {

// A stretch of play: a walk, and what then holds the player until they stand again, such as a talk or a warp.
struct Scene {
    std::vector<uint16_t> buttons;  // of each frame

    // The same in the author's names, as far as it can be guessed: one of the walks, and then the deeds.
    std::vector<StepTexts> walks = {StepTexts()};  // the shortest first
    StepTexts deeds;

    // It ends with the press whose frame seeds the game's chance, wherever that leaves the game.
    bool seeds_chance = false;
    bool is_cut_short = false;  // by a reload

    // How it has ended.
    std::string map;
    Cell cell;  // as Tiled numbers it
    Direction facing{};
    bool player_is_free = false;
    // These mean nothing in another release, so a reload clears them.
    std::optional<std::vector<std::byte>> entries;
    std::optional<uint32_t> lines_shown;  // in this scene
};

}  // namespace cw::tool::live
