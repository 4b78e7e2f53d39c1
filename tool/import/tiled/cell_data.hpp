#pragma once

#include "tool/import/tiled/reader.hpp"

namespace cw::tool::tiled {

// The global tile ids in `holder`, which is `data` itself or one of its chunks. Empty after a fault.
std::vector<uint32_t> read_gids(const Element& data, const Element& holder, int width, int height, Reader& reader);

// Nothing after a fault.
std::optional<std::string> read_base64(const Element& holder, Reader& reader);

}  // namespace cw::tool::tiled
