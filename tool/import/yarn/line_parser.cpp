#include "tool/import/yarn/line_parser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/yarn/expression_parser.hpp"

namespace cw::tool::yarn {
namespace {

Expression parse_value_in_braces(Scanner& scanner, size_t earlier_values) {
    if (earlier_values == most_values_in_a_line) {
        throw SyntaxError{scanner.place_at(scanner.offset(), 1),
                          fmt::format("a line may hold {} values at most", most_values_in_a_line), "split the line"};
    }
    Expression value = parse_expression(scanner);
    scanner.expect("}", "} to end the value", "write \\{ to show a brace");
    return value;
}

void parse_escape(Scanner& scanner, std::string& text) {
    const char c = scanner.peek();
    const bool stays_escaped = std::string_view("\\{}[]:\"%").find(c) != std::string_view::npos;
    if (!stays_escaped && std::string_view("<>#/").find(c) == std::string_view::npos) {
        scanner.fail_expecting("one of \\ { } [ ] < > # / : after a backslash", "write \\\\ to show a backslash");
    }
    if (stays_escaped) text += '\\';
    text += c;
    scanner.go_to(scanner.offset() + 1);
}

void parse_text(Scanner& scanner, Line& line) {
    const size_t start = scanner.offset();
    for (;;) {
        line.text += scanner.take_until("\\{<#/");
        if (scanner.at_comment_or_line_end() || scanner.sees("#") || scanner.sees("<<")) break;
        if (scanner.take("\\")) {
            parse_escape(scanner, line.text);
        } else if (scanner.take("{")) {
            line.text += fmt::format("{{{}}}", line.values.size());
            const size_t brace = scanner.offset() - 1;
            line.values.push_back(parse_value_in_braces(scanner, line.values.size()));
            const std::string_view in_braces = scanner.text_from(brace);
            line.written_values.push_back(trimmed(in_braces.substr(1, in_braces.size() - 2)));
        } else {
            line.text += scanner.peek();
            scanner.go_to(scanner.offset() + 1);
        }
    }
    std::ranges::replace(line.text, '\t', ' ');
    line.text.erase(line.text.find_last_not_of(' ') + 1);
    line.place = scanner.place_from(start);
    if (line.text.empty())
        scanner.fail_expecting("the text of a line",
                               scanner.sees("#") ? "write \\# to show a #, or // for a comment" : "");
}

Placed<std::string> parse_tag(Scanner& scanner) {
    const size_t start = scanner.offset();
    scanner.take("#");
    scanner.skip_spaces();
    const std::string_view tag = scanner.take_until(" \t#$<");
    if (tag.empty()) scanner.fail_expecting("a tag after the #", "write \\# to show a #");
    return {std::string(tag), scanner.place_from(start)};
}

Guard parse_line_guard(Scanner& scanner) {
    Guard guard;
    scanner.skip_spaces();
    if (scanner.take_keyword("once")) {
        guard = parse_once(scanner);
    } else if (scanner.take_keyword("if")) {
        guard.test = parse_expression(scanner);
    } else {
        scanner.fail_expecting("if or once after a line's text", "put the command on a line of its own");
    }
    expect_command_end(scanner);
    return guard;
}

class WordSplitter {
public:
    void add(Expression part) {
        if (part.kind != Expression::Kind::word) return pieces_.push_back(std::move(part));
        for (size_t at = 0; at < part.text.size(); ++at) {
            const char c = part.text[at];
            const Place place = part.place.file->at(part.place.offset + at);
            if (!is_quoted_ && (c == ' ' || c == '\t')) {
                end_word();
                continue;
            }
            if (pieces_.empty() || pieces_.back().kind != Expression::Kind::word) {
                pieces_.push_back({.kind = Expression::Kind::word, .place = place});
            }
            Expression& word = pieces_.back();
            const std::string_view rest = std::string_view(part.text).substr(at);
            if (c == '"') {
                is_quoted_ = !is_quoted_;
                last_quote_ = place;
            } else {
                word.text += is_quoted_ && (rest.starts_with("\\\"") || rest.starts_with("\\\\")) ? part.text[++at] : c;
            }
            word.place.length = static_cast<uint32_t>(part.place.offset + at + 1 - word.place.offset);
        }
    }

    std::vector<Expression> finish(Diagnostics& diagnostics) {
        if (is_quoted_) diagnostics.error(last_quote_, "this quote is never closed");
        end_word();
        return std::move(words_);
    }

private:
    void end_word() {
        if (pieces_.empty()) return;
        Place place = pieces_.front().place;
        place.length = pieces_.back().place.offset + pieces_.back().place.length - place.offset;
        words_.push_back(
            pieces_.size() == 1
                ? std::move(pieces_[0])
                : Expression{.kind = Expression::Kind::joined, .place = place, .operands = std::move(pieces_)});
        pieces_.clear();
    }

    std::vector<Expression> words_;
    std::vector<Expression> pieces_;
    Place last_quote_;
    bool is_quoted_ = false;
};

}  // namespace

Line parse_line(Scanner& scanner) {
    Line line;
    parse_text(scanner, line);
    line.end = line.place.offset + line.place.length;
    for (; !scanner.at_comment_or_line_end(); scanner.skip_spaces()) {
        if (scanner.sees("#")) {
            line.tags.push_back(parse_tag(scanner));
        } else if (!line.guard.once && !line.guard.test && scanner.take("<<")) {
            line.guard = parse_line_guard(scanner);
        } else {
            scanner.fail_expecting("the end of the line", line.tags.empty()
                                                              ? "only tags may follow a line's condition"
                                                              : "a # starts a tag: write \\# to show one");
        }
        line.end = static_cast<uint32_t>(scanner.offset());
    }
    if (scanner.take("//")) line.comment = trimmed(scanner.take_rest_of_line());
    return line;
}

Command parse_command(Scanner& scanner) {
    Command command;
    size_t values = 0;
    const size_t start = scanner.offset();
    while (!scanner.sees(">>")) {
        if (scanner.at_line_end()) scanner.fail_expecting(">> to end the command");
        if (scanner.take("{")) {
            command.parts.push_back(parse_value_in_braces(scanner, values++));
            continue;
        }
        const size_t from = scanner.offset();
        std::string text(scanner.take_until(">{"));
        while (!scanner.sees(">>") && scanner.take(">")) (text += '>') += scanner.take_until(">{");
        const Place place = scanner.place_at(from, text.size());
        command.parts.push_back({.kind = Expression::Kind::word, .place = place, .text = std::move(text)});
    }
    if (command.parts.empty()) scanner.fail_expecting("a command");
    command.place = scanner.place_from(start);
    scanner.take(">>");
    for (scanner.skip_spaces(); scanner.sees("#"); scanner.skip_spaces()) parse_tag(scanner);
    return command;
}

Guard parse_once(Scanner& scanner) {
    scanner.skip_spaces();
    if (!scanner.take_keyword("if")) return {.once = true};
    return {.once = true, .test = parse_expression(scanner)};
}

void expect_command_end(Scanner& scanner) { scanner.expect(">>", ">> to end the command"); }

std::vector<Expression> split_into_words(std::vector<Expression> parts, Diagnostics& diagnostics) {
    WordSplitter splitter;
    for (Expression& part : parts) splitter.add(std::move(part));
    return splitter.finish(diagnostics);
}

}  // namespace cw::tool::yarn
