#pragma once

#include "tool/bake/script/compile.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// Translates the scripts of project.pocketjs for the machine, and adds the items and destinations that they name.
yarn::CompiledScripts translate_pocketjs_scripts(Project& project, Diagnostics& diagnostics);

}  // namespace cw::tool
