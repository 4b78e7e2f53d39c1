// Warnings for what is valid Yarn, and seldom meant.
#pragma once

#include "tool/import/yarn/scanner.hpp"
#include "tool/import/yarn/syntax.hpp"

namespace cw::tool::yarn {

// For a line of dialogue that is a command with the wrong brackets. `start` stands where it starts.
void warn_of_shown_command(Scanner start, const Line& line, Diagnostics& diagnostics);

// For the statement at `start`, which follows the command `exit`.
void warn_of_unreachable(Scanner start, std::string_view exit, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
