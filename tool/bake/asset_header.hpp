#pragma once

#include <string>

#include "tool/project/project.hpp"

namespace cw::tool {

// A C++ header with a typed constant for each asset. Two names that C++ would spell alike are reported.
std::string make_asset_header(const Project& project, Diagnostics& diagnostics);

}  // namespace cw::tool
