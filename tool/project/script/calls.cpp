#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "tool/import/yarn/expression_parser.hpp"
#include "tool/project/script/checker.hpp"
#include "tool/project/script/number_style.hpp"
#include "tool/support/figures.hpp"

namespace cw::tool::yarn {
namespace {

Expression compared_with_zero(Operator op, Expression number) {
    Expression zero = make_constant(0.0F, number.place);
    return make_operation(op, "", std::move(number), std::move(zero));
}

// A bool is the number 0 or 1 already.
Expression converted(Expression value, Type to) {
    using format::Builtin;
    if (to == Type::string) return as_string(std::move(value));
    if (value.type == Type::string)
        return make_builtin(to == Type::number ? Builtin::string_to_number : Builtin::string_to_bool, to,
                            std::move(value));
    if (value.kind == Expression::Kind::boolean && to == Type::number) value.kind = Expression::Kind::number;
    return value.type == Type::number && to == Type::boolean ? compared_with_zero(Operator::not_equal, std::move(value))
                                                             : std::move(value);
}

std::string wrong_count(const Expression& call, size_t wanted) {
    return fmt::format("{} takes {}, not {}", call.text, counted(static_cast<int64_t>(wanted), "argument"),
                       call.operands.size());
}

}  // namespace

const std::vector<BuiltinFunction>& builtin_functions() {
    using format::Builtin;
    constexpr Type number = Type::number;
    constexpr Type any = Type::invalid;
    static const std::vector<BuiltinFunction> all{
        {"visited", {Type::string}, Type::boolean},
        {"visited_count", {Type::string}, number},
        {"has_any_content", {Type::string}, Type::boolean},
        {"string", {any}, Type::string},
        {"number", {any}, number},
        {"bool", {any}, Type::boolean},
        {"format", {Type::string, any}, Type::string},
        {"format_invariant", {number}, Type::string, Builtin::number_to_string},
        {"random", {}, number, Builtin::random},
        {"random_range", {number, number}, number, Builtin::random_range},
        {"random_range_float", {number, number}, number, Builtin::random_range_float},
        {"dice", {number}, number, Builtin::dice},
        {"min", {number, number}, number, Builtin::min},
        {"max", {number, number}, number, Builtin::max},
        {"round", {number}, number, Builtin::round},
        {"round_places", {number, number}, number, Builtin::round_places},
        {"floor", {number}, number, Builtin::floor},
        {"ceil", {number}, number, Builtin::ceil},
        {"inc", {number}, number, Builtin::inc},
        {"dec", {number}, number, Builtin::dec},
        {"decimal", {number}, number, Builtin::decimal},
        {"int", {number}, number, Builtin::truncate},
    };
    return all;
}

const BuiltinFunction* find_builtin(std::string_view name) {
    const auto found = std::ranges::find(builtin_functions(), name, &BuiltinFunction::name);
    return found == builtin_functions().end() ? nullptr : &*found;
}

Type Checker::check_call(Expression& call) {
    if (guessed_functions_.contains(call.text)) return check_guessed_call(call);
    const auto found = function_ids_.find(call.text);
    if (found == function_ids_.end()) return check_builtin_call(call, *find_builtin(call.text));
    const Callee& callee = result_.callees[call.symbol = found->second];
    call.kind = Expression::Kind::function;
    check_arguments(call.operands, callee, false, call.place);
    return type_of(*callee.result);
}

Type Checker::check_builtin_call(Expression& call, const BuiltinFunction& builtin) {
    if (call.operands.size() != builtin.parameters.size()) {
        diagnostics_.error(call.place, wrong_count(call, builtin.parameters.size()));
        return builtin.result;
    }
    bool is_sound = true;
    for (size_t index = 0; index < call.operands.size(); ++index) {
        const Type wanted = builtin.parameters[index];
        is_sound &= wanted == Type::invalid
                        ? check(call.operands[index]) != Type::invalid
                        : expect(call.operands[index], wanted, "this argument of " + call.text, true);
    }
    if (!is_sound) return builtin.result;
    if (builtin.builtin) {
        call.kind = Expression::Kind::builtin;
        call.symbol = static_cast<uint32_t>(*builtin.builtin);
        return builtin.result;
    }
    Expression first = std::move(call.operands[0]);
    if (builtin.name == "visited") {
        call = compared_with_zero(Operator::greater, ask_about_node(Expression::Kind::visits, std::move(first)));
    } else if (builtin.name == "visited_count") {
        call = ask_about_node(Expression::Kind::visits, std::move(first));
    } else if (builtin.name == "has_any_content") {
        call = ask_about_node(Expression::Kind::has_content, std::move(first));
    } else if (builtin.name == "format") {
        call = check_format(first, std::move(call.operands[1]));
    } else {
        call = converted(std::move(first), builtin.result);
    }
    return builtin.result;
}

Expression Checker::ask_about_node(Expression::Kind question, Expression name) {
    Expression asked{.kind = question, .place = name.place, .type = Type::number};
    const bool counts = question == Expression::Kind::visits;
    result_.asks_for_content |= !counts;
    if (name.kind != Expression::Kind::string) {
        counts_all_visits_ |= counts;
        asked.operands.push_back(std::move(name));
        return asked;
    }
    const NodeId node = find_node(name.text, name.place);
    if (node == NodeId::none) return make_raw_word(0, name.place);
    if (counts) count_visits_of(node);
    asked.symbol = static_cast<uint32_t>(node);
    return asked;
}

Expression Checker::check_format(const Expression& pattern, Expression value) {
    const std::optional<FormatPattern> read =
        pattern.kind == Expression::Kind::string ? read_format_pattern(pattern.text) : std::nullopt;
    if (!read) {
        diagnostics_.error(pattern.place, "format takes a plain string with one {0} in it",
                           "it may have a style, as in {0:F2}, {0:N0}, {0:D3}, {0:P0} or {0:#,##0.0#}");
        return {};
    }
    if (read->style && value.type == Type::number) {
        if (read->is_percentage) {
            value = make_operation(Operator::multiply, "", std::move(value), make_constant(100.0F, pattern.place));
        }
        value = make_builtin(format::Builtin::format_number, Type::string, std::move(value),
                             make_raw_word(std::bit_cast<uint32_t>(*read->style), pattern.place));
    }
    return join_strings(join_strings(make_constant(read->before, pattern.place), as_string(std::move(value))),
                        make_constant(read->after, pattern.place));
}

Type Checker::check_guessed_call(Expression& call) {
    const GuessedFunction& guess = guessed_functions_.at(call.text);
    const Type result = types_.resolve(guess.result);
    const Place name_place{call.place.file, call.place.offset,
                           std::min(call.place.length, static_cast<uint32_t>(call.text.size()))};
    if (!host_.accepts_unknown || result == Type::invalid || call.operands.size() > format::most_arguments) {
        std::vector<std::string> names;
        for (const BuiltinFunction& builtin : builtin_functions()) names.emplace_back(builtin.name);
        for (const HostFunction& function : host_.functions) names.push_back(function.name);
        for (const External& external : sources_.settings.externals) {
            if (external.result) names.push_back(external.name.value);
        }
        diagnostics_.error(
            name_place,
            fmt::format("there is no function called {}{}", call.text,
                        host_.accepts_unknown ? ", and nothing shows what type it gives" : ""),
            suggest(call.text, names,
                    fmt::format("if it is the game's own, declare it in game.toml as [functions.{}]", call.text)));
        return Type::invalid;
    }
    if (call.operands.size() != guess.parameters.size()) {
        diagnostics_.error(call.place, "where it is first used, " + wrong_count(call, guess.parameters.size()));
        return result;
    }
    for (size_t index = 0; index < call.operands.size(); ++index) {
        expect(call.operands[index], types_.resolve(guess.parameters[index]),
               "as in its other uses, this argument of " + call.text);
    }
    if (!function_ids_.contains(call.text)) {
        const Enum* its_enum = types_.enum_of(result);
        add_callee(function_ids_, {.name = call.text,
                                   .target = Callee::Target::nothing,
                                   .result = its_enum != nullptr ? its_enum->first_value : zero_of(result)});
        diagnostics_.warning(name_place,
                             fmt::format("with no game to ask, {} gives 0, false or an empty string", call.text));
    }
    call.kind = Expression::Kind::function;
    call.symbol = function_ids_.at(call.text);
    return result;
}

}  // namespace cw::tool::yarn
