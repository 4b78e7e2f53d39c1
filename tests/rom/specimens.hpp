#pragma once

#include <string>

#include "tests/support/paths.hpp"

namespace cw::test {

// The ROM that was built from tests/rom/specimens/NAME.cpp.
inline std::filesystem::path specimen(const std::string& name) {
    return output_dir() / "tests/rom" / ("rom_" + name + ".gba");
}

}  // namespace cw::test
