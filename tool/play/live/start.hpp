// Starts a game elsewhere than at power-on: for `run --at` and `--set`, for the step `start`, and after a reload.
#pragma once

#include "tool/play/live/game_state.hpp"
#include "tool/play/scenario/story_names.hpp"

namespace cw::tool::live {

using Name = Placed<std::string>;

struct Setting {
    Name name;                  // a variable, an item or "money"
    Placed<yarn::Value> value;  // an enum's is the name of its case
};

// With nothing given it is an ordinary power-on.
struct Start {
    bool changes_anything() const { return at || !settings.empty(); }
    bool needs_story() const { return changes_anything() || new_game || state; }

    // These two change the newest save, or else a new game as its opening leaves it.
    std::optional<Name> at;
    std::vector<Setting> settings;

    bool new_game = false;           // past the title screen
    std::optional<GameState> state;  // to go on from
};

// The copy of a ROM that starts so, or nothing for a power-on. The start has passed check_start(). Throws
// std::runtime_error if the game stops in its opening.
std::optional<std::vector<uint8_t>> rom_to_start(const Start& start, const scenario::StoryNames& names,
                                                 std::span<const uint8_t> save_memory);

// Runs such a ROM from power-on until the game has begun: its map is lit, or a script runs.
// Throws std::runtime_error if the player could not be put `at` the place. `before_showing` is called ahead of the
// last two frames, which fill the screen and the sound's buffers.
void run_to_start(Emulator& emulator, const Start& start, const scenario::StoryNames& names,
                  const std::function<void()>& before_showing = {});

}  // namespace cw::tool::live
