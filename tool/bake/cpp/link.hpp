#pragma once

#include <span>

#include "tool/bake/cpp/names.hpp"
#include "tool/bake/rom/runtime.hpp"

namespace cw::tool {

// Fits a game's own runtime to a cartridge that may have changed since it was compiled. It fills in the nodes and
// variables that the program uses, and reports every other difference that the program would notice.
void link_runtime(Runtime& runtime, std::span<const CppName> names, Diagnostics& diagnostics);

}  // namespace cw::tool
