#pragma once

#include "engine/format/tile_map.hpp"
#include "engine/platform/video_hardware.hpp"
#include "engine/video/layout.hpp"

namespace cw::video {

// A background finds its tiles by a 10-bit index from a base, which moves in steps of this many 4-bit tiles.
inline constexpr int tiles_per_base = 512;
inline constexpr int tiles_in_reach = 1024;

constexpr int tile_base(int first_slot) { return first_slot / tiles_per_base; }

// The index by which a background knows the first of its slots.
constexpr int first_tile_index(int first_slot, bool deep) { return first_slot % tiles_per_base >> (deep ? 1 : 0); }

inline platform::VideoWord* tile_slot(const format::MapLayer& layer, size_t slot) {
    return platform::vram().data() + layer.first_slot * words_per_tile + slot * layer.words_per_tile();
}

}  // namespace cw::video
