#pragma once

#include <algorithm>
#include <string>

namespace cw::tool {

// With a space for each control character but the line feed, since they could drive the terminal. A tab would shift
// the marks under an excerpt.
inline std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, ' ');
    return text;
}

}  // namespace cw::tool
