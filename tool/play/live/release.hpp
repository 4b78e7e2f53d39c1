#pragma once

#include <memory>

#include "tool/bake/build.hpp"
#include "tool/play/scenario/story_names.hpp"

namespace cw::tool::live {

// One build of the game.
struct Release {
    // Whether its state can be taken out and put in.
    bool carries_state() const { return names && names->saving != nullptr; }

    std::vector<uint8_t> rom;
    std::optional<scenario::StoryNames> names;  // of a story game; they point into `rom`
};

// Builds a project, or reads a .gba file with the debug file beside it. Gives null after reporting a fault.
std::shared_ptr<const Release> make_release(const BuildOptions& options, Inputs& inputs);

}  // namespace cw::tool::live
