#pragma once

#include "engine/format/saved_state.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/script/compile.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// Gives each saved value its key, checks that the keys differ and that a save fits a slot, and bakes the settings of
// the title screen, the pause menu and the ending. It comes before the sounds are baked, since it names music. Gives
// the most bytes that a save can take, or 0 if the game never saves.
size_t bake_saving(Project& project, const yarn::CompiledScripts& scripts, format::Saving& saving, RecordWriter& writer,
                   Diagnostics& diagnostics);

}  // namespace cw::tool
