#pragma once

#include <cstdint>
#include <string>

#include "tool/bake/bake_cartridge.hpp"

namespace cw::tool {

// The author's names for what a running game shows in its debug block. docs/architecture.md has the keys.
std::string make_debug_json(const Project& project, const BakedCartridge& baked, uint32_t cartridge_address);

}  // namespace cw::tool
