#include "tool/import/yarn/parser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/yarn/body_parser.hpp"
#include "tool/import/yarn/expression_parser.hpp"
#include "tool/import/yarn/line_parser.hpp"

namespace cw::tool::yarn {
namespace {

// False at the end of the file.
bool skip_empty_lines(Scanner& scanner) {
    for (scanner.skip_spaces(); scanner.at_comment_or_line_end() && !scanner.at_end(); scanner.skip_spaces()) {
        scanner.skip_line();
    }
    return !scanner.at_end();
}

void expect_line_end(Scanner& scanner, std::string fix = {}) {
    scanner.skip_spaces();
    if (!scanner.at_comment_or_line_end()) scanner.fail_expecting("the end of the line", std::move(fix));
}

Guard parse_when(Scanner& scanner) {
    if (scanner.take_keyword("always")) return {};
    if (scanner.take_keyword("once")) return parse_once(scanner);
    if (scanner.at_comment_or_line_end()) scanner.fail_expecting("a condition", "write a test, always or once");
    return {.test = parse_expression(scanner)};
}

void parse_header(Scanner& scanner, Node& node) {
    const size_t start = scanner.offset();
    const std::string_view key = scanner.take_identifier();
    scanner.skip_spaces();
    if (key.empty() || !scanner.take(":")) {
        scanner.take_rest_of_line();
        throw SyntaxError{scanner.place_from(start), "this line is outside any node",
                          "a node is `title: Name`, then ---, then its lines, then ==="};
    }
    scanner.skip_spaces();
    if (key == "title") {
        if (!node.title.value.empty())
            throw SyntaxError{scanner.place_at(start, key.size()), "this node has a title already",
                              "is a --- missing?"};
        node.title = scanner.expect_identifier("the node's name");
        return expect_line_end(scanner, "a node's name is letters, digits and _");
    }
    if (key == "when") {
        Guard& guard = node.when.emplace_back();
        guard = parse_when(scanner);
        return expect_line_end(scanner);
    }
    const size_t value_start = scanner.offset();
    const std::string_view rest = scanner.take_rest_of_line();
    const std::string_view value = trimmed(rest.substr(0, rest.find("//")));
    const Place place = scanner.place_at(value_start, value.size());
    if (key == "subtitle") node.subtitle = {std::string(value), place};
    if (key != "tracking") return;
    if (value != "always" && value != "never") throw SyntaxError{place, "tracking is either always or never"};
    node.tracking = value == "always" ? Node::Tracking::always : Node::Tracking::never;
}

// False if the rest of the file cannot be made sense of.
bool parse_node(Scanner& scanner, Script& script, Diagnostics& diagnostics) {
    Node node;
    const Place start = scanner.place_at(scanner.offset(), 1);
    bool headers_are_sound = true;
    while (skip_empty_lines(scanner) && !scanner.sees("---")) {
        if (scanner.take("===")) break;
        headers_are_sound &= attempt(scanner, diagnostics, [&] { parse_header(scanner, node); });
    }
    const Place place = node.title.value.empty() ? start : node.title.place;
    bool goes_on = true;
    if (scanner.take("---")) {
        if (node.title.value.empty() && headers_are_sound)
            diagnostics.error(place, "this node has no title", "put `title: Name` above its ---");
        attempt(scanner, diagnostics,
                [&] { expect_line_end(scanner, "a node's lines start after exactly three dashes"); });
        goes_on = parse_body(scanner, node.body, script, diagnostics);
        if (goes_on && !scanner.take("==="))
            diagnostics.error(place, "this node has no end", "put === below its last line");
    } else if (headers_are_sound || !node.title.value.empty()) {
        diagnostics.error(place, "this node has no body", "put --- below its headers, then its lines, then ===");
    }
    if (!node.title.value.empty()) script.nodes.push_back(std::move(node));
    return goes_on;
}

}  // namespace

bool check_for_control_characters(std::string_view text, Place place, Diagnostics& diagnostics) {
    const auto* found =
        std::ranges::find_if(text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; });
    if (found == text.end()) return true;
    diagnostics.error(Scanner(text, place).place_at(found - text.begin(), 1),
                      fmt::format("there is an invisible control character here, U+{:04X}", int{*found}), "delete it");
    return false;
}

Script parse_script(const SourceFile& file, Diagnostics& diagnostics) {
    Script script;
    if (!check_for_control_characters(file.text(), file.at(0), diagnostics)) return script;
    Scanner scanner(file);
    while (skip_empty_lines(scanner) && scanner.sees("#")) scanner.skip_line();
    while (skip_empty_lines(scanner) && parse_node(scanner, script, diagnostics)) {
    }
    return script;
}

Expression parse_condition(const Placed<std::string>& text, Diagnostics& diagnostics) {
    std::string one_line = text.value;
    std::ranges::replace_if(one_line, [](unsigned char c) { return c < ' '; }, ' ');
    Scanner scanner(one_line, text.place);
    Expression condition{.place = text.place};
    attempt(scanner, diagnostics, [&] {
        if (scanner.sees("<<")) scanner.fail_expecting("a condition", "write only the test, such as $door_open");
        Expression read = parse_expression(scanner);
        if (!scanner.at_comment_or_line_end()) scanner.fail_expecting("an operator or the end of the condition");
        condition = std::move(read);
    });
    return condition;
}

}  // namespace cw::tool::yarn
