#include "tool/import/tiled/properties.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "tool/support/spelling.hpp"

namespace cw::tool::tiled {

std::optional<bool> parse_boolean(std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    return std::nullopt;
}

std::optional<double> parse_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    double result = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), result);
    if (error != std::errc() || stop != text.end() || !std::isfinite(result)) return std::nullopt;
    return result;
}

}  // namespace cw::tool::tiled
