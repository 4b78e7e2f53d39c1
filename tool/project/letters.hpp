// Names in any alphabet, made fit for comparing or for places that take only ASCII.
#pragma once

#include <string>
#include <string_view>

namespace cw::tool {

// "Ángel" becomes "Angel". Letters of their own, such as ß and ø, stay.
std::string without_accents(std::string_view text);
// "Ángel" becomes "ángel".
std::string without_case(std::string_view text);

}  // namespace cw::tool
