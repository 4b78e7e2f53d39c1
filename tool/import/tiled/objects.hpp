#pragma once

#include "tool/import/tiled/reader.hpp"

namespace cw::tool::tiled {

// An object whose tile has not been looked up yet. Only a map does that, so no file can come to need itself.
struct PendingObject {
    Object object;
    Placed<uint32_t> gid;
    // Where the tile comes from a template, `gid` counts from 1 in this tileset and not in the map's.
    Placed<std::string> tileset;
};

// Reads an object and merges its template into it.
PendingObject read_object(const Element& element, Reader& reader);

// Gives a tile object what it inherits from its tile.
void inherit_from_tile(Object& object, const Tile& tile, Reader& reader);

}  // namespace cw::tool::tiled
