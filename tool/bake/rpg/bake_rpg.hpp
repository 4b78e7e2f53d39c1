#pragma once

#include "tool/bake/record_writer.hpp"
#include "tool/bake/script/compile.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// Also checks the tables' nodes, and their texts in every language.
const format::Rpg& bake_rpg(const RpgModel& model, const yarn::CompiledScripts& scripts, RecordWriter& writer,
                            Diagnostics& diagnostics);

}  // namespace cw::tool
