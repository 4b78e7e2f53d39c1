#pragma once

#include "tool/import/yarn/scanner.hpp"
#include "tool/import/yarn/syntax.hpp"

namespace cw::tool::yarn {

// Reads a node's statements, from the end of its --- up to its === or the end of the file. Declarations go into
// `script`. Faults are reported, and reading goes on below them. False if it had to give up.
bool parse_body(Scanner& scanner, Block& body, Script& script, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
