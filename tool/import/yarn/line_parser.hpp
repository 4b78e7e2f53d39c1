// The parts of a script that are mostly free text. These throw SyntaxError.
#pragma once

#include "tool/import/yarn/scanner.hpp"
#include "tool/import/yarn/syntax.hpp"

namespace cw::tool::yarn {

inline constexpr size_t most_values_in_a_line = 64;

// Reads to the end of the line.
Line parse_line(Scanner& scanner);

// From after the << to after the >>.
Command parse_command(Scanner& scanner);
// What follows `once`: nothing, or `if` and a test.
Guard parse_once(Scanner& scanner);
void expect_command_end(Scanner& scanner);

// Splits a command at its spaces, except for those in quotes. Each result is a word, a value, or some of them joined.
std::vector<Expression> split_into_words(std::vector<Expression> parts, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
