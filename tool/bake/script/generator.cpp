#include "tool/bake/script/generator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/project/script/types.hpp"

namespace cw::tool::yarn {
namespace {

using format::Op;

std::string full_name_of(const Node& node) {
    return node.when.empty() || node.subtitle.value.empty() ? node.title.value
                                                            : node.title.value + "." + node.subtitle.value;
}

}  // namespace

Generated Generator::run() && {
    ProgramParts& parts = result_.parts;
    parts.line_values.resize(scripts_.lines.size());
    lay_out_variables();
    for (size_t id = 0; id < scripts_.nodes.size(); ++id) {
        const NamedNode& named = scripts_.nodes[id];
        const std::string& name = scripts_.outlines[id].name;
        nodes_.push_back({code_.new_label(), code_.new_label(),
                          named.counts_visits ? add_stored_value("visits:" + name, 0.0F) : format::no_slot});
        parts.nodes.push_back({name, nodes_.back().start});
        if (named.group != NodeId::none) subtitled_.emplace(named.members[0], id);
    }

    find_nested_calls();
    find_own_variables();
    emit_calculations();
    is_in_calculation_ = false;
    find_recursive_scratch();
    scratch_top_ = parts.scratch_words;
    for (size_t id = 0; id < nodes_.size(); ++id) emit_node(static_cast<NodeId>(id));
    for (const auto& [kind, label] : tables_) emit_table(kind, label);

    name_blocks(blocks_, scripts_, result_.stored_values);
    parts.assembled = code_.finish();
    parts.externals = scripts_.external_names;
    parts.string_bytes = settings_.string_bytes;
    parts.saliency = settings_.saliency;
    return std::move(result_);
}

void Generator::lay_out_variables() {
    for (const Variable& variable : scripts_.variables) {
        VariableCode& added = variables_.emplace_back(VariableCode{.longest = variable.room});
        if (variable.formula != nullptr) {
            added.formula = code_.new_label();
        } else {
            added.slot = add_stored_value(variable.name, variable.first_value,
                                          variable.type == Type::string ? words_for_string(variable.room) : 1);
            result_.stored_values.back().place = variable.place;
            result_.stored_values.back().cases = variable.cases;
            if (variable.type == Type::string) result_.stored_values.back().room = variable.room;
        }
    }
}

uint32_t Generator::add_stored_value(std::string name, const Value& first_value, size_t words) {
    std::vector<uint32_t>& values = result_.parts.initial_values;
    const auto slot = static_cast<uint32_t>(values.size());
    result_.stored_values.push_back(
        {std::move(name), value_type(type_of(first_value)), slot * 4, static_cast<uint32_t>(words * 4)});
    const std::vector<uint32_t> encoded = encode_value(first_value);
    values.insert(values.end(), encoded.begin(), encoded.end());
    // Past the limit the scripts will be refused, and need take no more of our memory.
    if (slot < format::no_slot) values.resize(slot + words);
    return slot;
}

// A line is given its tag when it is first translated, which may be after a release. So lines of the same text are
// numbered whether they have one or not.
uint32_t Generator::slot_for(const Line& line, std::string_view kind, const Value& first_value) {
    const auto [found, is_new] = slots_.try_emplace({&line, kind});
    if (!is_new) return found->second;
    const ScriptLine& entry = scripts_.lines[line.index];
    std::string untagged = fmt::format("{}:{}:{}", kind, full_name_of(*entry.node), line.text);
    if (const int uses = ++name_uses_[untagged]; uses > 1) untagged += fmt::format(" #{}", uses);
    found->second = add_stored_value(entry.id.empty() ? untagged : fmt::format("{}:{}", kind, entry.id), first_value);
    result_.stored_values.back().place = line.place;
    if (!entry.id.empty()) result_.stored_values.back().likely_names = {untagged};
    return found->second;
}

uint32_t Generator::slot_for(const Node& node, const Block& block, std::string_view kind, const Value& first_value) {
    const auto [found, is_new] = slots_.try_emplace({&block, kind});
    if (!is_new) return found->second;
    const bool has_name = &block == &node.body && !node.subtitle.value.empty();
    if (!has_name) blocks_.push_back({std::string(kind), full_name_of(node), &block, result_.stored_values.size()});
    found->second = add_stored_value(fmt::format("{}:{}", kind, full_name_of(node)), first_value);
    return found->second;
}

// It may run in the middle of another's expression, so it gets scratch space of its own.
void Generator::begin_calculation(Label label) {
    code_.begin_routine(label);
    scratch_top_ = result_.parts.scratch_words;
    calculations_.push_back({label, scratch_top_});
}

void Generator::emit_calculations() {
    while (functions_.size() < scripts_.callees.size()) functions_.push_back(code_.new_label());
    for (const uint32_t index : scripts_.smart_variables) {
        begin_calculation(variables_[index].formula);
        variables_[index].longest = emit_value(*scripts_.variables[index].formula);
        code_.emit(Op::give_back);
    }
    for (size_t index = 0; index < functions_.size(); ++index) {
        function_ = &scripts_.callees[index];
        if (function_->target != Callee::Target::node || !function_->result) continue;
        begin_calculation(functions_[index]);
        node_ = scripts_.nodes[index_of(function_->node)].members[0];
        emit_constant(*function_->result);
        emit_store(function_->result_variable);
        emit_block(node_->body);
        emit(Return());
    }
    function_ = nullptr;
    for (size_t id = 0; id < nodes_.size() && scripts_.asks_for_content; ++id) {
        if (!scripts_.nodes[id].is_group) continue;
        begin_calculation(nodes_[id].has_content);
        const Label found = code_.new_label();
        for (const Node* member : scripts_.nodes[id].members) {
            emit_when(*member);
            code_.emit(Op::jump_if, found, 1);
        }
        code_.push(0);
        code_.emit(Op::give_back);
        code_.bind(found);
        code_.push(1);
        code_.emit(Op::give_back);
    }
    for (const Expression& condition : scripts_.conditions) {
        begin_calculation(result_.parts.conditions.emplace_back(code_.new_label()));
        emit_value(condition);
        code_.emit(Op::stop);
    }
}

std::optional<uint32_t> Generator::once_slot(const Node& member) {
    if (std::ranges::none_of(member.when, &Guard::once)) return std::nullopt;
    return slot_for(member, member.body, "once-node", false);
}

void Generator::emit_when(const Node& node) {
    emit_test({}, once_slot(node));
    for (const Guard& guard : node.when) {
        if (!guard.test) continue;
        emit_value(*guard.test);
        code_.emit(Op::both);
    }
}

void Generator::emit_node(NodeId id) {
    const NamedNode& named = scripts_.nodes[index_of(id)];
    const NodeCode& own = nodes_[index_of(id)];
    if (named.group != NodeId::none) return;
    may_be_in_detour_ = named.is_detoured_to;
    may_be_in_call_ = runs_in_a_call_[index_of(id)];
    if (!named.is_group) return emit_member(*named.members[0], own.start, own.visits, format::no_slot);

    code_.begin_routine(own.start);
    code_.push(0);
    code_.push(0);
    std::vector<NodeCode> members;
    for (const Node* member : named.members) {
        const auto found = subtitled_.find(member);
        members.push_back(found == subtitled_.end() ? NodeCode{code_.new_label()} : nodes_[found->second]);
        may_be_in_detour_ |= found != subtitled_.end() && scripts_.nodes[found->second].is_detoured_to;
        size_t complexity = 0;
        for (const Guard& guard : member->when) complexity += guard.complexity;
        emit_when(*member);
        emit_offer(members.back().start, slot_for(*member, member->body, "views-node", 0.0F), complexity);
    }
    code_.emit(Op::pick);
    visits_ = format::Halves::of(own.visits, format::no_slot);
    emit(Return());
    for (size_t index = 0; index < members.size(); ++index)
        emit_member(*named.members[index], members[index].start, members[index].visits, own.visits);
}

void Generator::emit_member(const Node& node, Label label, uint32_t own_visits, uint32_t group_visits) {
    code_.begin_routine(label);
    node_ = &node;
    visits_ = format::Halves::of(own_visits, group_visits);
    emit_mark(once_slot(node));
    emit_block(node.body);
    emit(Return());
}

bytecode::Label Generator::table(Table kind) {
    const auto [found, is_new] = tables_.try_emplace(kind);
    if (is_new) found->second = code_.new_label();
    return found->second;
}

void Generator::emit_table(Table kind, Label label) {
    std::vector<Label> entries;
    for (size_t node = 0; node < nodes_.size(); ++node) {
        entries.push_back(kind == Table::run ? nodes_[node].start : code_.new_label());
        if (kind == Table::run) continue;
        code_.begin_routine(entries.back());
        kind == Table::visits ? emit_visits(node) : emit_has_content(node);
        code_.emit(Op::give_back);
    }
    if (kind != Table::run) {  // the answer for a name that is no node's
        code_.begin_routine(entries.emplace_back(code_.new_label()));
        code_.push(0);
        code_.emit(Op::give_back);
    }
    code_.begin_routine(label);
    for (const Label entry : entries) code_.emit(Op::entry, entry);
    code_.emit(Op::stop);
}

}  // namespace cw::tool::yarn
