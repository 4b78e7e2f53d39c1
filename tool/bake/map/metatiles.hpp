#pragma once

#include <cstdint>
#include <span>

#include "engine/format/tile_map.hpp"
#include "tool/bake/map/grid.hpp"
#include "tool/bake/record_writer.hpp"

namespace cw::tool::maps {

// Stores a grid of blocks in the layer, in a size of metatile that takes little ROM. `block_words` has each
// block in the layer's form.
void write_metatiles(const Grid& blocks, std::span<const uint32_t> block_words, format::MapLayer& layer,
                     RecordWriter& writer);

}  // namespace cw::tool::maps
