// Fits the arguments of a command or function to its parameters, so that nothing is left to parse at run time.
#include <fmt/core.h>

#include <cmath>

#include "engine/script/number_text.hpp"
#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {
namespace {

std::string usage_of(const Callee& callee, bool is_command) {
    std::string list;
    for (const Parameter& parameter : *callee.parameters) {
        if (is_command || !list.empty()) list += is_command ? " " : ", ";
        list += parameter.fallback ? "[" + parameter.name + "]" : parameter.name;
    }
    return is_command ? fmt::format("write it as <<{}{}>>", callee.name, list)
                      : fmt::format("write it as {}({})", callee.name, list);
}

std::string range_of(const Parameter& parameter, double refused) {
    if (parameter.most == INT32_MAX && refused < parameter.least) return fmt::format("{} or more", parameter.least);
    return parameter.least == INT32_MIN ? fmt::format("{} or less", parameter.most)
                                        : fmt::format("from {} to {}", parameter.least, parameter.most);
}

Expression as_whole_number(Expression number) {
    if (number.kind == Expression::Kind::number && number.number == std::floor(number.number)) return number;
    return make_builtin(format::Builtin::round, Type::number, std::move(number));
}

}  // namespace

Type type_for(ParameterType type) {
    using enum ParameterType;
    if (type == boolean) return Type::boolean;
    return type == string || type == name || type == string_variable ? Type::string : Type::number;
}

Expression Checker::join_words(std::vector<Expression> parts, Place place) {
    Expression text = make_constant(std::string(), place);
    for (Expression& part : parts) {
        if (check(part) != Type::invalid) text = join_strings(std::move(text), as_string(std::move(part)));
    }
    return text;
}

std::optional<std::vector<KnownArgument>> Checker::check_arguments(std::vector<Expression>& arguments,
                                                                   const Callee& callee, bool is_command, Place place) {
    if (!callee.parameters) {
        for (Expression& argument : arguments) check(argument);
        return std::nullopt;
    }
    const std::vector<Parameter>& parameters = *callee.parameters;
    if (arguments.size() > parameters.size()) {
        diagnostics_.error(arguments[parameters.size()].place, fmt::format("{} takes no more arguments", callee.name),
                           usage_of(callee, is_command));
        return std::nullopt;
    }
    std::vector<KnownArgument> known;
    bool is_sound = true;
    for (size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        const std::string subject = fmt::format("the {} of {}", parameter.name, callee.name);
        if (index < arguments.size()) {
            // A command is text, so any value can stand for a string in one.
            if (is_command && parameter.type == ParameterType::string &&
                arguments[index].kind != Expression::Kind::word) {
                Expression joined{.kind = Expression::Kind::joined, .place = arguments[index].place};
                joined.operands.push_back(std::move(arguments[index]));
                arguments[index] = std::move(joined);
            }
            is_sound &= check_argument(arguments[index], parameter, subject);
        } else if (parameter.fallback) {
            arguments.push_back(make_constant(*parameter.fallback, place));
        } else {
            diagnostics_.error(place, subject + " is missing", usage_of(callee, is_command));
            return std::nullopt;
        }
        if (callee.target == Callee::Target::host)
            is_sound = is_sound && resolve_argument(arguments[index], parameter, known);
        if (callee.target == Callee::Target::node && parameter.type == ParameterType::whole_number)
            arguments[index] = as_whole_number(std::move(arguments[index]));
        if (callee.target != Callee::Target::nothing) note_shown_strings(arguments[index]);
        if (callee.target == Callee::Target::node && arguments[index].kind == Expression::Kind::string) {
            uint32_t& room = result_.variables[callee.parameter_variables[index]].room;
            room = std::max(room, static_cast<uint32_t>(arguments[index].text.size()));
        }
    }
    return is_sound ? std::optional(std::move(known)) : std::nullopt;
}

bool Checker::read_word(Expression& word, const Parameter& parameter, std::string_view subject) {
    const Type wanted = type_for(parameter.type);
    const bool looks_like_variable =
        variable_ids_.contains(word.text) || (wanted != Type::string && word.text.starts_with('$'));
    const std::string fix = looks_like_variable ? fmt::format("write {{{}}} for its value", word.text) : "";
    if (wanted == Type::string) {
        if (looks_like_variable)
            diagnostics_.warning(word.place, fmt::format("{} is taken as plain text here", word.text), fix);
        return true;
    }
    if (wanted == Type::boolean) {
        // A bool's own name stands for true: <<walk keeper dock wait>>.
        if (const std::optional<bool> truth = word.text == parameter.name ? true : script::read_bool(word.text)) {
            word = make_constant(*truth, word.place);
            return true;
        }
    } else if (const std::optional<script::Number> number = script::read_number(word.text)) {
        word = make_constant(number->to_float(), word.place);
        return true;
    }
    diagnostics_.error(word.place,
                       fmt::format("{} must be {}, not \"{}\"", subject,
                                   wanted == Type::boolean ? "true or false" : "a number", word.text),
                       fix);
    return false;
}

bool Checker::check_argument(Expression& argument, const Parameter& parameter, std::string_view subject) {
    const auto refuse = [&](std::string_view wanted, std::string fix = {}) {
        diagnostics_.error(argument.place, fmt::format("{} must be {}", subject, wanted), std::move(fix));
        return false;
    };
    if (argument.kind == Expression::Kind::word && !read_word(argument, parameter, subject)) return false;
    const bool is_variable = parameter.type == ParameterType::string_variable;
    if (!expect(argument, type_for(parameter.type), subject, !is_variable)) return false;
    if (is_variable) {
        Variable* variable =
            argument.kind == Expression::Kind::variable ? &result_.variables[argument.symbol] : nullptr;
        if (variable == nullptr || variable->formula != nullptr)
            return refuse("a variable that can be set, such as $name");
        if (parameter.most != INT32_MAX) variable->room = std::max<uint32_t>(variable->room, parameter.most);
        variable->is_set = true;
        warn_if_calls_overwrite(argument, node_);
        argument.kind = Expression::Kind::string_variable;
    }
    if (parameter.type == ParameterType::name && argument.kind != Expression::Kind::string) {
        return refuse("written out, since it is looked up when the game is built",
                      "use <<if>> to choose between names");
    }
    if (argument.kind != Expression::Kind::number) return true;
    const double number = argument.number;
    if (parameter.type == ParameterType::whole_number && number != std::floor(number)) return refuse("a whole number");
    if (parameter.type == ParameterType::seconds && number < 0) return refuse("0 or more");
    const bool is_bounded = parameter.least != INT32_MIN || parameter.most != INT32_MAX;
    return !is_bounded || (number >= parameter.least && number <= parameter.most) ||
           refuse(range_of(parameter, number));
}

bool Checker::resolve_argument(Expression& argument, const Parameter& parameter, std::vector<KnownArgument>& known) {
    KnownArgument own{argument.place, argument.kind == Expression::Kind::string ? argument.text : ""};
    const auto builtin =
        parameter.type == ParameterType::seconds ? format::Builtin::to_frames : format::Builtin::to_integer;
    if (parameter.type == ParameterType::name && argument.kind == Expression::Kind::string) {
        own.integer = parameter.resolve({argument.text, argument.place}, known);
        if (!own.integer) return false;
    } else if (argument.kind == Expression::Kind::boolean) {
        own.integer = static_cast<int32_t>(argument.number);
    } else if (argument.type == Type::number && parameter.type != ParameterType::number) {
        if (argument.kind == Expression::Kind::number) {
            own.integer = script::calculate(builtin, script::Number::of(argument.number));
        } else {
            argument = make_builtin(builtin, Type::number, std::move(argument));
        }
    }
    if (own.integer) argument = make_raw_word(*own.integer, own.place);
    own.names = parameter.names;
    known.push_back(std::move(own));
    return true;
}

}  // namespace cw::tool::yarn
