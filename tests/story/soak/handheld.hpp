// A story game on a console that is watched in every frame. Whatever is wrong throws a scenario::Failure.
#pragma once

#include <map>

#include "engine/core/random.hpp"
#include "tests/story/soak/save_slots.hpp"
#include "tool/bake/build.hpp"
#include "tool/play/scenario/playthrough.hpp"

namespace cw::test::soak {

constexpr int half_a_frame = 140'448;  // cycles

// All that has reached the game since it was switched on.
struct Life {
    std::string first_sram;
    bool has_slow_cartridge = false;
    std::vector<uint16_t> buttons;  // of each frame, from the one in which it has booted
};

// For `cartwright profile`. The first SRAM is to be in `saves_file`.
std::string scenario_of(const Life& life, std::string_view saves_file);

class Handheld {
public:
    struct Point {
        tool::Emulator::Moment moment;
        Life life;
    };

    // It is off.
    explicit Handheld(const tool::BuiltGame& game);

    // Off, and on again with this in SRAM, and other junk in the rest of its memory each time.
    void switch_on(const std::string& sram, Random& random);
    // Until it is next switched on, the ROM has 4/2 wait states.
    void slow_down() { life_.has_slow_cartridge = true; }
    void run_frame(uint16_t buttons = 0) { emulator_.run_frame(buttons); }
    // Runs two more frames, since frames are not drawn otherwise.
    tool::Image picture();

    Point point() const;
    void return_to(const Point& point);

    // The last frame has written to SRAM, and `earlier` is from before it in this life. Gives what SRAM would hold had
    // the power failed at one of those bytes.
    std::string sram_after_a_cut(const Point& earlier, Random& random);
    // From the title screen. The game must be as it was when that slot was saved.
    void load(int slot);
    // Through the pause menu, for a player who is free.
    void change_language();

    std::string sram();
    const Slots& slots() const { return slots_; }
    bool has_just_written() const { return has_just_written_; }
    const Life& life() const { return life_; }
    const format::DebugBlock& state() const { return game_.state(); }
    const tool::scenario::Playthrough& game() const { return game_; }
    tool::Emulator& emulator() { return emulator_; }
    const tool::SourceFile& debug_json() const { return debug_json_; }
    const std::string& busiest_frame(bool is_slow) const { return busiest_[is_slow ? 1 : 0].second; }

private:
    struct Kept {
        std::string values;
        std::optional<Cell> cell;  // none where an actor starts, since loading may then put the player elsewhere
    };

    void watch_frame(int busy_cycles);
    void watch_saves();
    void start_watching();
    std::string values_that_saves_keep() const;

    tool::Emulator emulator_;
    tool::SourceFile debug_json_;
    tool::scenario::StoryNames names_;
    tool::scenario::Playthrough game_;
    Life life_;

    std::string watched_sram_;
    Slots slots_;
    bool has_just_written_ = false;
    int frames_ignored_ = 0;
    std::array<std::pair<int, std::string>, 2> busiest_;  // its cycles and description, by has_slow_cartridge
    std::map<std::string, Kept> kept_in_record_;
};

}  // namespace cw::test::soak
