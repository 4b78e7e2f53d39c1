#pragma once

#include <string>

#include "tool/bake/bake_cartridge.hpp"
#include "tool/bake/rom/runtime.hpp"

namespace cw::tool {

// How much of each budget the game uses, a line each.
std::string budget_report(const Project& project, const BakedCartridge& baked, const Runtime& runtime);

// What the cartridge asks of the EWRAM that the runtime leaves free.
size_t ewram_for_cartridge(const format::Cartridge& cartridge);

}  // namespace cw::tool
