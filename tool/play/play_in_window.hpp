#pragma once

#include "tool/play/live/live_game.hpp"
#include "tool/play/live/rebuilder.hpp"
#include "tool/play/live/recording.hpp"
#include "tool/play/save_file.hpp"

namespace cw::tool {

struct Play {
    live::LiveGame& game;
    live::Rebuilder& rebuilder;
    SaveFile& save_file;
    std::filesystem::path rom_path;   // names the screenshots, which go in a folder beside it
    std::filesystem::path recording;  // or empty
    std::string warnings;             // that have been printed
};

// Plays until the window is closed. The game's log, reloads and faulty edits go to standard error as they come.
void play_in_window(const Play& play);

}  // namespace cw::tool
