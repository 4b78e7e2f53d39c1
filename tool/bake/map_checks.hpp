#pragma once

#include <span>
#include <vector>

#include "tool/project/project.hpp"
#include "tool/project/script/reach.hpp"

namespace cw::tool {

// Finds the commands that name what is not on the map where they will run.
void check_names_on_maps(const Project& project, std::span<const yarn::NodeOutline> nodes,
                         std::span<const std::vector<NodeId>> entries_by_map, Diagnostics& diagnostics);

}  // namespace cw::tool
