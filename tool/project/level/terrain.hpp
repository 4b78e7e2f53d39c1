#pragma once

#include "tool/project/level/level.hpp"

namespace cw::tool {

// Fills the level's terrain and patches, from the bottom layer up.
void read_terrain(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics);

}  // namespace cw::tool
