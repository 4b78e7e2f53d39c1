#include "tool/play/live/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/play/live/transcript.hpp"
#include "tool/play/scenario/pictures.hpp"
#include "tool/play/scenario/run_scenario.hpp"
#include "tool/support/output.hpp"
#include "tool/support/paths.hpp"

namespace cw::tool::live {
namespace {

// Not .sav, which a project's .gitignore leaves out.
constexpr std::string_view saves_extension = ".sram";

}  // namespace

Recording::Recording(std::filesystem::path path, LiveGame& game)
    : path_(std::move(path)), game_(game), recorder_(game) {
    Inputs earlier;
    std::vector<OutputFile> copies;
    for (const auto& file : {path_, with_extension(path_, saves_extension), with_extension(path_, ".png")}) {
        if (!exists(file)) continue;
        const SourceFile* old = earlier.read_bytes(file);
        if (old == nullptr) throw std::runtime_error(earlier.diagnostics().all().front().message);
        if (file == path_ && !old->text().empty() && old->text().find("\"steps\"") == std::string_view::npos)
            throw std::runtime_error(fmt::format("\"{}\" is no scenario, so it is not recorded over", file.string()));
        copies.emplace_back(file.string() + ".old", std::as_bytes(old->bytes()));
    }
    write_files(copies);
    write_draft();
}

void Recording::write(const Outset& outset, const StepTexts& steps) const {
    const std::filesystem::path saves = with_extension(path_, saves_extension);
    const bool has_saves = std::ranges::any_of(outset.save_memory, [](uint8_t byte) { return byte != 0xFF; });
    StepTexts all = start_text(outset.start, has_saves ? saves.filename().string() : "");
    all.insert(all.end(), steps.begin(), steps.end());
    const std::string text = scenario_text(all);
    std::vector<OutputFile> files{{path_, text}};
    if (has_saves) files.emplace_back(saves, std::as_bytes(std::span(outset.save_memory)));
    write_files(files);
}

void Recording::write_draft() const { write(recorder_.exact_outset(), frames_text(recorder_.exact_buttons())); }

StepTexts Recording::exact_steps() {
    StepTexts steps = frames_text(recorder_.exact_buttons());
    Emulator& emulator = game_.emulator();
    if (emulator.panic()) return steps;
    if (const auto& names = game_.release()->names) {
        scenario::Playthrough view(emulator, *names);
        if (view.read_state() && view.waits_for_player()) {
            const StepTexts last = expect_state_text(view);
            steps.insert(steps.end(), last.begin(), last.end());
            return steps;
        }
    }
    const std::filesystem::path picture = with_extension(path_, ".png");
    scenario::write_screenshot(picture, emulator.picture());
    steps.push_back(step_text("expect", "picture", picture.filename().string()));
    return steps;
}

std::string Recording::replay() const {
    Inputs inputs;
    const SourceFile* file = inputs.read_text(path_);
    const auto steps =
        file != nullptr ? read_steps(*file, scenario::UnknownKeys::refused, inputs.diagnostics()) : std::nullopt;
    if (steps) {
        Emulator emulator(game_.release()->rom);
        emulator.draws = file->text().find(R"("picture": )") != std::string_view::npos;
        run_checked_steps(*steps, emulator, game_.release()->names, {.requires_health = true}, inputs.diagnostics());
    }
    return inputs.diagnostics().report();
}

std::string Recording::finish() {
    recorder_.finish();
    const StepTexts exact = exact_steps();
    const Outset& first = recorder_.first_outset();
    const Outset& last = recorder_.exact_outset();
    write(last, exact);

    const auto news = [&](const Outset& outset, const StepTexts& steps) {
        const bool is_whole = outset.first_scene == 0 && !recorder_.has_dropped_scenes();
        return fmt::format(
            "recorded {} steps in {}{}\n", steps.size(), path_.string(),
            is_whole ? "" : ", from a reload on: the game as it now is does not lead there the same way");
    };
    if (recorder_.scenes().back().entries) {
        for (const Outset* outset : {&first, &last}) {
            if (const auto steps = transcribe(game_.release(), *outset, recorder_.scenes())) {
                write(*outset, *steps);
                if (replay().empty()) return news(*outset, *steps);
                write(last, exact);
            }
            if (first.first_scene == last.first_scene) break;
        }
    }
    const std::string faults = replay();
    return news(last, exact) + (faults.empty() ? "" : "as a test it fails:\n" + faults);
}

}  // namespace cw::tool::live
