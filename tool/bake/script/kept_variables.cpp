// A call that may run within another gives the variables that it sets their former values back.
#include <ranges>

#include "tool/bake/script/generator.hpp"

namespace cw::tool::yarn {
namespace {

std::vector<uint32_t> variables_set_by(const Callee& callee) {
    if (callee.target != Callee::Target::node) return {};
    std::vector<uint32_t> variables = callee.parameter_variables;
    if (callee.result) variables.push_back(callee.result_variable);
    return variables;
}

}  // namespace

void Generator::find_nested_calls() {
    callees_of_.resize(scripts_.variables.size());
    std::vector<NodeId> commands;
    for (const Callee& callee : scripts_.callees) {
        for (const uint32_t variable : variables_set_by(callee)) ++callees_of_[variable];
        if (!callee.result && !callee.parameter_variables.empty()) commands.push_back(callee.node);
    }
    runs_in_a_call_.resize(scripts_.nodes.size());
    for (const NodeOutline* node : nodes_reached(scripts_.outlines, commands))
        runs_in_a_call_[node - scripts_.outlines.data()] = true;
}

std::vector<uint32_t> Generator::emit_keeping(const Callee& callee) {
    std::vector<uint32_t> slots;
    for (const uint32_t index : variables_set_by(callee)) {
        // A background script may call a function while the main one is in the middle of a command.
        const bool may_be_in_use = may_be_in_call_ || (callee.result && callees_of_[index] > 1);
        if (!may_be_in_use) continue;
        const Variable& variable = scripts_.variables[index];
        const size_t words = variable.type == Type::string ? words_for_string(variable.room) : 1;
        for (uint32_t word = 0; word < words; ++word)
            code_.emit(format::Op::load, slots.emplace_back(variables_[index].slot + word));
    }
    return slots;
}

// A function's result lies on top of the kept words, and waits in a slot that has no name and is not saved.
void Generator::emit_giving_back(std::span<const uint32_t> slots, const Callee& callee) {
    if (slots.empty()) return;
    if (callee.result && !result_slot_) {
        result_slot_ = static_cast<uint32_t>(result_.parts.initial_values.size());
        result_.parts.initial_values.push_back(0);
    }
    if (callee.result) code_.emit(format::Op::store, *result_slot_, format::mid_statement);
    for (const uint32_t slot : std::views::reverse(slots)) code_.emit(format::Op::store, slot, format::mid_statement);
    if (callee.result) code_.emit(format::Op::load, *result_slot_);
}

}  // namespace cw::tool::yarn
