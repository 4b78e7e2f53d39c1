#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {
namespace {

// For a group, as Yarn Spinner counts it. It is taken before checking rewrites the test.
uint32_t logical_operators_in(const Expression& expression) {
    const bool is_logical = expression.kind == Expression::Kind::operation && expression.op >= Operator::both &&
                            expression.op <= Operator::just_one;
    uint32_t count = is_logical ? 1 : 0;
    for (const Expression& operand : expression.operands) count += logical_operators_in(operand);
    return count;
}

bool can_fail(const Guard& guard) { return guard.once || guard.test; }

}  // namespace

void Checker::check_block(Block& block) {
    for (Statement& statement : block) std::visit([&](auto& one) { check_statement(one); }, statement.is);
}

void Checker::check_guard(Guard& guard) {
    guard.complexity = (guard.once ? 1 : 0) + (guard.test ? 1 + logical_operators_in(*guard.test) : 0);
    if (guard.test) expect(*guard.test, Type::boolean, "a condition");
}

void Checker::check_line(Line& line, bool is_option) {
    add_line(line, is_option);
    check_guard(line.guard);
    for (Expression& value : line.values) {
        check(value);
        note_shown_strings(value);
    }
}

void Checker::end_fork(bool may_take_no_branch) {
    if (may_take_no_branch) note_flow(FlowStep::Kind::end_of_branch);
    note_flow(FlowStep::Kind::join);
}

void Checker::check_statement(Alternatives& alternatives) {
    const bool may_take_none =
        std::ranges::all_of(alternatives.items, [](const auto& item) { return can_fail(item.line.guard); });
    note_flow(FlowStep::Kind::fork);
    for (Alternatives::Item& item : alternatives.items) {
        check_line(item.line, alternatives.are_options);
        check_block(item.body);
        note_flow(FlowStep::Kind::end_of_branch);
    }
    end_fork(may_take_none);
}

void Checker::check_statement(Branch& branch) {
    note_flow(FlowStep::Kind::fork);
    for (Branch::Clause& clause : branch.clauses) {
        const bool was_guarded = is_guarded_;
        is_guarded_ = was_guarded || (clause.guard.test && asks_about_an_actor(*clause.guard.test));
        check_guard(clause.guard);
        check_block(clause.body);
        is_guarded_ = was_guarded;
        note_flow(FlowStep::Kind::end_of_branch);
    }
    end_fork(branch.clauses.empty() || can_fail(branch.clauses.back().guard));
}

// For a test that has not been checked yet.
bool Checker::asks_about_an_actor(const Expression& test) const {
    if (test.kind == Expression::Kind::operation && test.op == Operator::both)
        return std::ranges::any_of(test.operands, [&](const Expression& part) { return asks_about_an_actor(part); });
    const auto found = test.kind == Expression::Kind::call ? function_ids_.find(test.text) : function_ids_.end();
    if (found == function_ids_.end()) return false;
    const std::optional<std::vector<Parameter>>& parameters = result_.callees[found->second].parameters;
    return parameters && std::ranges::count(*parameters, NameKind::actor, &Parameter::names) > 0;
}

void Checker::check_statement(Assignment& assignment) {
    const Type type = check(assignment.variable);
    Variable& variable = result_.variables[assignment.variable.symbol];
    variable.is_set = true;
    warn_if_calls_overwrite(assignment.variable, node_);
    if (variable.formula != nullptr) {
        diagnostics_.error(assignment.variable.place,
                           fmt::format("{} is a smart variable, which cannot be set", variable.name),
                           "declare it with a plain value to make it an ordinary one");
    }
    expect(assignment.value, type, "the value of " + variable.name);
    note_shown_strings(assignment.value);
    if (assignment.value.kind == Expression::Kind::string) {
        variable.room = std::max(variable.room, static_cast<uint32_t>(assignment.value.text.size()));
    }
}

void Checker::lead_to(NodeId node, bool comes_back) {
    outline_->leads_to.push_back(node);
    note_flow(comes_back ? FlowStep::Kind::detour : FlowStep::Kind::jump, node);
    result_.nodes[index_of(node)].is_detoured_to |= comes_back;
}

void Checker::check_statement(Jump& jump) {
    Expression& target = jump.target;
    if (!expect(target, Type::string, "a node's name", true)) return;
    const NodeId node = target.kind == Expression::Kind::string ? find_node(target.text, target.place) : NodeId::none;
    if (node != NodeId::none) {
        lead_to(node, jump.comes_back);
        target = make_raw_word(static_cast<uint32_t>(node), target.place);
    } else {
        outline_->leads_anywhere |= target.kind != Expression::Kind::string;
        note_flow(jump.comes_back ? FlowStep::Kind::detour : FlowStep::Kind::jump);
        detours_anywhere_ |= jump.comes_back;
        target = make_builtin(format::Builtin::find_node, Type::number, std::move(target));
    }
}

void Checker::check_statement(Command& command) {
    if (command.callee) {
        const Callee& callee = result_.callees[*command.callee];
        std::optional<std::vector<KnownArgument>> known = check_arguments(command.parts, callee, true, command.place);
        if (callee.target == Callee::Target::node) lead_to(callee.node, true);
        std::ranges::copy(callee.parameter_variables, std::back_inserter(outline_->own.parameters_set));
        if (known && callee.target == Callee::Target::host) {
            outline_->flow.push_back(
                {.kind = FlowStep::Kind::command, .command = static_cast<uint32_t>(outline_->own.commands.size())});
            outline_->own.commands.push_back({callee.id, command.place, std::move(*known), is_guarded_});
        }
        return;
    }

    Expression& first = command.parts.front();
    const bool has_name = first.kind == Expression::Kind::word;
    const std::string name = has_name ? first.text.substr(0, first.text.find_first_of(" \t")) : "";
    if (!host_.accepts_unknown) {
        std::vector<std::string> names(keywords.begin(), keywords.end());
        for (const Callee& callee : result_.callees) {
            if (!callee.result) names.push_back(callee.name);
        }
        if (!has_name || command_ids_.contains(name))
            return diagnostics_.error(command.place, "a command's name must be written out, with a space after it");
        return diagnostics_.error(
            {first.place.file, first.place.offset, static_cast<uint32_t>(name.size())},
            fmt::format("there is no command called {}", name),
            suggest(name, names,
                    fmt::format("if it is the game's own, declare it in game.toml as [commands.{}]", name)));
    }

    // No command that a script can name is called this.
    const std::string catch_all = "any command";
    if (!command_ids_.contains(catch_all))
        add_callee(command_ids_, {.name = catch_all, .id = add_external_name(catch_all)});
    command.callee = command_ids_.at(catch_all);
    Expression& last = command.parts.back();
    if (last.kind == Expression::Kind::word) last.text.erase(last.text.find_last_not_of(" \t") + 1);
    Expression text = join_words(std::move(command.parts), command.place);
    command.parts.clear();
    command.parts.push_back(std::move(text));
}

}  // namespace cw::tool::yarn
