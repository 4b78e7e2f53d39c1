#pragma once

#include <span>

#include "tool/import/tiled/reader.hpp"

namespace cw::tool::tiled {

Properties read_properties(const Element& owner, Reader& reader);

// Tiled 1.9 saved as `class` what the versions before and after it save as `type`.
Placed<std::string> read_class(const Element& owner);

// Adds those of `defaults` that `own` lacks, member by member for a class.
void inherit(Properties& own, std::span<const Property> defaults);

// What a copy takes in memory.
size_t bytes_in(const Properties& properties);

}  // namespace cw::tool::tiled
