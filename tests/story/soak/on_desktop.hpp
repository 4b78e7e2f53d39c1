#pragma once

#include "tests/story/soak/handheld.hpp"

namespace cw::test::soak {

// As CARTWRIGHT_BUTTONS has them.
std::string buttons_text(const Life& life);

// Plays the handheld's life on a desktop build of its game. Throws unless that ends well, and with the same SRAM and
// picture, which shows that it has been to the same places.
void require_the_same_on_desktop(Handheld& handheld, const std::filesystem::path& program);

}  // namespace cw::test::soak
