#pragma once

#include <span>

#include "engine/format/cartridge.hpp"
#include "engine/format/story.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/script/compile.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// Each map's `when` texts, as the script compiler and the map's picture know them.
struct LevelConditions {
    std::vector<ConditionId> ids;      // by When
    std::vector<format::When> layers;  // by the TileMap's index
};

// The cartridge must have its sheets. Checks the names of nodes on the way.
const format::Story& bake_story(const Project& project, const yarn::CompiledScripts& scripts,
                                std::span<const LevelConditions> conditions, const format::Cartridge& cartridge,
                                RecordWriter& writer, Diagnostics& diagnostics);

}  // namespace cw::tool
