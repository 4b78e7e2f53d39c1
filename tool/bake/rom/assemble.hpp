#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "tool/bake/rom/runtime.hpp"

namespace cw::tool {

// The runtime with the game's title and code in its header, and the cartridge behind it. Throws CartridgeFull.
std::vector<std::byte> assemble_rom(const Runtime& runtime, std::span<const std::byte> cartridge,
                                    std::string_view title, std::string_view code);

}  // namespace cw::tool
