// A console into which one release of a game after another can be put, while its SRAM stays.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>

#include "tests/fixtures/story_game.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::test {

class Console {
public:
    using Sram = std::vector<uint8_t>;

    explicit Console(const StoryProject& project) { insert(project); }
    explicit Console(tool::BuiltGame game) { insert(std::move(game)); }

    void insert(const StoryProject& project) { insert(project.build()); }
    void insert(tool::BuiltGame game) {
        const Sram kept = emulator_ ? sram() : Sram(tool::Emulator::sram_bytes, 0xFF);
        game_ = std::move(game);
        emulator_ = std::make_unique<tool::Emulator>(std::span(game_.rom));
        switch_on_with(kept);
    }

    void switch_on_with(const Sram& sram) {
        emulator_->power_cycle();
        std::ranges::copy(sram, emulator_->save_memory().begin());
        emulator_->finish_booting();
    }

    // Steps with ' for ", and without the list around them. A dropped frame fails too.
    testing::AssertionResult plays(std::string steps) {
        std::ranges::replace(steps, '\'', '"');
        const tool::SourceFile file("steps.json", "{\"steps\": [" + steps + "]}");
        const tool::SourceFile names("game.debug.json", game_.debug_json);
        tool::Diagnostics diagnostics;
        const auto read = tool::scenario::read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics);
        if (read && run_steps(*read, *emulator_, &names, {.requires_health = true}, diagnostics).passed)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << diagnostics.report();
    }

    Sram sram() const { return {emulator_->save_memory().begin(), emulator_->save_memory().end()}; }
    tool::Emulator& emulator() { return *emulator_; }

private:
    tool::BuiltGame game_;
    std::unique_ptr<tool::Emulator> emulator_;
};

inline const std::string press_start = "{'op': 'continue'}, {'op': 'press', 'buttons': ['START'], 'frames': 1},";
inline const std::string talk_to_clerk = "{'op': 'talk', 'to': 'clerk'}, {'op': 'continue'},";
inline const std::string power_cycle = "{'op': 'power_cycle'},";

inline std::string choose(const std::string& option) { return "{'op': 'choose', 'option': '" + option + "'},"; }
inline std::string expect(const std::string& what) { return "{'op': 'expect', " + what + "},"; }
inline std::string expect_value(const std::string& variable, const std::string& value) {
    return expect("'variable': '" + variable + "', 'is': " + value);
}
// The last step, after those that end in a comma.
inline const std::string done = "{'op': 'advance', 'frames': 1}";

// A field with the player at 1,1, and at 3,1 a clerk who runs the node Clerk.
inline TestMap field_with_clerk(const std::string& more_objects = {}) {
    return {open_field(10, 8), map_object("entrance", "start", {1, 1}) +
                                   map_object("actor", "clerk", {3, 1}, {{"sprite", "person"}, {"talk", "Clerk"}}) +
                                   more_objects};
}

}  // namespace cw::test
