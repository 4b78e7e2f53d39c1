#include "tool/project/letters.hpp"

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

icu::UnicodeString for_icu(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

}  // namespace

std::string without_accents(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    constexpr char16_t first_accent = 0x300;
    constexpr char16_t last_accent = 0x36F;
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString parts = icu::Normalizer2::getNFDInstance(status)->normalize(for_icu(text), status);
    for (int32_t at = parts.length(); at-- > 0;) {
        if (parts[at] >= first_accent && parts[at] <= last_accent) parts.remove(at, 1);
    }
    std::string result;
    return composed(parts.toUTF8String(result));
}

std::string without_case(std::string_view text) {
    std::string result;
    return is_ascii(text) ? lower_case(text) : for_icu(text).foldCase().toUTF8String(result);
}

}  // namespace cw::tool
