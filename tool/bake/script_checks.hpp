#pragma once

#include "engine/format/story.hpp"
#include "tool/bake/script/compile.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// Finds the faults that depend on where a node is run from: an actor's background script that would take the screen
// or the player, and a command that names what is not on the map where it will run.
void check_scripts_against_maps(const Project& project, const format::Story& story,
                                const yarn::CompiledScripts& scripts, Diagnostics& diagnostics);

}  // namespace cw::tool
