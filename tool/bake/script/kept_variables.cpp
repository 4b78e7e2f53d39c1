// Keeps calls of nodes from overwriting what other calls still use: those that they run within, and those of other
// threads.
#include <algorithm>
#include <array>
#include <ranges>
#include <set>

#include "tool/bake/script/generator.hpp"

namespace cw::tool::yarn {
namespace {

std::vector<uint32_t> variables_set_by(const Callee& callee) {
    if (callee.target != Callee::Target::node) return {};
    std::vector<uint32_t> variables = callee.parameter_variables;
    if (callee.result) variables.push_back(callee.result_variable);
    return variables;
}

// Those that are left when all that nothing calls are taken away, again and again.
std::set<bytecode::Label> routines_in_or_after_loops(
    const std::map<bytecode::Label, std::vector<bytecode::Label>>& calls) {
    std::map<bytecode::Label, size_t> callers;
    for (const auto& [routine, called] : calls) {
        for (const bytecode::Label other : called) ++callers[other];
    }
    std::set<bytecode::Label> left;
    std::vector<bytecode::Label> uncalled;
    for (const auto& [routine, called] : calls) {
        if (callers.contains(routine)) {
            left.insert(routine);
        } else {
            uncalled.push_back(routine);
        }
    }
    while (!uncalled.empty()) {
        const bytecode::Label routine = uncalled.back();
        uncalled.pop_back();
        for (const bytecode::Label other : calls.at(routine)) {
            if (--callers[other] == 0 && left.erase(other) > 0) uncalled.push_back(other);
        }
    }
    return left;
}

}  // namespace

format::SlotRange Generator::slots_of(uint32_t variable) const {
    const Variable& stored = scripts_.variables[variable];
    return {static_cast<uint16_t>(variables_[variable].slot),
            static_cast<uint16_t>(stored.type == Type::string ? words_for_string(stored.room) : 1)};
}

void Generator::find_own_variables() {
    if (std::ranges::all_of(scripts_.outlines, [](const NodeOutline& node) { return node.own.parameters_set.empty(); }))
        return;
    for (size_t id = 0; id < scripts_.nodes.size(); ++id) {
        if (!scripts_.nodes[id].runs_beside_the_main) continue;
        std::set<uint32_t> parameters;
        for (const NodeOutline* node : nodes_reached(scripts_.outlines, std::array{static_cast<NodeId>(id)}))
            parameters.insert(node->own.parameters_set.begin(), node->own.parameters_set.end());
        for (const uint32_t variable : parameters) {
            result_.parts.nodes[id].own_variables.push_back(slots_of(variable));
            variables_[variable].has_copies = true;
        }
    }
}

void Generator::emit_call(Label routine, uint32_t flags) {
    if (is_in_calculation_) calculations_.back().calls.push_back(routine);
    code_.emit(format::Op::call, routine, flags);
}

void Generator::find_recursive_scratch() {
    std::map<Label, std::vector<Label>> calls;
    for (const Calculation& calculation : calculations_) calls[calculation.label] = calculation.calls;
    if (const auto table = tables_.find(Table::has_content); table != tables_.end()) {
        for (const NodeCode& node : nodes_) calls[table->second].push_back(node.has_content);
    }
    const std::set<Label> recursive = routines_in_or_after_loops(calls);

    size_t& scratch_words = result_.parts.scratch_words;
    format::RecursiveScratch& scratch = result_.parts.recursive_scratch;
    for (size_t index = 0; index < calculations_.size(); ++index) {
        const size_t first = calculations_[index].first_scratch;
        const size_t end = index + 1 < calculations_.size() ? calculations_[index + 1].first_scratch : scratch_words;
        if (first == end || calculations_[index].calls.empty() || !recursive.contains(calculations_[index].label))
            continue;
        if (scratch.words == 0) scratch.first = static_cast<uint32_t>(first);
        scratch.words = static_cast<uint32_t>(end - scratch.first);
    }
    scratch.levels = static_cast<uint32_t>(scratch_words);
    scratch_words += size_t{scratch.words} * format::levels_of_recursion;
}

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
        const auto [first, count] = slots_of(index);
        for (uint32_t word = 0; word < count; ++word) code_.emit(format::Op::load, slots.emplace_back(first + word));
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
