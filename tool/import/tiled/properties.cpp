#include "tool/import/tiled/properties.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "tool/support/spelling.hpp"

namespace cw::tool::tiled {

std::optional<bool> Property::boolean() const {
    const std::string word = lower_case(value.value);
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    return std::nullopt;
}

std::optional<double> Property::number() const {
    const char* end = value.value.data() + value.value.size();
    double result = 0;
    const auto [stop, error] = std::from_chars(value.value.data(), end, result);
    if (error != std::errc() || stop != end || !std::isfinite(result)) return std::nullopt;
    return result;
}

const Property* find_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find_if(properties, [&](const Property& one) { return one.name.value == name; });
    return found == properties.end() ? nullptr : &*found;
}

}  // namespace cw::tool::tiled
