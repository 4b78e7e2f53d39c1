#pragma once

#include <optional>

#include "tool/project/level/level.hpp"

namespace cw::tool {

enum class ObjectClass { entrance, actor, warp, trigger, encounters };

// Nothing for an object that is not ours.
std::optional<ObjectClass> class_of(const tiled::Object& object);

// Fills the level's actors and zones. Its terrain must have been read.
void read_objects(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics);

}  // namespace cw::tool
