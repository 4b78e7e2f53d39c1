#include "tool/bake/rom/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace cw::tool {

std::string cartridge_digest(std::span<const std::byte> cartridge) {
    return fmt::format("{:016x}", XXH3_64bits(cartridge.data(), cartridge.size()));
}

}  // namespace cw::tool
