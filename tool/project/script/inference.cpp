// The first pass: joins the types that the scripts use as one.
#include "tool/import/yarn/line_parser.hpp"
#include "tool/import/yarn/scanner.hpp"
#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {

void Checker::infer_block(Block& block) {
    for (Statement& statement : block) {
        if (auto* line = std::get_if<Line>(&statement.is)) {
            infer_line(*line);
        } else if (auto* group = std::get_if<Alternatives>(&statement.is)) {
            for (Alternatives::Item& item : group->items) {
                infer_line(item.line);
                infer_block(item.body);
            }
        } else if (auto* branch = std::get_if<Branch>(&statement.is)) {
            for (Branch::Clause& clause : branch->clauses) {
                infer_guard(clause.guard);
                infer_block(clause.body);
            }
        } else if (auto* assignment = std::get_if<Assignment>(&statement.is)) {
            const Type type = infer(assignment->variable);
            types_.join(type, infer(assignment->value));
        } else if (auto* jump = std::get_if<Jump>(&statement.is)) {
            hints_.emplace_back(infer(jump->target), Type::string);
        } else if (auto* command = std::get_if<Command>(&statement.is)) {
            infer_command(*command);
        } else if (auto* call = std::get_if<Call>(&statement.is)) {
            const Type type = infer(call->call);
            if (guessed_functions_.contains(call->call.text)) hints_.emplace_back(type, Type::boolean);
        }
    }
}

void Checker::infer_guard(Guard& guard) {
    if (guard.test) types_.join(infer(*guard.test), Type::boolean);
}

void Checker::infer_line(Line& line) {
    infer_guard(line.guard);
    for (Expression& value : line.values) {
        const Type type = infer(value);
        if (value.kind == Expression::Kind::call) hints_.emplace_back(type, Type::number);
    }
}

// A command that is known is split into its arguments here.
void Checker::infer_command(Command& command) {
    const Expression& first = command.parts[0];
    const size_t name_end = first.text.find_first_of(" \t");
    const bool has_name =
        first.kind == Expression::Kind::word && (name_end != std::string::npos || command.parts.size() == 1);
    const auto found = has_name ? command_ids_.find(first.text.substr(0, name_end)) : command_ids_.end();
    if (found == command_ids_.end()) {
        for (Expression& part : command.parts) infer(part);
        return;
    }
    command.callee = found->second;
    command.parts = split_into_words(std::move(command.parts), diagnostics_);
    command.parts.erase(command.parts.begin());
    infer_arguments(command.parts, result_.callees[found->second]);
}

void Checker::infer_arguments(std::span<Expression> arguments, const Callee& callee) {
    for (size_t index = 0; index < arguments.size(); ++index) {
        Expression& argument = arguments[index];
        const Parameter* parameter =
            callee.parameters && index < callee.parameters->size() ? &(*callee.parameters)[index] : nullptr;
        if (parameter != nullptr && parameter->type == ParameterType::string_variable &&
            argument.kind == Expression::Kind::word && argument.text.starts_with('$') &&
            is_identifier(argument.text.substr(1))) {
            argument.kind = Expression::Kind::variable;
        }
        const Type type = infer(argument);
        if (parameter != nullptr) hints_.emplace_back(type, type_for(parameter->type));
    }
}

Type Checker::infer(Expression& expression) {
    using Kind = Expression::Kind;
    switch (expression.kind) {
        case Kind::number: return Type::number;
        case Kind::boolean: return Type::boolean;
        case Kind::string: return Type::string;
        case Kind::variable:
            expression.symbol = variable_called(expression.text, expression.place);
            return result_.variables[expression.symbol].type;
        case Kind::member:
            if (!expression.text.starts_with('.')) {
                return expression.type =
                           types_.find(expression.text.substr(0, expression.text.find('.'))).value_or(Type::invalid);
            }
            bare_members_.push_back(&expression);
            return expression.type = types_.add_unknown();
        case Kind::operation: return infer_operation(expression);
        case Kind::call: return infer_call(expression);
        default:
            for (Expression& operand : expression.operands) infer(operand);
            return Type::invalid;
    }
}

Type Checker::infer_operation(Expression& operation) {
    const Signature signature = signature_of(operation.op);
    Type shared = signature.operands;
    for (Expression& operand : operation.operands) {
        const Type type = infer(operand);
        if (shared == Type::invalid) shared = type;
        types_.join(shared, type);
    }
    return signature.result == Type::invalid ? shared : signature.result;
}

Type Checker::infer_call(Expression& call) {
    if (const auto found = function_ids_.find(call.text); found != function_ids_.end()) {
        infer_arguments(call.operands, result_.callees[found->second]);
        return type_of(*result_.callees[found->second].result);
    }
    if (const BuiltinFunction* builtin = find_builtin(call.text)) {
        for (size_t index = 0; index < call.operands.size(); ++index) {
            const Type type = infer(call.operands[index]);
            if (index < builtin->parameters.size()) hints_.emplace_back(type, builtin->parameters[index]);
        }
        return builtin->result;
    }
    const auto [found, is_new] = guessed_functions_.try_emplace(call.text);
    GuessedFunction& guess = found->second;
    if (is_new) {
        guess.result = types_.add_unknown();
        if (const auto likely = host_.likely_results.find(call.text); likely != host_.likely_results.end())
            hints_.emplace_back(guess.result, static_cast<Type>(likely->second));
        while (guess.parameters.size() < call.operands.size()) guess.parameters.push_back(types_.add_unknown());
    }
    for (size_t index = 0; index < call.operands.size(); ++index) {
        const Type type = infer(call.operands[index]);
        if (index < guess.parameters.size()) types_.join(type, guess.parameters[index]);
    }
    return guess.result;
}

void Checker::finish_inference() {
    for (const Expression* member : bare_members_) {
        const std::vector<Type> owners = types_.enums_with(member->text.substr(1));
        if (owners.size() == 1) types_.join(member->type, owners[0]);
    }
    for (const auto& [type, hint] : hints_) {
        if (types_.resolve(type) == Type::invalid) types_.join(type, hint);
    }
}

}  // namespace cw::tool::yarn
