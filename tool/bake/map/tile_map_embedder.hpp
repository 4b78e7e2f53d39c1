#pragma once

#include <span>
#include <string_view>
#include <unordered_map>

#include "engine/format/tile_map.hpp"
#include "tool/bake/record_writer.hpp"

namespace cw::tool {

// Copies maps into a cartridge. Layers with the same tiles share them, which saves ROM, and loading them on a warp.
class TileMapEmbedder {
public:
    explicit TileMapEmbedder(RecordWriter& writer) : writer_(writer) {}

    const format::TileMap* embed(const Baked<format::TileMap>& map);

private:
    RecordWriter& writer_;
    std::unordered_map<std::string_view, std::span<const uint32_t>> tiles_;  // by their bytes in the writer
};

}  // namespace cw::tool
