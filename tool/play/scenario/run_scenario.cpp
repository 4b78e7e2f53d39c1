#include "tool/play/scenario/run_scenario.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/play/scenario/check_names.hpp"
#include "tool/play/scenario/dialogue.hpp"
#include "tool/play/scenario/expectations.hpp"
#include "tool/play/scenario/pictures.hpp"
#include "tool/play/scenario/rpg/play_steps.hpp"
#include "tool/play/scenario/walking.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool::scenario {
namespace {

namespace fs = std::filesystem;

constexpr int frames_to_show_a_start = 60;
constexpr int frames_to_show_an_error = 10;

class Runner {
public:
    Runner(Emulator& emulator, const std::optional<StoryNames>& names, const Options& options, Outcome& outcome)
        : emulator_(emulator), options_(options), outcome_(outcome) {
        if (names) game_.emplace(emulator, *names);
    }

    void operator()(const Press& step) {
        for (int frame = 0; frame < step.frames + step.release; ++frame) {
            emulator_.run_frame(frame < step.frames ? step.buttons : 0);
            if (options_.requires_health) require_health(emulator_);
        }
    }

    void operator()(const Read& step) {
        outcome_.reads.emplace_back(step.name, emulator_.read(step.address, step.width));
    }

    void operator()(const Screenshot& step) const {
        const fs::path path = step.path.value;
        if (path.has_parent_path() && !fs::is_directory(path.parent_path())) {
            throw std::runtime_error(
                fmt::format("there is no folder \"{}\" for the screenshot", path.parent_path().string()));
        }
        write_screenshot(path, emulator_.picture());
    }

    void operator()(const PowerCycle& /*step*/) {
        emulator_.power_cycle();
        emulator_.finish_booting();
    }

    void operator()(const Start& step) {
        if (step.saves) load_saves(*step.saves);
        const auto rom =
            step.how.needs_story() ? rom_to_start(step.how, game_->names(), emulator_.save_memory()) : std::nullopt;
        if (!rom) return emulator_.power_cycle();
        emulator_.power_cycle_with(*rom);
        run_to_start(emulator_, step.how, game_->names());
    }

    void operator()(const Walk& step) { act(walk, step); }
    void operator()(const Talk& step) { act(talk, step); }
    void operator()(const Continue& step) { act(read_on, step); }
    void operator()(const Choose& step) { act(choose, step); }
    void operator()(const Fight& step) { act(fight, step); }
    void operator()(const Act& step) { act(act_in_battle, step); }
    void operator()(const Trade& step) { act(trade, step); }
    void operator()(const LeaveShop& step) { act(leave_shop, step); }
    void operator()(const Use& step) { act(use, step); }
    void operator()(const Equip& step) { act(equip, step); }

    void operator()(const Expect& step) {
        if (step.is_about_story()) {
            const int before = emulator_.frames_run();
            game_->wait_for_player();
            if (emulator_.frames_run() != before) show_last_tick();
            expect_of_story(*game_, step);
        }
        if (step.picture) expect_picture(*step.picture);
    }

private:
    template <class Kind>
    void act(void (*action)(Playthrough&, const Kind&), const Kind& step) {
        game_->wait_for_player();
        action(*game_, step);
        game_->wait_for_player();
        show_last_tick();
    }

    void load_saves(const Name& name) {
        Inputs inputs;
        const SourceFile* file = inputs.read_bytes(name.place.file->path().parent_path() / name.value);
        if (file == nullptr) {
            const Diagnostic fault = inputs.diagnostics().all().front();
            throw Failure(fault.message, name.place, fault.fix);
        }
        const std::span memory = emulator_.save_memory();
        std::ranges::fill(memory, 0xFF);
        std::copy_n(file->bytes().begin(), std::min(file->bytes().size(), memory.size()), memory.begin());
    }

    // The screen is one frame behind the game's state.
    void show_last_tick() { game_->run_frame(); }

    void expect_picture(const Name& name) {
        if (emulator_.frames_run() == 0) (*this)(Press{.frames = frames_to_show_a_start});
        const fs::path path = name.place.file->path().parent_path() / name.value;
        const std::optional<std::string> difference = difference_from(path, emulator_.picture());
        if (!difference) return;
        if (!options_.accepts_pictures)
            throw Failure(*difference, name.place, "if the screen is right, run again with --accept");
        require_health(emulator_);
        write_screenshot(path, emulator_.picture());
        outcome_.accepted_pictures.push_back(path);
    }

    Emulator& emulator_;
    const Options& options_;
    Outcome& outcome_;
    std::optional<Playthrough> game_;
};

// Gives the end of the message.
std::string leave_screenshot(Emulator& emulator, const fs::path& path) {
    if (path.empty()) return {};
    if (emulator.panic()) emulator.run_frames(frames_to_show_an_error);
    try {
        write_screenshot(path, emulator.picture());
        return fmt::format(" (screenshot: {})", path.string());
    } catch (const std::runtime_error& error) {
        return fmt::format(" (no screenshot: {})", error.what());
    }
}

}  // namespace

bool needs_names(std::span<const Step> steps) {
    return std::ranges::any_of(steps, [](const Step& step) {
        const Action& action = step.action;
        if (const auto* expect = std::get_if<Expect>(&action)) return expect->is_about_story();
        if (const auto* start = std::get_if<Start>(&action)) return start->how.needs_story();
        return !holds_alternative<Press>(action) && !holds_alternative<Read>(action) &&
               !holds_alternative<Screenshot>(action) && !holds_alternative<PowerCycle>(action);
    });
}

Outcome run_steps(std::span<const Step> steps, Emulator& emulator, const SourceFile* debug_json, const Options& options,
                  Diagnostics& diagnostics) {
    std::optional<StoryNames> names;
    if (needs_names(steps)) {
        if (debug_json != nullptr) names = StoryNames::read(emulator.rom(), *debug_json, diagnostics);
        if (!names || !check_names(steps, *names, diagnostics)) return {};
    }
    return run_checked_steps(steps, emulator, names, options, diagnostics);
}

Outcome run_checked_steps(std::span<const Step> steps, Emulator& emulator, const std::optional<StoryNames>& names,
                          const Options& options, Diagnostics& diagnostics) {
    Outcome outcome;
    Runner runner(emulator, names, options, outcome);
    for (size_t index = 0; index < steps.size(); ++index) {
        if (options.before_step) options.before_step(index);
        try {
            std::visit(runner, steps[index].action);
            if (options.requires_health) require_health(emulator);
        } catch (const Failure& failure) {
            diagnostics.error(
                failure.place.file != nullptr ? failure.place : steps[index].place,
                about_step(index) + failure.what() + leave_screenshot(emulator, options.failure_screenshot),
                failure.fix);
            return outcome;
        } catch (const std::runtime_error& error) {
            diagnostics.error(steps[index].place, about_step(index) + error.what());
            return outcome;
        }
    }
    outcome.passed = true;
    return outcome;
}

}  // namespace cw::tool::scenario
