#pragma once

#include <cstdint>

#include "engine/format/ref.hpp"
#include "engine/format/story.hpp"

namespace cw::format {

// A map's terrain without the rest of a Level, which only a story game has.
struct Walls {
    uint16_t width;  // in cells
    uint16_t height;
    uint16_t cell_width;  // in pixels
    uint16_t cell_height;
    Ref<Terrain> terrain;  // row by row
};

}  // namespace cw::format
