#include "tool/import/font/charset.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>
#include <string>

#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

struct KnownCharset {
    std::string_view registry;
    const char* converter;
    int bytes;
    bool is_euc;
};

constexpr std::array<KnownCharset, 6> known_charsets{{{"jisx0208", "EUC-JP", 2, true},
                                                      {"jisx0201", "Shift_JIS", 1, false},
                                                      {"gb2312", "GB2312", 2, true},
                                                      {"gbk", "GBK", 2, false},
                                                      {"ksc5601", "EUC-KR", 2, true},
                                                      {"big5", "Big5", 2, false}}};

}  // namespace

std::optional<Charset> Charset::find(std::string_view registry, std::string_view encoding) {
    Charset charset;
    const std::string family = lower_case(registry);
    std::string name = family == "microsoft" ? std::string(encoding) : family + "-" + std::string(encoding);
    for (const KnownCharset& known : known_charsets) {
        if (!family.starts_with(known.registry)) continue;
        name = known.converter;
        charset.bytes_ = known.bytes;
        charset.is_euc_ = known.is_euc && encoding != "1";
    }

    UErrorCode status = U_ZERO_ERROR;
    UConverter* converter = ucnv_open(name.c_str(), &status);
    if (U_FAILURE(status)) return std::nullopt;
    charset.converter_.reset(converter, [](UConverter* opened) { ucnv_close(opened); });
    // Fallbacks let both of the wave dashes and minus signs that people type find the one glyph.
    ucnv_setFallback(converter, 1);
    ucnv_setFromUCallBack(converter, UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    return charset;
}

std::optional<uint32_t> Charset::number_of(char32_t code) const {
    std::array<char, 8> bytes{};
    UErrorCode status = U_ZERO_ERROR;
    const int length = icu::UnicodeString(static_cast<UChar32>(code))
                           .extract(bytes.data(), bytes.size(), static_cast<UConverter*>(converter_.get()), status);
    if (U_FAILURE(status) || length != bytes_) return std::nullopt;

    uint32_t number = 0;
    for (int i = 0; i < length; ++i) number = number << 8 | static_cast<uint8_t>(bytes[i]);
    if (!is_euc_) return number;
    constexpr uint32_t first_of_main_set = 0xA1A1;
    return number >= first_of_main_set ? std::optional(number & 0x7F7F) : std::nullopt;
}

}  // namespace cw::tool
