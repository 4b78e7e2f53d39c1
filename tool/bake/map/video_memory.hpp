// Shares out the video memory for tiles between a map's backgrounds.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tool/bake/map/plane.hpp"

namespace cw::tool::maps {

// The window that needs the most tiles, whichever conditions hold.
struct WorstScreen {
    int tiles = 0;  // the blank one too
    Point corner;   // in blocks
};

WorstScreen worst_screen(const Plane& plane);

struct TileNeed {
    int all_tiles = 0;
    int worst_screen = 0;  // or 0 if it may not be streamed
    bool deep = false;
    int animated_tiles = 0;
};

struct TileHome {
    int first_slot = 0;
    int slots = 0;
    bool deep = false;
    bool streamed = false;
    bool slots_by_place = false;

    // In tiles of 4 bits a pixel.
    int size() const { return deep ? 2 * slots : slots; }
};

// Streams as few backgrounds as will do. Gives nothing if there is no room.
std::optional<std::vector<TileHome>> house_tiles(std::span<const TileNeed> needs);

}  // namespace cw::tool::maps
