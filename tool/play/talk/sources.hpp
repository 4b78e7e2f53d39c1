#pragma once

#include <span>
#include <string>

#include "tool/play/talk/items.hpp"
#include "tool/project/script/sources.hpp"

namespace cw::tool::yarn {

// Scripts, in the order given. If the first path is a project's folder, or lies in one, that project's other
// scripts and its settings come too, and its items are declared.
ScriptSources read_talk_sources(std::span<const std::string> paths, TalkItems& items, Inputs& inputs);

}  // namespace cw::tool::yarn
