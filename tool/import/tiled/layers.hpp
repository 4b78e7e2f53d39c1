#pragma once

#include "tool/import/tiled/reader.hpp"

namespace cw::tool::tiled {

// Fills in the layers and tiles of a map whose size and grid are known. An infinite one gets its true size here.
void read_layers(const Element& element, Map& map, Reader& reader);

}  // namespace cw::tool::tiled
