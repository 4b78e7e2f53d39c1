#include "tool/play/profile/run_profile.hpp"

#include <fmt/core.h>

#include "tool/bake/rom/report.hpp"
#include "tool/play/profile/recorder.hpp"
#include "tool/play/profile/report.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::tool::profile {
namespace {

// A step as it was written, from the brace before its "op", on one line and without quotes.
std::string step_in_words(const scenario::Step& step, size_t index) {
    std::string words = scenario::about_step(index);
    const std::string_view text = step.place.file->text();
    int depth = 0;
    for (const char c : text.substr(text.rfind('{', step.place.offset) + 1)) {
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        if (depth < 0) break;
        const bool is_space = static_cast<unsigned char>(c) <= ' ';
        if (c != '"' && (!is_space || words.back() != ' ')) words += is_space ? ' ' : c;
    }
    return words.erase(words.find_last_not_of(' ') + 1);
}

std::optional<scenario::StoryNames> story_names(const Subject& subject, const Emulator& emulator) {
    Diagnostics ignored;  // it need be no story, and a scenario that needs one says so
    if (subject.debug_json == nullptr) return std::nullopt;
    return scenario::StoryNames::read(emulator.rom(), *subject.debug_json, ignored);
}

int stack_room(const Subject& subject) {
    constexpr int iwram_below_interrupt_stack = 0x7F00;
    return iwram_below_interrupt_stack - (subject.runtime ? static_cast<int>(subject.runtime->iwram_used) : 0);
}

}  // namespace

std::optional<Output> run_profile(const Subject& subject, std::span<const scenario::Step> steps, const Options& options,
                                  Diagnostics& diagnostics) {
    Emulator emulator(subject.rom->bytes());
    const CodeMap code(subject.code);
    CallTree tree(code);
    const std::optional<scenario::StoryNames> names = story_names(subject, emulator);
    Recorder recorder(emulator, tree, names, {options.skipped_frames, options.worst_frames, stack_room(subject)});

    const scenario::Options playing{.failure_screenshot = options.failure_screenshot,
                                    .before_step = [&](size_t index) { recorder.set_step(index); }};
    if (run_steps(steps, emulator, subject.debug_json, playing, diagnostics).passed) {
        recorder.set_step(std::nullopt);
        emulator.draws = false;
        for (int frame = 0; frame < options.idle_frames && !emulator.panic(); ++frame) emulator.run_frame();
        if (const auto fault = emulator.fault()) diagnostics.error(subject.rom->whole(), *fault);
    }
    if (recorder.profile().frames.empty()) {
        if (diagnostics.failed()) return std::nullopt;
        const bool has_started = recorder.profile().start_up_cycles > 0;
        diagnostics.error(
            subject.rom->whole(),
            fmt::format("none of its {} frames is left to measure: {}", emulator.frames_run(),
                        has_started ? "the start-up and --skip take them all" : "the game never waited for VBlank"),
            "play for longer, with --frames");
        return std::nullopt;
    }

    Report report{subject, tree, recorder.profile(), std::vector<std::string>(steps.size())};
    for (size_t index = 0; index < steps.size(); ++index) report.steps[index] = step_in_words(steps[index], index);
    if (names) report.script_bytes = ewram_for_cartridge(*names->cartridge);
    return Output{make_table(report, options.most_functions), options.makes_trace ? make_trace(report) : ""};
}

}  // namespace cw::tool::profile
