#pragma once

#include "tool/play/profile/subject.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::profile {

struct Options {
    int idle_frames = 0;     // with no buttons, after the scenario
    int skipped_frames = 0;  // from power-on
    size_t worst_frames = 5;
    size_t most_functions = 20;
    bool makes_trace = false;
    std::filesystem::path failure_screenshot;
};

struct Output {
    std::string table;
    std::string trace;
};

// If a step fails or the game stops, that is reported, and the profile is of what ran. With no frame there is none.
std::optional<Output> run_profile(const Subject& subject, std::span<const scenario::Step> steps, const Options& options,
                                  Diagnostics& diagnostics);

}  // namespace cw::tool::profile
