// Turns what an author drew into what the backgrounds show. docs/maps.md describes the method and its limits.
// Threads may call these at the same time. After an error they give an empty map.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/format/tile_map.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/import/tiled/map.hpp"
#include "tool/support/diagnostics.hpp"
#include "tool/support/image.hpp"

namespace cw::tool {

struct TileMapCost {
    int backgrounds = 0;
    int tiles = 0;        // distinct ones of 8x8 pixels
    int video_tiles = 0;  // what the worst screen takes of video::map_tiles; a tile of 8 bits a pixel takes two
    int colours = 0;
    int palettes = 0;  // of video::map_palette_banks
    bool streamed = false;
    size_t rom_bytes = 0;
};

struct BakedTileMap {
    Baked<format::TileMap> record;
    std::vector<Placed<std::string>> conditions;  // each `when`, at the index that TileMapView::set_condition takes
    TileMapCost cost;
};

BakedTileMap bake_tile_map(const tiled::Map& map, Diagnostics& diagnostics);

// Any picture, on a black backdrop.
BakedTileMap bake_picture(const Image& image, Place place, Diagnostics& diagnostics);

// One background that is already in the hardware's form. Around it lies tile 0.
struct ReadyBackground {
    std::span<const uint16_t> palette;  // from the backdrop on; the panel's bank is left out
    std::span<const uint32_t> tiles;    // up to 1,024, of 4 bits a pixel
    int columns = 0;
    int rows = 0;
    std::span<const uint16_t> entries;  // row by row: tile, flips and a bank below the panel's
};

BakedTileMap bake_ready_background(const ReadyBackground& background);

}  // namespace cw::tool
