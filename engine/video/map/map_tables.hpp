#pragma once

#include <array>

#include "engine/video/layout.hpp"
#include "engine/video/map/map_conditions.hpp"
#include "engine/video/map/tile_animator.hpp"
#include "engine/video/map/tile_stream.hpp"

namespace cw::video {

// What only some maps need, and what is too large for IWRAM. Like the video memory that it describes, there is one.
struct MapTables {
    MapConditions conditions;
    TileAnimator animator;
    std::array<TileStream, map_backgrounds> streams;
};

}  // namespace cw::video
