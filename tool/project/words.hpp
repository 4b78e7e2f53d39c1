#pragma once

#include <vector>

#include "tool/project/project.hpp"
#include "tool/project/script/host.hpp"

namespace cw::tool {

// The texts that the engine itself shows, by format::EngineWord. They are translated with the scripts.
std::vector<yarn::Word> engine_words(const Settings& settings);

// What the list of slots calls the maps.
void add_place_words(Project& project, std::vector<yarn::Word>& words);

}  // namespace cw::tool
