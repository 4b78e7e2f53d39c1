#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace cw::tool {

// What ties a debug file to the cartridge of its own build.
std::string cartridge_digest(std::span<const std::byte> cartridge);

}  // namespace cw::tool
