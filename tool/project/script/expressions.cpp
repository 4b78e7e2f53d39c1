#include <fmt/core.h>

#include <cmath>
#include <ranges>

#include "tool/import/yarn/expression_parser.hpp"
#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {
namespace {

// Turns operations on strings, and those that the machine has as builtins, into those.
Expression lower_operation(Expression operation, Type operand_type) {
    using format::Builtin;
    Expression& left = operation.operands.front();
    Expression& right = operation.operands.back();
    const Operator op = operation.op;
    if (op == Operator::negate)
        return make_operation(Operator::subtract, "-", make_constant(0.0F, operation.place), std::move(left));
    if (op == Operator::divide || op == Operator::remainder) {
        return make_builtin(op == Operator::divide ? Builtin::divide : Builtin::remainder, Type::number,
                            std::move(left), std::move(right));
    }
    if (operand_type != Type::string) return operation;
    if (op == Operator::add) return join_strings(std::move(left), std::move(right));
    Expression same = make_builtin(Builtin::same_string, Type::boolean, std::move(left), std::move(right));
    if (op == Operator::equal) return same;
    Expression different{.kind = Expression::Kind::operation, .op = Operator::invert};
    different.operands.push_back(std::move(same));
    return different;
}

}  // namespace

Signature signature_of(Operator op) {
    if (op == Operator::add) return {Type::invalid, Type::invalid};
    if (op <= Operator::remainder || op == Operator::negate) return {Type::number, Type::number};
    if (op <= Operator::greater_or_equal) return {Type::number, Type::boolean};
    return {op <= Operator::not_equal ? Type::invalid : Type::boolean, Type::boolean};
}

Expression make_builtin(format::Builtin builtin, Type result, Expression first, std::optional<Expression> second) {
    Expression call{.kind = Expression::Kind::builtin,
                    .place = first.place,
                    .type = result,
                    .symbol = static_cast<uint32_t>(builtin)};
    call.operands.push_back(std::move(first));
    if (second) call.operands.push_back(std::move(*second));
    return call;
}

Expression make_raw_word(uint32_t word, Place place) {
    return {.kind = Expression::Kind::raw_word, .place = place, .type = Type::number, .symbol = word};
}

Expression as_string(Expression value) {
    if (value.type == Type::string) return value;
    const auto builtin =
        value.type == Type::boolean ? format::Builtin::bool_to_string : format::Builtin::number_to_string;
    return make_builtin(builtin, Type::string, std::move(value));
}

Expression join_strings(Expression left, Expression right) {
    const auto is_constant = [](const Expression& one) { return one.kind == Expression::Kind::string; };
    if (is_constant(left) && left.text.empty()) return right;
    if (is_constant(right) && (is_constant(left) || right.text.empty())) {
        left.text += right.text;
        return left;
    }
    return make_builtin(format::Builtin::join, Type::string, std::move(left), std::move(right));
}

Type Checker::check(Expression& expression) {
    using Kind = Expression::Kind;
    const Place place = expression.place;
    Type type = Type::invalid;
    switch (expression.kind) {
        case Kind::number: type = Type::number; break;
        case Kind::boolean: type = Type::boolean; break;
        case Kind::word: expression.kind = Kind::string; [[fallthrough]];
        case Kind::string: type = Type::string; break;
        case Kind::joined:
            expression = join_words(std::move(expression.operands), place);
            type = Type::string;
            break;
        case Kind::variable: type = result_.variables[expression.symbol].type; break;
        case Kind::member: type = check_member(expression); break;
        case Kind::operation: type = check_operation(expression); break;
        case Kind::call: type = check_call(expression); break;
        default: break;
    }
    expression.type = types_.raw(type);
    expression.place = place;
    return type;
}

Type Checker::check_member(Expression& member) {
    const size_t point = member.text.find('.');
    const std::string owner = member.text.substr(0, point);
    const std::string name = member.text.substr(point + 1);
    const Type type = types_.resolve(member.type);
    if (const Enum* its_enum = types_.enum_of(type)) {
        if (const Enum::Case* found = its_enum->find(name)) {
            member = make_constant(found->value, member.place);
            return type;
        }
        diagnostics_.error(member.place, fmt::format("{} has no case called {}", its_enum->name, name),
                           suggest(name, std::views::transform(its_enum->cases, &Enum::Case::name)));
    } else if (!owner.empty()) {
        diagnostics_.error(member.place, fmt::format("there is no enum called {}", owner),
                           suggest(owner, types_.names()));
    } else if (const std::vector<Type> owners = types_.enums_with(name); owners.empty()) {
        diagnostics_.error(member.place, fmt::format("no enum has a case called {}", name));
    } else if (owners.size() == 1) {
        member = make_constant(types_.enum_of(owners[0])->find(name)->value, member.place);
        return owners[0];
    } else {
        diagnostics_.error(member.place, fmt::format("more than one enum has a case called {}", name),
                           fmt::format("write {1}.{0} or {2}.{0}", name, types_.enum_of(owners[0])->name,
                                       types_.enum_of(owners[1])->name));
    }
    return Type::invalid;
}

Type Checker::check_operation(Expression& operation) {
    const Signature signature = signature_of(operation.op);
    Type shared = signature.operands;
    bool is_sound = true;
    for (Expression& operand : operation.operands) {
        if (shared == Type::invalid) {
            shared = check(operand);
            is_sound &= shared != Type::invalid;
        } else {
            const char* side = operation.operands.size() == 1        ? "the value after"
                               : signature.operands == Type::invalid ? "to match its left side, the right side of"
                                                                     : "each side of";
            is_sound &= expect(operand, shared, fmt::format("{} \"{}\"", side, operation.text));
        }
    }
    if (!is_sound) return signature.result;
    if (operation.op == Operator::add && shared != Type::number && shared != Type::string) {
        diagnostics_.error(operation.place,
                           fmt::format("\"+\" takes numbers or strings, and this is {}", types_.describe(shared)));
        return Type::invalid;
    }
    const Expression& right = operation.operands.back();
    if (operation.op == Operator::remainder && right.kind == Expression::Kind::number &&
        std::abs(right.number) <= 0.5F) {
        diagnostics_.error(right.place, "the right side of \"%\" rounds to 0");
    }
    operation = lower_operation(std::move(operation), types_.raw(shared));
    return signature.result == Type::invalid ? shared : signature.result;
}

bool Checker::expect(Expression& expression, Type wanted, std::string_view subject, bool takes_enums) {
    const Type type = check(expression);
    if (type == Type::invalid || wanted == Type::invalid) return false;
    if (type == wanted || (takes_enums && types_.raw(type) == wanted)) return true;
    std::string fix;
    if (wanted == Type::string) fix = "string(...) turns any value into a string";
    if (wanted == Type::number) fix = "number(...) turns a value into a number";
    if (wanted == Type::boolean && type == Type::number) fix = "compare it, such as with > 0";
    diagnostics_.error(
        expression.place,
        fmt::format("{} must be {}, but this is {}", subject, types_.describe(wanted), types_.describe(type)), fix);
    return false;
}

// A literal that is only compared, or that names something, never reaches the screen.
void Checker::note_shown_strings(const Expression& expression) {
    if (expression.type != Type::string) return;
    if (expression.kind == Expression::Kind::string)
        result_.shown_strings.push_back({expression.text, expression.place});
    for (const Expression& operand : expression.operands) note_shown_strings(operand);
}

}  // namespace cw::tool::yarn
