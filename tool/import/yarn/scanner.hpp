// The lexer. What a character means in Yarn depends on where it stands, so the parser asks for one kind of token at a
// time. Nothing here goes past the end of a line unless it says so.
#pragma once

#include <string>
#include <string_view>

#include "tool/support/diagnostics.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::yarn {

// Ends the reading of one line.
struct SyntaxError {
    Place place;
    std::string message;
    std::string fix;
};

class Scanner {
public:
    explicit Scanner(const SourceFile& file) : text_(file.text()), origin_(file.at(0)) {}
    // For text out of another kind of file. Places lie inside `origin` if it holds just this text, and else are all of
    // it.
    Scanner(std::string_view text, Place origin);

    size_t offset() const { return at_; }
    void go_to(size_t offset) { at_ = offset; }
    bool at_end() const { return at_ == text_.size(); }
    bool at_line_end() const { return at_end() || text_[at_] == '\n' || text_[at_] == '\r'; }
    bool at_comment_or_line_end() const { return at_line_end() || sees("//"); }
    char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
    bool sees(std::string_view token) const { return text_.substr(at_).starts_with(token); }

    bool take(std::string_view token);
    // Takes a word only if no letter or digit follows it.
    bool take_keyword(std::string_view word);
    std::string_view take_identifier();
    std::string_view take_digits();
    std::string_view take_until(std::string_view stops);
    std::string_view take_rest_of_line() { return take_until({}); }
    // Gives the width of the spaces, in which a tab is 8.
    int skip_spaces();
    // Goes to the start of the next line.
    void skip_line();

    // Skips spaces first. `wanted` is for the message, as in "expected >> to end the command".
    void expect(std::string_view token, std::string_view wanted, std::string fix = {});
    Placed<std::string> expect_identifier(std::string_view wanted);
    [[noreturn]] void fail_expecting(std::string_view wanted, std::string fix = {}) const;

    // From `start` to here, without the spaces at the end.
    std::string_view text_from(size_t start) const;
    Place place_from(size_t start) const { return place_at(start, text_from(start).size()); }
    Place place_at(size_t start, size_t length) const;

private:
    size_t identifier_end(size_t from) const;

    std::string_view text_;
    Place origin_;
    bool is_exact_ = true;
    size_t at_ = 0;
};

// Runs `read`. If that throws a SyntaxError, reports it, skips to the end of the line and gives false.
template <class Read>
bool attempt(Scanner& scanner, Diagnostics& diagnostics, Read read) {
    try {
        read();
        return true;
    } catch (SyntaxError& error) {
        diagnostics.error(error.place, std::move(error.message), std::move(error.fix));
        scanner.take_rest_of_line();
        return false;
    }
}

bool is_identifier(std::string_view text);

}  // namespace cw::tool::yarn
