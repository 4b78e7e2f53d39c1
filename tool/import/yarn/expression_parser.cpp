#include "tool/import/yarn/expression_parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "tool/import/font/prepare_text.hpp"

namespace cw::tool::yarn {
namespace {

struct BinaryOperator {
    std::string_view text;
    Operator op;
    int precedence;
};

// A longer sign comes before the one that it starts with.
constexpr auto binary_operators = std::to_array<BinaryOperator>({
    {"and", Operator::both, 1},
    {"&&", Operator::both, 1},
    {"or", Operator::either, 1},
    {"||", Operator::either, 1},
    {"xor", Operator::just_one, 1},
    {"^", Operator::just_one, 1},
    {"==", Operator::equal, 2},
    {"is", Operator::equal, 2},
    {"eq", Operator::equal, 2},
    {"!=", Operator::not_equal, 2},
    {"neq", Operator::not_equal, 2},
    {"<=", Operator::less_or_equal, 3},
    {"lte", Operator::less_or_equal, 3},
    {">=", Operator::greater_or_equal, 3},
    {"gte", Operator::greater_or_equal, 3},
    {"<", Operator::less, 3},
    {"lt", Operator::less, 3},
    {">", Operator::greater, 3},
    {"gt", Operator::greater, 3},
    {"+", Operator::add, 4},
    {"-", Operator::subtract, 4},
    {"*", Operator::multiply, 5},
    {"/", Operator::divide, 5},
    {"%", Operator::remainder, 5},
});
constexpr int unary_precedence = 6;

class ExpressionParser {
public:
    explicit ExpressionParser(Scanner& scanner) : scanner_(scanner) {}

    // Leaves height_ at that of the tree that it gives.
    Expression parse(int least_precedence = 1) {
        scanner_.skip_spaces();
        const size_t start = scanner_.offset();
        check_depth(++nesting_);
        Expression left = parse_operand();
        while (const BinaryOperator* found = take_operator(least_precedence)) {
            const int left_height = height_;
            Expression right = parse(found->precedence + 1);
            check_depth(height_ = std::max(height_, left_height) + 1);
            left = make_operation(found->op, std::string(found->text), std::move(left), std::move(right));
            left.place = scanner_.place_from(start);
        }
        --nesting_;
        return left;
    }

private:
    using Kind = Expression::Kind;

    void check_depth(int depth) const {
        if (depth - 1 <= deepest_expression) return;  // the innermost value is no operation
        throw SyntaxError{scanner_.place_at(scanner_.offset(), 1),
                          fmt::format("this expression goes more than {} operations deep", deepest_expression),
                          "work it out in steps, with variables"};
    }

    const BinaryOperator* take_operator(int least_precedence) {
        scanner_.skip_spaces();
        if (scanner_.sees(">>") || scanner_.at_comment_or_line_end()) return nullptr;
        for (const BinaryOperator& candidate : binary_operators) {
            if (candidate.precedence < least_precedence || candidate.text[0] != scanner_.peek()) continue;
            const bool is_word = candidate.text[0] >= 'a' && candidate.text[0] <= 'z';
            if (is_word ? scanner_.take_keyword(candidate.text) : scanner_.take(candidate.text)) return &candidate;
        }
        return nullptr;
    }

    Expression parse_operand() {
        const size_t start = scanner_.offset();
        height_ = 1;
        Expression operand = parse_unplaced_operand();
        operand.place = scanner_.place_from(start);
        return operand;
    }

    Expression parse_unplaced_operand() {
        if (scanner_.take("(")) {
            Expression inner = parse();
            scanner_.expect(")", "an operator or )");
            return inner;
        }
        if (scanner_.take("-")) return parse_unary(Operator::negate, "-");
        if (scanner_.take("!") || scanner_.take_keyword("not")) return parse_unary(Operator::invert, "not");
        if (scanner_.sees("$")) return parse_variable(scanner_);
        if (scanner_.sees("\"")) return parse_string();
        if (scanner_.take_keyword("true")) return {.kind = Kind::boolean, .number = 1};
        if (scanner_.take_keyword("false")) return {.kind = Kind::boolean};
        if (is_digit(scanner_.peek())) return parse_number();
        return parse_named();
    }

    Expression parse_unary(Operator op, std::string written) {
        Expression operand = parse(unary_precedence);
        if (op == Operator::negate && operand.kind == Kind::number)
            return {.kind = Kind::number, .number = -operand.number};
        check_depth(++height_);
        Expression result{.kind = Kind::operation, .text = std::move(written), .op = op};
        result.operands.push_back(std::move(operand));
        return result;
    }

    Expression parse_number() {
        const size_t start = scanner_.offset();
        scanner_.take_digits();
        if (scanner_.take(".") && scanner_.take_digits().empty()) scanner_.fail_expecting("a digit after the point");
        const std::string_view text = scanner_.text_from(start);
        Expression result{.kind = Kind::number};
        if (std::from_chars(text.begin(), text.end(), result.number).ec != std::errc()) {
            throw SyntaxError{scanner_.place_from(start), "this number is out of range", "numbers are 32-bit floats"};
        }
        return result;
    }

    Expression parse_string() {
        Expression result{.kind = Kind::string};
        scanner_.take("\"");
        for (result.text = scanner_.take_until("\"\\"); scanner_.take("\\");
             result.text += scanner_.take_until("\"\\")) {
            result.text += scanner_.peek();
            if (!scanner_.take("\"") && !scanner_.take("\\")) {
                scanner_.fail_expecting("\" or \\ after a backslash", "write \\\\ for a backslash");
            }
        }
        if (!scanner_.take("\"")) scanner_.fail_expecting("\" to end the string");
        result.text = compose_text(result.text);
        return result;
    }

    Expression parse_named() {
        const size_t start = scanner_.offset();
        std::string name(scanner_.take_identifier());
        if (name.empty() && scanner_.sees(".") && is_digit(scanner_.peek(1))) {
            scanner_.fail_expecting("a value", "write a 0 before the point");
        }
        scanner_.skip_spaces();
        if (scanner_.take(".")) {
            return {.kind = Kind::member, .text = name + "." + scanner_.expect_identifier("the name of a case").value};
        }
        if (!name.empty() && scanner_.take("(")) return parse_call(std::move(name));
        scanner_.go_to(start);
        scanner_.fail_expecting("a value", fix_for_bare_word(name));
    }

    std::string fix_for_bare_word(const std::string& name) const {
        if (name == "True" || name == "False") return "write true and false in lower case";
        if (scanner_.sees("'")) return "strings go in double quotes";
        if (scanner_.sees("{")) return "braces are not needed inside an expression";
        return name.empty() ? "" : fmt::format("write ${0} for a variable, or \"{0}\" for a string", name);
    }

    Expression parse_call(std::string name) {
        Expression call{.kind = Kind::call, .text = std::move(name)};
        int height = 0;
        scanner_.skip_spaces();
        while (!scanner_.take(")")) {
            if (!call.operands.empty()) scanner_.expect(",", "a comma or )");
            call.operands.push_back(parse());
            height = std::max(height, height_);
        }
        check_depth(height_ = height + 1);
        return call;
    }

    Scanner& scanner_;
    int nesting_ = 0;
    int height_ = 0;
};

}  // namespace

Expression parse_expression(Scanner& scanner) {
    Expression expression = ExpressionParser(scanner).parse();
    if (scanner.sees("=")) scanner.fail_expecting("an operator", "write == to compare");
    return expression;
}

Expression parse_variable(Scanner& scanner) {
    scanner.skip_spaces();
    const size_t start = scanner.offset();
    scanner.expect("$", "a variable", "a variable's name starts with $");
    if (scanner.take_identifier().empty()) scanner.fail_expecting("a variable's name after the $");
    return {.kind = Expression::Kind::variable,
            .place = scanner.place_from(start),
            .text = std::string(scanner.text_from(start))};
}

Expression make_operation(Operator op, std::string written, Expression left, Expression right) {
    Expression result{.kind = Expression::Kind::operation, .place = right.place, .text = std::move(written), .op = op};
    result.operands.reserve(2);
    result.operands.push_back(std::move(left));
    result.operands.push_back(std::move(right));
    return result;
}

}  // namespace cw::tool::yarn
