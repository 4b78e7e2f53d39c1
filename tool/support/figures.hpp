// Numbers as a message gives them.
#pragma once

#include <fmt/core.h>

#include <string>

namespace cw::tool {

// 280896 is "280,896".
inline std::string grouped(int64_t number) {
    std::string digits = std::to_string(number);
    for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

inline std::string percent(int64_t part, int64_t whole) {
    return fmt::format("{:.1f}%", whole == 0 ? 0.0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

inline std::string counted(int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace cw::tool
