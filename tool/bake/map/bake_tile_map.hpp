// Turns what an author drew into what the backgrounds show. docs/maps.md describes the method and its limits.
// Threads may call these at the same time. After an error they give an empty map.
#pragma once

#include <cstddef>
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

}  // namespace cw::tool
