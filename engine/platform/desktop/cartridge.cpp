// A file to itself, so that a test can link the engine with a cartridge_data() of its own.
#include "engine/platform/platform.hpp"

// Weak, since not every game has a cartridge.
extern "C" [[gnu::weak]] const std::byte cw_cartridge[];

namespace cw::platform {

const std::byte* cartridge_data() {
    if (cw_cartridge == nullptr) fail("this program has no cartridge: give cartwright_add_game a PROJECT");
    return cw_cartridge;
}

}  // namespace cw::platform
