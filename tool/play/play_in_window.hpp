#pragma once

#include <functional>

#include "tool/emulator/emulator.hpp"

namespace cw::tool {

// Plays until the window is closed. The game's log and its invalid accesses go to standard error as they come.
void play_in_window(Emulator& emulator, const std::function<void()>& after_each_frame = {});

}  // namespace cw::tool
