#pragma once

#include <span>
#include <string>

#include "tool/project/script/sources.hpp"

namespace cw::tool::yarn {

// Scripts, in the order given. If the first path is a project's folder, or a script in one, that project's other
// scripts and its settings come too.
ScriptSources read_talk_sources(std::span<const std::string> paths, Inputs& inputs);

}  // namespace cw::tool::yarn
