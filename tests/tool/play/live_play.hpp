// A project in `run` with no window, played by scenario steps.
#pragma once

#include "tests/story/saves/console.hpp"
#include "tool/play/live/recording.hpp"

namespace cw::test {

inline std::shared_ptr<const tool::live::Release> release_of(const tool::BuildOptions& options) {
    tool::Inputs inputs;
    auto release = tool::live::make_release(options, inputs);
    if (!release) throw std::runtime_error(inputs.diagnostics().report());
    return release;
}

class LivePlay {
public:
    using Reload = tool::live::LiveGame::Reload;

    explicit LivePlay(const tool::BuildOptions& options, tool::live::Start start = {}, const Console::Sram& saves = {})
        : game(release_of(options), std::move(start), tool::Boot::with_junk, saves), options_(options) {
        game.emulator().draws = false;
    }

    // The steps are played on a copy, and the game gets their buttons as it would a player's.
    testing::AssertionResult plays_file(const tool::SourceFile& file) {
        tool::Diagnostics diagnostics;
        tool::Emulator copy(game.release()->rom);
        tool::Emulator::Moment now;
        game.emulator().remember(now);
        copy.return_to(now);
        copy.draws = false;
        std::vector<uint16_t> buttons;
        copy.after_frame = [&](int) {
            buttons.resize(copy.frames_run() - now.frames_run);
            buttons.back() = copy.buttons();
        };
        const auto steps = read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics);
        const bool passed = steps && run_checked_steps(*steps, copy, game.release()->names, {}, diagnostics).passed;
        for (const uint16_t held : buttons) run_frame(held);
        return passed ? testing::AssertionSuccess() : testing::AssertionFailure() << diagnostics.report();
    }

    // With ' for ", and each ending in a comma.
    testing::AssertionResult plays(std::string steps) {
        steps += done;
        std::ranges::replace(steps, '\'', '"');
        return plays_file({"steps.json", "{\"steps\": [" + steps + "]}"});
    }

    void run_frame(uint16_t buttons) { recording ? recording->recorder().run_frame(buttons) : game.run_frame(buttons); }

    Reload reload() {
        const Reload outcome = game.reload(release_of(options_));
        if (recording) recording->recorder().note_reload(outcome);
        return outcome;
    }

    Console::Sram sram() { return {game.emulator().save_memory().begin(), game.emulator().save_memory().end()}; }

    tool::live::LiveGame game;
    std::optional<tool::live::Recording> recording;

private:
    tool::BuildOptions options_;
};

inline std::string walk_to(const std::string& place) { return "{'op': 'walk', 'to': " + place + "},"; }
inline std::string talk_to(const std::string& actor) { return "{'op': 'talk', 'to': '" + actor + "'},"; }
inline const std::string read_on = "{'op': 'continue'},";

}  // namespace cw::test
