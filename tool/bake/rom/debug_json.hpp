#pragma once

#include <cstdint>
#include <string>

#include "tool/bake/bake_cartridge.hpp"

namespace cw::tool {

// They are most of a large game's file, and only PocketJS's tools read them.
enum class DebugTexts : bool { listed, left_out };

// The author's names for what a running game shows in its debug block. docs/architecture.md has the keys.
std::string make_debug_json(const Project& project, const BakedCartridge& baked, uint32_t cartridge_address,
                            DebugTexts lines);

}  // namespace cw::tool
