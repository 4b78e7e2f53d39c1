#pragma once

#include "tool/import/pjgb/bytes.hpp"

namespace cw::tool::pjgb {

// Follows every way through each script. The cartridge's maps and texts must have been read. Throws Fault.
std::vector<Script> read_scripts(const Bytes& code, const Bytes& starts, const Cartridge& cartridge);

}  // namespace cw::tool::pjgb
