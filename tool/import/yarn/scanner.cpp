#include "tool/import/yarn/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cw::tool::yarn {
namespace {

constexpr std::string_view no_break_space = "\u00A0";

bool starts_with_curly_quote(std::string_view text) {
    return text.size() >= 3 && text.substr(0, 3) >= "\u2018" && text.substr(0, 3) <= "\u201F";
}

}  // namespace

Scanner::Scanner(std::string_view text, Place origin)
    : text_(text),
      origin_(origin),
      is_exact_(origin.file != nullptr && origin.offset != Place::no_offset &&
                origin.file->text().substr(origin.offset).starts_with(text)) {}

bool Scanner::take(std::string_view token) {
    if (!sees(token)) return false;
    at_ += token.size();
    return true;
}

size_t Scanner::identifier_end(size_t from) const {
    for (; from < text_.size(); ++from) {
        const char c = text_[from];
        if ((c & 0x80) != 0) {
            const std::string_view rest = text_.substr(from);
            if (rest.starts_with(no_break_space) || rest.starts_with("\u3000") || starts_with_curly_quote(rest)) break;
        } else if (c != '_' && !is_digit(c) && ((c | 0x20) < 'a' || (c | 0x20) > 'z')) {
            break;
        }
    }
    return from;
}

bool Scanner::take_keyword(std::string_view word) {
    return sees(word) && identifier_end(at_ + word.size()) == at_ + word.size() && take(word);
}

std::string_view Scanner::take_identifier() {
    const size_t start = at_;
    if (!is_digit(peek())) at_ = identifier_end(at_);
    return text_.substr(start, at_ - start);
}

std::string_view Scanner::take_digits() {
    const size_t start = at_;
    while (is_digit(peek())) ++at_;
    return text_.substr(start, at_ - start);
}

std::string_view Scanner::take_until(std::string_view stops) {
    const size_t start = at_;
    while (!at_line_end() && std::ranges::find(stops, text_[at_]) == stops.end()) ++at_;
    return text_.substr(start, at_ - start);
}

int Scanner::skip_spaces() {
    for (int width = 0;;) {
        if (take(" ") || take(no_break_space)) {
            ++width;
        } else if (take("\t")) {
            width += 8;
        } else {
            return width;
        }
    }
}

void Scanner::skip_line() {
    take_rest_of_line();
    take("\r");
    take("\n");
}

void Scanner::expect(std::string_view token, std::string_view wanted, std::string fix) {
    skip_spaces();
    if (!take(token)) fail_expecting(wanted, std::move(fix));
}

Placed<std::string> Scanner::expect_identifier(std::string_view wanted) {
    skip_spaces();
    const size_t start = at_;
    const std::string_view name = take_identifier();
    if (name.empty())
        fail_expecting(wanted, at_line_end() ? "" : "a name is letters, digits and _, and starts with no digit");
    return {std::string(name), place_from(start)};
}

void Scanner::fail_expecting(std::string_view wanted, std::string fix) const {
    if (at_line_end())
        throw SyntaxError{place_at(at_, 1), fmt::format("expected {}, but the line ends", wanted), std::move(fix)};
    size_t end = std::max(identifier_end(at_), at_ + (sees(">>") || sees("<<") ? 2 : 1));
    while (end < text_.size() && !starts_character(text_[end])) ++end;
    const std::string_view found = text_.substr(at_, end - at_);
    if (starts_with_curly_quote(found)) fix = "use straight quotes: \"";
    throw SyntaxError{place_at(at_, found.size()), fmt::format("expected {}, not \"{}\"", wanted, found),
                      std::move(fix)};
}

std::string_view Scanner::text_from(size_t start) const { return trimmed_at_end(text_.substr(start, at_ - start)); }

Place Scanner::place_at(size_t start, size_t length) const {
    return is_exact_ ? origin_.file->at(origin_.offset + start, length) : origin_;
}

bool is_identifier(std::string_view text) { return !text.empty() && Scanner(text, {}).take_identifier() == text; }

}  // namespace cw::tool::yarn
