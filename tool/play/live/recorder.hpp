// Follows a game as it is played, and divides it into scenes.
#pragma once

#include "tool/play/live/deeds.hpp"
#include "tool/play/live/live_game.hpp"
#include "tool/play/live/scene.hpp"
#include "tool/play/live/walks.hpp"

namespace cw::tool::live {

// A point from which the scenes can be played again.
struct Outset {
    Start start;
    std::vector<uint8_t> save_memory;
    size_t first_scene = 0;
};

class Recorder {
public:
    explicit Recorder(LiveGame& game);

    // In place of the game's own.
    void run_frame(uint16_t buttons);
    // Call it after each reload.
    void note_reload(LiveGame::Reload reload);
    // Lets the game run until it waits for the player, and ends the last scene.
    void finish();

    const std::vector<Scene>& scenes() const { return scenes_; }
    const Outset& first_outset() const { return first_; }
    // The last reload, from which the buttons give exactly what was played.
    const Outset& exact_outset() const { return exact_; }
    std::vector<uint16_t> exact_buttons() const;
    // Whether a reload has left nothing to which earlier scenes could lead.
    bool has_dropped_scenes() const { return has_dropped_scenes_; }

private:
    void follow_the_game();
    void follow_frame(uint16_t buttons, uint16_t pressed);
    void begin_scene();
    void end_walk(const Encounter& encounter);
    void end_scene();
    void note_ending(Scene& scene);

    LiveGame& game_;
    std::optional<scenario::Playthrough> view_;  // of a game that carries state
    std::vector<Scene> scenes_;
    Outset first_;
    Outset exact_;
    bool has_dropped_scenes_ = false;
    bool is_seeded_ = false;

    // Of the last scene.
    bool is_walking_ = false;
    bool asks_for_pause_ = false;
    std::vector<Cell> path_;  // as Tiled numbers its cells
    Deeds deeds_;
    uint32_t lines_before_ = 0;
    // When the player last stood.
    size_t frames_to_standing_ = 0;
    size_t cells_to_standing_ = 0;
};

}  // namespace cw::tool::live
