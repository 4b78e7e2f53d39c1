#include "tool/support/text.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>

namespace cw::tool {

constexpr std::string_view blanks = " \t\r\n";

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string_view trimmed(std::string_view text) {
    return trimmed_at_end(text.substr(std::min(text.find_first_not_of(blanks), text.size())));
}

std::string_view trimmed_at_end(std::string_view text) { return text.substr(0, text.find_last_not_of(blanks) + 1); }

std::string composed(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    UErrorCode status = U_ZERO_ERROR;
    icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, {text.data(), static_cast<int32_t>(text.size())}, sink,
                                                            nullptr, status);
    return result;
}

}  // namespace cw::tool
