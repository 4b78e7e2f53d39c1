// One tag of a line's markup: [name], [/name], [/] or [name key=value/].
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/import/yarn/scanner.hpp"

namespace cw::tool::yarn {

struct Tag {
    enum class Shape { opening, closing, self_closing };
    struct Property {
        std::string key;
        std::string_view value;  // without its quotes, and still escaped
    };

    // [pause=500] has a property called "pause".
    std::optional<std::string_view> find(std::string_view key) const;

    Shape shape = Shape::opening;
    std::string name;  // in lower case
    std::vector<Property> properties;
    Place place;
};

// Throws SyntaxError.
Tag parse_markup_tag(Scanner& scanner);

}  // namespace cw::tool::yarn
