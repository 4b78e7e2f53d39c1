#pragma once

#include <string>

#include "tool/support/source.hpp"

namespace cw::tool::yarn {

struct LineSource {
    std::string text;  // as written, with {0} for its first value
    Place place;       // none in a PocketJS cartridge
    bool is_option = false;
};

}  // namespace cw::tool::yarn
