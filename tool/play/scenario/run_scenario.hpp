#pragma once

#include <filesystem>

#include "tool/emulator/emulator.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

struct Options {
    // Whether a panic, an invalid access or a dropped frame fails any step. PocketJS's runner has no such checks.
    bool requires_health = false;
    // An expected picture that is missing or differs is replaced by the screen.
    bool accepts_pictures = false;
    // Where a step that fails in play leaves the screen, if anywhere.
    std::filesystem::path failure_screenshot;
    std::function<void(size_t index)> before_step;
};

struct Outcome {
    bool passed = false;
    std::vector<std::pair<std::string, uint32_t>> reads;
    std::vector<std::filesystem::path> accepted_pictures;
};

// Whether any step speaks in the author's names, and so needs the ROM's debug file.
bool needs_names(std::span<const Step> steps);

// Plays the steps until one fails, and reports that with its number.
Outcome run_steps(std::span<const Step> steps, Emulator& emulator, const SourceFile* debug_json, const Options& options,
                  Diagnostics& diagnostics);

// The same for steps whose names, if they need any, have passed check_names().
Outcome run_checked_steps(std::span<const Step> steps, Emulator& emulator, const std::optional<StoryNames>& names,
                          const Options& options, Diagnostics& diagnostics);

}  // namespace cw::tool::scenario
