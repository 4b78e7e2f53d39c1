#pragma once

#include <span>
#include <string>

#include "tool/bake/cpp/names.hpp"

namespace cw::tool {

// The text of assets.hpp. Two names that C++ would spell alike are reported.
std::string make_asset_header(std::span<const CppName> names, Diagnostics& diagnostics);

}  // namespace cw::tool
