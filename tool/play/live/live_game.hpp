// A running game whose ROM can be replaced. It goes on from the last moment at which the player stood.
#pragma once

#include <future>

#include "engine/format/debug_block.hpp"
#include "tool/play/live/release.hpp"
#include "tool/play/live/start.hpp"

namespace cw::tool::live {

// In the middle of a step of the player's own.
inline bool is_walking(const format::DebugBlock& block) {
    return !block.script_active && block.player.cell != block.player.from;
}

class LiveGame {
public:
    // The start has passed check_start(). The save memory may be empty. Throws std::runtime_error if it cannot start.
    LiveGame(std::shared_ptr<const Release> release, Start start, Boot boot, std::span<const uint8_t> save_memory);

    void run_frame(uint16_t buttons);

    enum class Reload : uint8_t {
        in_place,
        stepped_back,  // out of a dialogue, a menu or a battle
        displaced,     // the player's cell or map is gone
        began_again,   // the player had not yet stood, or it is no story game
    };
    // Throws std::runtime_error with a report if the new release cannot go on. The old one then does.
    Reload reload(std::shared_ptr<const Release> next);

    Emulator& emulator() { return *emulator_; }
    const std::shared_ptr<const Release>& release() const { return release_; }
    // How the present emulator began.
    const Start& start() const { return start_; }
    const std::vector<uint8_t>& save_memory_at_start() const { return save_memory_at_start_; }

    // Only for a release that carries state.
    GameState state_now();

private:
    void begin(std::shared_ptr<const Release> release, Start start, std::span<const uint8_t> save_memory);
    void watch();
    Emulator& copy_of_game();
    GameState state_when_standing();
    Start how_to_go_on();

    Boot boot_;
    std::shared_ptr<const Release> release_;
    std::unique_ptr<Emulator> emulator_;
    // For taking states. It is made on another thread, since a large ROM takes some frames' time to load.
    std::shared_future<std::unique_ptr<Emulator>> spare_;
    Start start_;
    std::vector<uint8_t> save_memory_at_start_;

    // Of the game that is being played. Quitting to the title screen or loading a save ends it.
    struct Progress {
        Start start;
        bool has_begun = false;
        bool has_stood = false;
        bool has_moved = false;
        MapId first_map{};
        Cell first_cell;
    };
    Progress progress_;
    Emulator::Moment stood_;
    uint32_t ticks_ = 0;
};

}  // namespace cw::tool::live
