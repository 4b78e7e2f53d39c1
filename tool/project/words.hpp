#pragma once

#include <vector>

#include "tool/project/script/host.hpp"
#include "tool/project/settings.hpp"

namespace cw::tool {

// The texts that the engine itself shows, by format::EngineWord. They are translated with the scripts.
std::vector<yarn::Word> engine_words(const Settings& settings);

}  // namespace cw::tool
