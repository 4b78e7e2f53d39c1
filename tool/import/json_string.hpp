#pragma once

#include <string>
#include <string_view>

namespace cw::tool {

// In its quotes.
std::string json_string(std::string_view text);

}  // namespace cw::tool
