#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/support/source.hpp"

namespace cw::tool::tiled {

// Nothing, unless the text is "true" or "false" in any letter case, or 1 or 0.
std::optional<bool> parse_boolean(std::string_view text);
std::optional<double> parse_number(std::string_view text);

enum class PropertyType { string, integer, real, boolean, colour, file, object, members, list };

// A custom property. Authors often pick the wrong type, so the value is kept as text and read as whatever is needed.
struct Property {
    Placed<std::string> name;  // empty for an item of a list
    PropertyType type = PropertyType::string;
    // As in TMX: "true", "1.5", "#ff102030", an object's id (0 for none). Its place is the text inside the quotes.
    Placed<std::string> value;
    std::vector<Property> members;  // of a class or a list

    std::optional<bool> boolean() const { return parse_boolean(value.value); }
    std::optional<double> number() const { return parse_number(value.value); }
};

// Each name is there once.
using Properties = std::vector<Property>;

}  // namespace cw::tool::tiled
