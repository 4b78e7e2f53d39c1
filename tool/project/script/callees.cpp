// The commands and functions of the host, and those of game.toml.
#include <fmt/core.h>

#include <algorithm>

#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {
namespace {

// The first statement that could suspend a script or leave its node.
std::optional<Place> first_wait_in(const Block& block) {
    for (const Statement& statement : block) {
        if (const auto* line = std::get_if<Line>(&statement.is)) return line->place;
        if (const auto* command = std::get_if<Command>(&statement.is)) return command->place;
        if (const auto* jump = std::get_if<Jump>(&statement.is)) return jump->target.place;
        if (const auto* stop = std::get_if<Stop>(&statement.is)) return stop->place;
        const auto* group = std::get_if<Alternatives>(&statement.is);
        if (group != nullptr && !group->items.empty()) return group->items[0].line.place;
        if (const auto* branch = std::get_if<Branch>(&statement.is)) {
            for (const Branch::Clause& clause : branch->clauses) {
                if (const std::optional<Place> place = first_wait_in(clause.body)) return place;
            }
        }
    }
    return std::nullopt;
}

// Of a function's node.
void collect_expressions(const Block& block, std::vector<const Expression*>& found) {
    for (const Statement& statement : block) {
        if (const auto* assignment = std::get_if<Assignment>(&statement.is)) found.push_back(&assignment->value);
        if (const auto* call = std::get_if<Call>(&statement.is)) found.push_back(&call->call);
        if (const auto* branch = std::get_if<Branch>(&statement.is)) {
            for (const Branch::Clause& clause : branch->clauses) {
                if (clause.guard.test) found.push_back(&*clause.guard.test);
                collect_expressions(clause.body, found);
            }
        }
    }
}

bool asks_about_the_map(const Callee& callee) {
    return callee.parameters && std::ranges::any_of(*callee.parameters, [](const Parameter& parameter) {
               return parameter.names == NameKind::actor || parameter.names == NameKind::place;
           });
}

}  // namespace

uint32_t Checker::add_callee(Names& names, Callee callee) {
    const auto index = static_cast<uint32_t>(result_.callees.size());
    names[callee.name] = index;
    result_.callees.push_back(std::move(callee));
    return index;
}

HostId Checker::add_external_name(const std::string& name) {
    result_.external_names.push_back(name);
    if (result_.external_names.size() == index_of(HostId::first_external)) {
        diagnostics_.error({}, fmt::format("a game can have fewer than {} commands and functions of its own",
                                           result_.external_names.size()));
    }
    return static_cast<HostId>(index_of(HostId::first_external) + result_.external_names.size() - 1);
}

void Checker::declare_callees() {
    for (const HostCommand& command : host_.commands) {
        add_callee(command_ids_, {.name = command.name, .id = command.id, .parameters = command.parameters});
    }
    for (const HostFunction& function : host_.functions) {
        add_callee(function_ids_, {.name = function.name,
                                   .id = function.id,
                                   .parameters = function.parameters,
                                   .result = zero_of(static_cast<Type>(function.result))});
    }
    for (const External& external : sources_.settings.externals) declare_external(external);
}

void Checker::declare_external(const External& external) {
    const auto& [name, place] = external.name;
    Callee callee{
        .name = name, .target = Callee::Target::nothing, .parameters = external.parameters, .result = external.result};
    if (external.target != External::Target::nothing && !callee.parameters) callee.parameters.emplace();
    if (external.target == External::Target::cpp) {
        callee.target = Callee::Target::host;
        callee.id = add_external_name(name);
        for (Parameter& parameter : *callee.parameters) {
            if (parameter.names) parameter.resolve = host_.resolvers.at(*parameter.names);
        }
    } else if (external.target == External::Target::node) {
        const auto variable_for = [&](const std::string& bare_name, Type type) {
            const uint32_t index = variable_called("$" + bare_name, external.name.place);
            Variable& variable = result_.variables[index];
            types_.join(variable.type, type);
            if (types_.resolve(variable.type) != type || variable.formula != nullptr) {
                diagnostics_.error(external.name.place,
                                   fmt::format("{} needs {} to hold {}, but it is used for something else",
                                               external.name.value, variable.name, types_.describe(type)),
                                   "rename one of them");
            }
            variable.is_set = true;
            set_by_calls_.emplace(index, &external);
            return index;
        };
        callee.node = find_node(external.node.value, external.node.place);
        if (callee.node != NodeId::none) callee.target = Callee::Target::node;
        for (const Parameter& parameter : *callee.parameters) {
            callee.parameter_variables.push_back(variable_for(parameter.name, type_for(parameter.type)));
        }
        if (external.result) callee.result_variable = variable_for(name, type_of(*external.result));
    }
    if (const auto* text = external.result ? std::get_if<std::string>(&*external.result) : nullptr) {
        result_.shown_strings.push_back({*text, place});
    }
    add_callee(external.result ? function_ids_ : command_ids_, std::move(callee));
}

// For a variable that `node` declares or sets. Each is warned of once.
void Checker::warn_if_calls_overwrite(const Expression& variable, const Node* node) {
    const auto [first, end] = set_by_calls_.equal_range(variable.symbol);
    const auto is_its_node = [&](const auto& entry) {
        const auto found = node_ids_.find(entry.second->node.value);
        return found == node_ids_.end() || std::ranges::count(result_.nodes[found->second].members, node) > 0;
    };
    if (first == end || std::any_of(first, end, is_its_node)) return;
    const External& external = *first->second;
    diagnostics_.warning(
        variable.place,
        fmt::format("every call of {} overwrites {}, as game.toml gives that name to {}", external.name.value,
                    variable.text,
                    external.result && variable.text == "$" + external.name.value ? "its result" : "a parameter"),
        fmt::format("rename one of the two; if they are meant as one, declare and set it only in the node {}",
                    external.node.value));
    set_by_calls_.erase(first, end);
}

void Checker::check_function_nodes() {
    for (const Callee& callee : result_.callees) {
        if (callee.target != Callee::Target::node || !callee.result) continue;
        const NamedNode& named = result_.nodes[index_of(callee.node)];
        const Node& node = *named.members[0];
        if (const std::optional<Place> place = named.is_group ? node.title.place : first_wait_in(node.body)) {
            diagnostics_.error(
                *place, fmt::format("this node is the function {}, so it must give its value at once", callee.name),
                "it may hold only set, if, once, call and return, and be in no group");
        }
    }
}

// Also by way of smart variables and functions' nodes, each of which is looked into once.
void Checker::keep_the_map_out_of_conditions() {
    std::vector<bool> has_seen_variable(result_.variables.size());
    std::vector<bool> has_seen_callee(result_.callees.size());
    std::vector<const Expression*> left;
    for (const Expression& condition : result_.conditions) {
        for (left = {&condition}; !left.empty();) {
            const Expression& part = *left.back();
            left.pop_back();
            for (const Expression& operand : part.operands) left.push_back(&operand);
            if (part.kind == Expression::Kind::variable && !has_seen_variable[part.symbol]) {
                has_seen_variable[part.symbol] = true;
                if (const Expression* formula = result_.variables[part.symbol].formula) left.push_back(formula);
            }
            if (part.kind != Expression::Kind::function) continue;
            const Callee& callee = result_.callees[part.symbol];
            if (callee.target == Callee::Target::host && asks_about_the_map(callee)) {
                diagnostics_.error(
                    condition.place,
                    fmt::format("{} asks about the map, but a \"when\" is read before that is entered", callee.name),
                    "<<set>> a variable to its answer, and test that");
            }
            if (callee.target == Callee::Target::node && !has_seen_callee[part.symbol]) {
                has_seen_callee[part.symbol] = true;
                collect_expressions(result_.nodes[index_of(callee.node)].members[0]->body, left);
            }
        }
    }
}

}  // namespace cw::tool::yarn
