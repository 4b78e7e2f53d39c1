// Joins a project's maps to each other and to its sprites.
#pragma once

#include <optional>

#include "tool/project/project.hpp"

namespace cw::tool {

// "12,7", in Tiled's numbers.
std::optional<Cell> parse_cell(std::string_view text);

// "village.dock" or "village.12,7". Gives nothing after a fault.
std::optional<format::Destination> find_destination(const Project& project, const Placed<std::string>& name,
                                                    Diagnostics& diagnostics);

// Gives the player and the actors their sheets, the warps their destinations, and all objects their NameId.
void link_levels(Project& project, Inputs& inputs);

// The last step: puts each level's zones in order, and marks their cells.
void close_levels(Project& project);

}  // namespace cw::tool
