#pragma once

#include "tool/import/yarn/scanner.hpp"
#include "tool/import/yarn/syntax.hpp"

namespace cw::tool::yarn {

// Reads a node's statements, from the end of its --- up to its === or the end of the file. Declarations go into
// `script`. Faults are reported, and reading goes on below them. False if it had to give up.
bool parse_body(Scanner& scanner, Block& body, Script& script, Diagnostics& diagnostics);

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

}  // namespace cw::tool::yarn
