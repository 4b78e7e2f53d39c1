#pragma once

#include "engine/format/cartridge.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

// It comes after the story, whose terrain it shares where it can.
void bake_walls(const Project& project, format::Cartridge& cartridge, RecordWriter& writer);

}  // namespace cw::tool
