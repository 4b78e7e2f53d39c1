#include "tool/bake/text/used_characters.hpp"

#include <fmt/core.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "tool/import/font/prepare_text.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

// The character itself, if the source has it in that form.
Place place_of_character(char32_t code, Place text) {
    if (text.file == nullptr || text.offset == Place::no_offset) return text;
    const std::string_view rest = text.file->text().substr(text.offset);
    const std::string bytes = utf8_of(code);
    const size_t found = rest.substr(0, rest.find('\n', text.length)).find(bytes);
    return found == std::string_view::npos ? text : text.file->at(text.offset + found, bytes.size());
}

// One message for a text, however many characters it lacks.
void report_missing(std::vector<Placed<char32_t>> missing, std::string_view fix, Diagnostics& diagnostics) {
    std::ranges::stable_sort(missing, {}, [](const Placed<char32_t>& one) { return one.place.offset; });
    std::vector<std::string> others;
    for (const auto& other : std::span(missing).subspan(1)) others.push_back(utf8_of(other.value));
    diagnostics.error(
        missing[0].place,
        fmt::format("there is no glyph for \"{}\" (U+{:04X}){}{}", utf8_of(missing[0].value),
                    uint32_t{missing[0].value}, others.empty() ? "" : ", nor for ", list_names(others, "or")),
        std::string(fix));
}

}  // namespace

std::string utf8_of(char32_t code) {
    std::string text;
    return icu::UnicodeString(static_cast<UChar32>(code)).toUTF8String(text);
}

UsedCharacters::UsedCharacters(const TextSettings& settings, std::span<const ShownText> texts) {
    for (char32_t i = 0; i < format::ascii_glyphs; ++i) first_use_[format::first_ascii_glyph + i] = {};
    for (const auto& [text, place] : texts) add(text, place);
    add(prepare_text(settings.characters.value), settings.characters.place);
}

void UsedCharacters::add(std::string_view text, Place place) {
    while (!text.empty()) {
        const char byte = text.front();
        const char32_t code = format::take_piece(text).code;
        if ((byte & 0x80) != 0) first_use_.try_emplace(code, place);
    }
}

void UsedCharacters::bake_each(const std::function<bool(char32_t)>& bake, std::string_view fix,
                               Diagnostics& diagnostics) const {
    std::map<std::pair<const SourceFile*, uint32_t>, std::vector<Placed<char32_t>>> missing_by_text;
    for (const auto& [code, text] : first_use_) {
        if (!bake(code)) missing_by_text[{text.file, text.offset}].push_back({code, place_of_character(code, text)});
    }
    for (const auto& [text, missing] : missing_by_text) report_missing(missing, fix, diagnostics);
}

}  // namespace cw::tool
