#include "tool/project/script/number_style.hpp"

#include <algorithm>

#include "tool/support/text.hpp"

namespace cw::tool::yarn {
namespace {

using format::NumberStyle;

// A letter and a digit: F2.
std::optional<NumberStyle> read_standard_style(char letter, std::string_view digit) {
    if (digit.size() > 1 || (!digit.empty() && !is_digit(digit[0]))) return std::nullopt;
    const auto count = static_cast<uint8_t>(digit.empty() ? (letter == 'd' ? 1 : 2) : digit[0] - '0');
    if (letter == 'd') return NumberStyle{.least_digits = std::max<uint8_t>(count, 1)};
    return NumberStyle{.least_decimals = count, .most_decimals = count, .groups_thousands = letter != 'f'};
}

// A picture of the number: #,##0.0#
std::optional<NumberStyle> read_custom_style(std::string_view picture) {
    const std::string_view whole = picture.substr(0, picture.find('.'));
    const std::string_view fraction = picture.substr(std::min(whole.size() + 1, picture.size()));
    const size_t least_digits = std::ranges::count(whole, '0');
    if (whole.find_first_not_of("0#,") != std::string_view::npos ||
        fraction.find_first_not_of("0#") != std::string_view::npos || picture.empty() ||
        std::max(least_digits, fraction.size()) > NumberStyle::most_digits) {
        return std::nullopt;
    }
    return NumberStyle{static_cast<uint8_t>(least_digits), static_cast<uint8_t>(fraction.rfind('0') + 1),
                       static_cast<uint8_t>(fraction.size()), whole.find(',') != std::string_view::npos};
}

bool read_style(std::string_view text, FormatPattern& pattern) {
    const char letter = text.empty() ? ' ' : static_cast<char>(text[0] | 0x20);
    pattern.is_percentage = letter == 'p' || text.ends_with('%');
    if (pattern.is_percentage) pattern.after = "%";
    if (text.ends_with('%')) text.remove_suffix(1);
    const bool is_standard = std::string_view("dfnp").find(letter) != std::string_view::npos;
    pattern.style = is_standard ? read_standard_style(letter, text.substr(1)) : read_custom_style(text);
    return pattern.style.has_value();
}

}  // namespace

std::optional<FormatPattern> read_format_pattern(std::string_view text) {
    FormatPattern pattern;
    bool has_value = false;
    while (!text.empty()) {
        const bool is_doubled = text.starts_with("{{") || text.starts_with("}}");
        if (is_doubled || (text[0] != '{' && text[0] != '}')) {
            (has_value ? pattern.after : pattern.before) += text[0];
            text.remove_prefix(is_doubled ? 2 : 1);
            continue;
        }
        const size_t end = text.find('}');
        if (has_value || end == std::string_view::npos) return std::nullopt;
        if (!text.starts_with("{0}") && !(text.starts_with("{0:") && read_style(text.substr(3, end - 3), pattern)))
            return std::nullopt;
        has_value = true;
        text.remove_prefix(end + 1);
    }
    return has_value ? std::optional(pattern) : std::nullopt;
}

}  // namespace cw::tool::yarn
