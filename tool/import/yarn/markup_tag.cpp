#include "tool/import/yarn/markup_tag.hpp"

#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {
namespace {

constexpr const char* how_to_show_a_bracket = "a [ starts markup: write \\[ to show one";

std::string_view parse_property_value(Scanner& scanner) {
    scanner.skip_spaces();
    if (!scanner.take("\"")) {
        // Spreadsheets put these in place of what was typed.
        for (const std::string_view quote : {"“", "”", "„", "‘", "’", "‚", "«", "»", "'"}) {
            if (scanner.sees(quote)) scanner.fail_expecting("a value after the =", "use straight quotes: \"");
        }
        const std::string_view value = scanner.take_until(" /]");
        if (value.empty()) scanner.fail_expecting("a value after the =");
        return value;
    }
    const char* first = scanner.take_until("\"\\").data();
    while (scanner.take("\\")) {
        if (!scanner.take("\"")) scanner.take("\\");
        scanner.take_until("\"\\");
    }
    const std::string_view value(first, scanner.take_until("\"").end());
    if (!scanner.take("\"")) scanner.fail_expecting("\" to end the text in this markup");
    return value;
}

std::string_view take_markup_name(Scanner& scanner) {
    scanner.skip_spaces();
    const std::string_view name = scanner.take_until(" =/[]\"{\\");
    scanner.skip_spaces();
    return name;
}

}  // namespace

std::optional<std::string_view> Tag::find(std::string_view key) const {
    for (const Property& property : properties) {
        if (lower_case(property.key) == key) return property.value;
    }
    return std::nullopt;
}

Tag parse_markup_tag(Scanner& scanner) {
    Tag tag;
    const size_t start = scanner.offset();
    if (scanner.sees("[[")) {
        throw SyntaxError{scanner.place_at(start, 2), "[[ starts a link of Yarn 1, which later versions do not have",
                          "write an option with ->, and <<jump Node>> under it"};
    }
    scanner.take("[");
    scanner.skip_spaces();
    if (scanner.take("/")) tag.shape = Tag::Shape::closing;
    tag.name = lower_case(take_markup_name(scanner));
    if (tag.shape != Tag::Shape::closing) {
        if (tag.name.empty()) scanner.fail_expecting("the name of some markup", how_to_show_a_bracket);
        if (scanner.take("=")) tag.properties.push_back({tag.name, parse_property_value(scanner)});
        for (std::string_view key; !(key = take_markup_name(scanner)).empty();) {
            scanner.expect("=", "= and a value in this markup", how_to_show_a_bracket);
            tag.properties.push_back({std::string(key), parse_property_value(scanner)});
        }
        if (scanner.take("/")) tag.shape = Tag::Shape::self_closing;
    }
    scanner.expect("]", "] to end this markup", how_to_show_a_bracket);
    tag.place = scanner.place_from(start);
    return tag;
}

}  // namespace cw::tool::yarn
