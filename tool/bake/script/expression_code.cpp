#include <algorithm>

#include "engine/script/number_text.hpp"
#include "tool/bake/script/generator.hpp"
#include "tool/project/script/types.hpp"

namespace cw::tool::yarn {
namespace {

using format::Op;
using Home = format::StringHandle::Home;

constexpr size_t longest_bool = script::write_bool(false).size();
constexpr size_t beyond_any_memory = size_t{1} << 20;

uint32_t outcomes_of(Operator op) {
    using namespace format::outcome;
    switch (op) {
        case Operator::less: return less;
        case Operator::less_or_equal: return less | equal;
        case Operator::greater: return greater;
        case Operator::greater_or_equal: return greater | equal;
        case Operator::equal: return equal;
        default: return any ^ equal;
    }
}

}  // namespace

size_t Generator::emit_value(const Expression& expression) {
    using Kind = Expression::Kind;
    const size_t scratch_top = scratch_top_;
    size_t longest = 0;
    switch (expression.kind) {
        case Kind::raw_word: code_.push(expression.symbol); break;
        case Kind::variable: longest = emit_variable(expression.symbol); break;
        case Kind::string_variable:
            code_.push(
                format::Halves::of(variables_[expression.symbol].slot, scripts_.variables[expression.symbol].room)
                    .word);
            break;
        case Kind::operation: emit_operation(expression); break;
        case Kind::builtin: longest = emit_builtin(expression); break;
        case Kind::function: longest = emit_function(expression); break;
        case Kind::visits:
        case Kind::has_content: emit_question(expression); break;
        default: longest = emit_constant(constant_of(expression).value());
    }
    if (expression.type == Type::string) return longest;
    scratch_top_ = scratch_top;
    return expression.type == Type::boolean ? longest_bool : script::longest_number;
}

size_t Generator::emit_constant(const Value& value) {
    const std::vector<uint32_t> words = encode_value(value);
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        code_.push(words[0]);
        return 0;
    }
    std::vector<uint32_t>& literals = result_.parts.literals;
    const auto [found, is_new] = literals_.try_emplace(*text, literals.size());
    if (is_new) literals.insert(literals.end(), words.begin(), words.end());
    code_.push(format::StringHandle::of(Home::literal, found->second).word);
    return text->size();
}

size_t Generator::emit_variable(uint32_t index) {
    const Variable& variable = scripts_.variables[index];
    const VariableCode& code = variables_[index];
    if (variable.formula != nullptr) {
        emit_call(code.formula);
        if (variable.type == Type::string) emit_copy(code.longest);
    } else if (variable.type == Type::string) {
        code_.push(format::StringHandle::of(Home::variable, code.slot).word);
    } else {
        code_.emit(Op::load, code.slot);
    }
    return code.longest;
}

void Generator::emit_store(uint32_t variable, uint32_t flags) {
    const Variable& stored = scripts_.variables[variable];
    code_.emit(stored.type == Type::string ? Op::store_string : Op::store, variables_[variable].slot, flags,
               stored.room);
}

uint32_t Generator::take_scratch(size_t bytes) {
    const auto start = static_cast<uint32_t>(scratch_top_);
    scratch_top_ += words_for_string(bytes);
    result_.parts.scratch_words = std::max(result_.parts.scratch_words, scratch_top_);
    return format::StringHandle::of(Home::scratch, start).word;
}

// A routine's string would be overwritten by its next call.
size_t Generator::emit_copy(size_t longest) {
    code_.emit(Op::builtin, static_cast<uint32_t>(format::Builtin::copy_string), 0, take_scratch(longest));
    return longest;
}

void Generator::emit_operation(const Expression& operation) {
    for (const Expression& operand : operation.operands) emit_value(operand);
    switch (operation.op) {
        case Operator::add: return code_.emit(Op::add);
        case Operator::subtract: return code_.emit(Op::subtract);
        case Operator::multiply: return code_.emit(Op::multiply);
        case Operator::both: return code_.emit(Op::both);
        case Operator::either: return code_.emit(Op::either);
        case Operator::invert: return code_.emit(Op::invert);
        default: return code_.emit(Op::compare, 0, outcomes_of(operation.op));
    }
}

size_t Generator::emit_builtin(const Expression& call) {
    const size_t scratch_top = scratch_top_;
    size_t longest = 0;
    for (const Expression& operand : call.operands)
        longest = std::min(longest + emit_value(operand), beyond_any_memory);
    if (static_cast<format::Builtin>(call.symbol) == format::Builtin::format_number)
        longest = script::longest_styled_number;
    scratch_top_ = scratch_top;
    code_.emit(Op::builtin, call.symbol, 0, call.type == Type::string ? take_scratch(longest) : 0);
    return longest;
}

void Generator::emit_arguments(const std::vector<Expression>& arguments, const Callee& callee) {
    for (const Expression& argument : arguments) {
        emit_value(argument);
        // One of the node's own variables may be set before it has been read, and a thread's copy is put away before
        // the host reads a command's arguments.
        if (argument.kind == Expression::Kind::variable && argument.type == Type::string &&
            (callee.target == Callee::Target::node || variables_[argument.symbol].has_copies)) {
            emit_copy(variables_[argument.symbol].longest);
        }
        if (callee.target == Callee::Target::nothing) code_.emit(Op::drop, 0, format::mid_statement);
    }
    for (size_t index = callee.parameter_variables.size(); index-- > 0;)
        emit_store(callee.parameter_variables[index], format::mid_statement);
}

size_t Generator::emit_function(const Expression& call) {
    const Callee& callee = scripts_.callees[call.symbol];
    const size_t scratch_top = scratch_top_;
    const std::vector<uint32_t> kept = emit_keeping(callee);
    emit_arguments(call.operands, callee);
    scratch_top_ = scratch_top;
    const bool gives_string = call.type == Type::string;
    if (callee.target == Callee::Target::nothing) return emit_constant(*callee.result);
    if (callee.target == Callee::Target::node) {
        emit_call(functions_[call.symbol]);
        const size_t longest = gives_string ? emit_copy(variables_[callee.result_variable].longest) : 0;
        emit_giving_back(kept, callee);
        return longest;
    }
    code_.emit(Op::function, static_cast<uint32_t>(callee.id), static_cast<uint32_t>(call.operands.size()),
               gives_string ? take_scratch(settings_.string_bytes) : 0);
    return settings_.string_bytes;
}

void Generator::emit_question(const Expression& question) {
    const bool counts = question.kind == Expression::Kind::visits;
    if (question.operands.empty()) return counts ? emit_visits(question.symbol) : emit_has_content(question.symbol);
    emit_value(question.operands[0]);
    code_.emit(Op::builtin, static_cast<uint32_t>(format::Builtin::find_node), 0, static_cast<uint32_t>(nodes_.size()));
    emit_call(table(counts ? Table::visits : Table::has_content), format::indexed);
}

void Generator::emit_visits(size_t node) {
    if (nodes_[node].visits == format::no_slot) return code_.push(0);
    code_.emit(Op::load, nodes_[node].visits);
}

void Generator::emit_has_content(size_t node) {
    if (!scripts_.nodes[node].is_group) return code_.push(1);
    emit_call(nodes_[node].has_content);
}

}  // namespace cw::tool::yarn
