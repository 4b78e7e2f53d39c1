// Small questions about UTF-8 text, which no locale may change.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cw::tool {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

// Most names are, and then ICU's data need not be touched.
bool is_ascii(std::string_view text);

// Without the spaces, tabs and line ends at both its ends, or at the last.
std::string_view trimmed(std::string_view text);
std::string_view trimmed_at_end(std::string_view text);

// Joins accents to their letters (NFC), as a file's name may have them apart where the same name in a script has not.
std::string composed(std::string_view text);

// The very same bytes.
template <class T, size_t Extent>
std::string_view as_text(std::span<T, Extent> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

}  // namespace cw::tool
