#include "tool/project/script/locale.hpp"

#include <unicode/locid.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>
#include <unicode/stringoptions.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace cw::tool::yarn {
namespace {

icu::Locale locale_of(const std::string& language) { return icu::Locale::createCanonical(language.c_str()); }

// A number of the class, as script::plural_class() lays them out.
double sample_of(size_t plural_class) {
    const auto index = static_cast<int>(plural_class % 1000);
    if (plural_class < 2000) return static_cast<double>(plural_class);
    if (plural_class < 3000) return 1000.0 * (index == 0 ? 1000 : index);
    const int whole = index / 300;
    const int decimals = index / 100 % 3 + 1;
    const int scale = decimals == 1 ? 10 : decimals == 2 ? 100 : 1000;
    return (whole * scale + (decimals == 3 ? 100 : 0) + index % 100) / static_cast<double>(scale);
}

}  // namespace

std::optional<std::string> canonical_language(const std::string& code) {
    UErrorCode status = U_ZERO_ERROR;
    std::string tag = code;
    std::ranges::replace(tag, '_', '-');
    const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    tag = locale.toLanguageTag<std::string>(status);
    if (U_FAILURE(status) != 0 || *locale.getISO3Language() == 0) return std::nullopt;
    return tag;
}

std::string own_name_of(const std::string& language) {
    const icu::Locale locale = locale_of(language);
    icu::UnicodeString name;
    std::string utf8;
    locale.getDisplayName(locale, name).toTitle(nullptr, locale, U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_LOWERCASE);
    return name.toUTF8String(utf8);
}

format::PluralRule plural_rule_of(const std::string& language, Counting counting) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
        locale_of(language), counting == Counting::ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
    if (U_FAILURE(status) != 0) throw std::runtime_error("ICU has no plural rules for " + language);
    // Given a bare double, ICU gets the decimals of some wrong, such as those of 73.01.
    const auto as_written = icu::number::NumberFormatter::withLocale(icu::Locale::getRoot());
    format::PluralRule rule{};
    for (size_t index = 0; index < rule.forms.size(); ++index) {
        std::string name;
        rules->select(as_written.formatDouble(sample_of(index), status), status).toUTF8String(name);
        rule.forms[index] =
            static_cast<format::PluralForm>(std::ranges::find(plural_form_names, name) - plural_form_names.begin());
    }
    return rule;
}

}  // namespace cw::tool::yarn
