#pragma once

#include <vector>

#include "tool/bake/save/saved_name.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// All that a save holds besides the place and the scripts' own state.
std::vector<SavedName> saved_names(const Project& project);

}  // namespace cw::tool
