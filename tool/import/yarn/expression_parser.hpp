#pragma once

#include "tool/import/yarn/scanner.hpp"
#include "tool/import/yarn/syntax.hpp"

namespace cw::tool::yarn {

// Everything that walks an expression recurses, so no expression is deeper than this.
inline constexpr int deepest_expression = 200;

// These throw SyntaxError.
Expression parse_expression(Scanner& scanner);
Expression parse_variable(Scanner& scanner);

Expression make_operation(Operator op, std::string written, Expression left, Expression right);

}  // namespace cw::tool::yarn
