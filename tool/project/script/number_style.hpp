// The first argument of Yarn's `format`, which follows .NET's composite formats.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/format/bytecode.hpp"

namespace cw::tool::yarn {

struct FormatPattern {
    std::string before;
    std::string after;
    std::optional<format::NumberStyle> style;
    bool is_percentage = false;
};

// Nothing unless it holds one {0}, with no style or with one that the engine has.
std::optional<FormatPattern> read_format_pattern(std::string_view text);

}  // namespace cw::tool::yarn
