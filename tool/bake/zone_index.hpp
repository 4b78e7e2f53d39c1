#pragma once

#include <span>
#include <string>

#include "engine/format/story.hpp"
#include "tool/bake/record_writer.hpp"

namespace cw::tool {

// Fills the index of a level that has its size and zones. `names` are by NameId.
void index_zones(format::Level& level, std::span<const std::string> names, RecordWriter& writer);

}  // namespace cw::tool
