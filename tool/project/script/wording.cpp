#include "tool/project/script/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/font/prepare_text.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::yarn {
namespace {

// Tags of Unity's TextMesh Pro, which scripts from there are full of.
constexpr std::array rich_text_tags{"b",    "i",     "u",     "s",    "br",   "color", "size", "sprite", "style",
                                    "font", "align", "alpha", "mark", "link", "sub",   "sup",  "shake",  "wave"};

void warn_of_rich_text(std::string_view text, Place place, Diagnostics& diagnostics) {
    for (size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        constexpr size_t reach = 80;
        const std::string_view tag = text.substr(at + 1, reach);
        const std::string name = lower_case(tag.substr(0, tag.find_first_of("=> ")));
        if (tag.find('>') == std::string_view::npos || std::ranges::find(rich_text_tags, name) == rich_text_tags.end())
            continue;
        return diagnostics.warning(place,
                                   fmt::format("<{}> is another engine's rich text, and is shown as it stands", name),
                                   name == "color" ? "write [color=red]...[/color]" : "delete it");
    }
}

void warn_of_sentence_as_speaker(const Wording& wording, Place place, Diagnostics& diagnostics) {
    const std::string speaker = plain_text(wording.speaker);
    if (speaker.find(' ') == std::string::npos) return;
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    const bool ends_small = is_small(speaker[speaker.rfind(' ') + 1]);
    const bool runs_on = is_small(plain_text(wording.text)[0]);
    const auto words = std::ranges::count(speaker, ' ') + 1;
    const bool is_sentence =
        words > 5 || (ends_small && (words > 2 || runs_on)) || speaker.find_first_of("!\"") != std::string::npos;
    if (!is_sentence) return;
    diagnostics.warning(place, fmt::format("the colon makes \"{}\" the name of a speaker", speaker),
                        "if it is part of the sentence, write \\:");
}

// The cases of an enum are numbers, unless they are given texts.
void warn_of_keys_that_never_fit(const Piece& choice, Type type, Place place, Diagnostics& diagnostics) {
    for (const Piece::Variant& variant : choice.variants) {
        const std::string key = lower_case(variant.key);
        if (key == "other") continue;
        if (type == Type::number && !is_digit(key.back())) {
            return diagnostics.warning(
                place, fmt::format("[select] chooses by a number, which is never {}", variant.key),
                fmt::format("give an enum's cases texts, as in <<case {0} = \"{0}\">>", variant.key));
        }
        if (type == Type::boolean && key != "true" && key != "false") {
            return diagnostics.warning(place, fmt::format("[select] chooses by a bool, which is never {}", variant.key),
                                       "name the texts true and false");
        }
    }
}

}  // namespace

Placed<Wording> WordingReader::read(std::string_view text, Place place, const Line& line, Speaker speaker) {
    Wording wording = parse_markup(text, line.values.size(), speaker, place, diagnostics_);
    warn_of_rich_text(text, place, diagnostics_);
    warn_of_sentence_as_speaker(wording, place, diagnostics_);
    settle(wording.speaker, line, place);
    settle(wording.text, line, place);
    return {std::move(wording), place};
}

void WordingReader::settle(std::vector<Piece>& pieces, const Line& line, Place place) {
    for (Piece& piece : pieces) {
        if (piece.kind == Piece::Kind::text) piece.text = prepare_text(piece.text);
        if (piece.variants.empty()) continue;
        for (Piece::Variant& variant : piece.variants) {
            if (piece.kind != Piece::Kind::select || lower_case(variant.key) == "other")
                variant.key = lower_case(variant.key);
            settle(variant.pieces, line, place);
        }
        std::ranges::stable_partition(piece.variants,
                                      [](const Piece::Variant& variant) { return variant.key != "other"; });
        const Type type = line.values[piece.value].type;
        if (piece.kind == Piece::Kind::select) {
            warn_of_keys_that_never_fit(piece, type, place, diagnostics_);
            // A value that none of the texts is for is shown as itself.
            if (piece.variants.back().key != "other")
                piece.variants.push_back({"other", {{.kind = Piece::Kind::value, .value = piece.value}}});
            continue;
        }
        if (type == Type::boolean || type == Type::string)
            diagnostics_.error(place, "[plural] and [ordinal] choose by a number", "use [select] for other values");
        check_forms(piece, place);
    }
}

void WordingReader::check_forms(const Piece& choice, Place place) {
    const bool is_ordinal = choice.kind == Piece::Kind::ordinal;
    for (const Piece::Variant& variant : choice.variants) {
        if (std::ranges::find(plural_form_names, variant.key) != plural_form_names.end()) continue;
        return diagnostics_.error(
            place, fmt::format("there is no plural form called {}", variant.key),
            did_you_mean(variant.key, plural_form_names, "they are " + list_names(plural_form_names)));
    }
    std::vector<std::string_view> missing = needed_forms(is_ordinal ? Counting::ordinal : Counting::cardinal);
    for (const Piece::Variant& variant : choice.variants) std::erase(missing, variant.key);
    if (missing.empty()) return;
    const std::string message = fmt::format("in the language {}, [{}] also needs {}", language_,
                                            is_ordinal ? "ordinal" : "plural", list_names(missing));
    if (choice.variants.back().key == "other") return diagnostics_.warning(place, message, "meanwhile, other is shown");
    diagnostics_.error(place, message, fmt::format("add {}=\"...\"", missing[0]));
}

const std::vector<std::string_view>& WordingReader::needed_forms(Counting counting) {
    const auto index = static_cast<size_t>(counting);
    std::call_once(forms_are_known_[index], [&] {
        const format::PluralRule rule = plural_rule_of(language_, counting);
        for (size_t form = 0; form < plural_form_names.size(); ++form) {
            if (std::ranges::count(std::span(rule.forms).first(1000), static_cast<format::PluralForm>(form)) > 0)
                needed_forms_[index].push_back(plural_form_names[form]);
        }
    });
    return needed_forms_[index];
}

}  // namespace cw::tool::yarn
