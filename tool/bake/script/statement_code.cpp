#include <algorithm>

#include "tool/bake/script/generator.hpp"
#include "tool/project/script/types.hpp"

namespace cw::tool::yarn {

using format::Op;

void Generator::emit_block(const Block& block) {
    for (size_t index = 0; index < block.size(); ++index) {
        const size_t scratch_top = scratch_top_;
        const auto* line = std::get_if<Line>(&block[index].is);
        const auto* following = index + 1 < block.size() ? std::get_if<Alternatives>(&block[index + 1].is) : nullptr;
        if (line != nullptr) {
            emit(*line, following != nullptr && following->are_options);
        } else {
            std::visit([&](const auto& statement) { emit(statement); }, block[index].is);
        }
        scratch_top_ = scratch_top;
    }
}

std::optional<uint32_t> Generator::once_slot(const Line& line) {
    return line.guard.once ? std::optional(slot_for(line, "once", false)) : std::nullopt;
}

void Generator::emit_test(const Guard& guard, std::optional<uint32_t> once) {
    if (once) {
        code_.emit(Op::load, *once);
        code_.emit(Op::invert);
    }
    if (guard.test) emit_value(*guard.test);
    if (once && guard.test) code_.emit(Op::both);
    if (!once && !guard.test) code_.push(1);
}

void Generator::emit_mark(std::optional<uint32_t> once) {
    if (!once) return;
    code_.push(1);
    code_.emit(Op::store, *once);
}

void Generator::emit_text(Op op, const Line& line, uint32_t flags) {
    const size_t scratch_top = scratch_top_;
    std::vector<LineValue>& values = result_.parts.line_values[line.index];
    for (const Expression& value : line.values) values.push_back({value_type(value.type), emit_value(value)});
    const auto portrait = static_cast<uint32_t>(portraits_[line.index]);
    code_.emit(op, line.index, flags, format::Halves::of(portrait, static_cast<uint32_t>(values.size())).word);
    scratch_top_ = scratch_top;
}

void Generator::emit(const Line& line, bool asks) {
    if (!line.guard.once && !line.guard.test) return emit_text(Op::say, line, asks ? 1 : 0);
    const Label end = code_.new_label();
    emit_test(line.guard, once_slot(line));
    code_.emit(Op::jump_if, end, 0);
    emit_mark(once_slot(line));
    emit_text(Op::say, line, asks ? 1 : 0);
    code_.bind(end);
}

void Generator::emit_offer(Label target, uint32_t views, size_t complexity) {
    code_.emit(Op::offer, target, 0,
               format::Halves::of(views, static_cast<uint32_t>(std::min<size_t>(complexity, 255))).word);
}

void Generator::emit(const Alternatives& alternatives) {
    std::vector<Label> bodies;
    std::vector<LineId> options;
    if (!alternatives.are_options) {
        code_.push(0);
        code_.push(0);
    }
    for (const auto& [line, body] : alternatives.items) {
        bodies.push_back(code_.new_label());
        emit_test(line.guard, once_slot(line));
        if (alternatives.are_options) {
            emit_text(Op::option, line, options.empty() ? format::first_option : 0);
            options.push_back(static_cast<LineId>(line.index));
        } else {
            emit_offer(bodies.back(), slot_for(line, "views", 0.0F), line.guard.complexity);
        }
    }
    if (alternatives.are_options) {
        result_.parts.option_groups.push_back(std::move(options));
        code_.emit(Op::ask);
        code_.emit(Op::select);
        for (const Label body : bodies) code_.emit(Op::entry, body);
    } else {
        code_.emit(Op::pick);
    }

    const Label end = code_.new_label();
    for (size_t index = 0; index < bodies.size(); ++index) {
        const auto& [line, body] = alternatives.items[index];
        code_.emit(Op::jump, end);
        code_.bind(bodies[index]);
        emit_mark(once_slot(line));
        if (!alternatives.are_options) emit_text(Op::say, line, 0);
        emit_block(body);
    }
    code_.bind(end);
}

void Generator::emit(const Branch& branch) {
    const Label end = code_.new_label();
    for (const Branch::Clause& clause : branch.clauses) {
        const Label next = code_.new_label();
        std::optional<uint32_t> once;
        if (clause.guard.once) once = slot_for(*node_, clause.body, "once-block", false);
        if (once || clause.guard.test) {
            emit_test(clause.guard, once);
            code_.emit(Op::jump_if, next, 0);
        }
        emit_mark(once);
        emit_block(clause.body);
        const Jump* last_jump = clause.body.empty() ? nullptr : std::get_if<Jump>(&clause.body.back().is);
        if (&clause != &branch.clauses.back() && (last_jump == nullptr || last_jump->comes_back))
            code_.emit(Op::jump, end);
        code_.bind(next);
    }
    code_.bind(end);
}

void Generator::emit(const Assignment& assignment) {
    emit_value(assignment.value);
    emit_store(assignment.variable.symbol);
}

// A visit counts when its node is left.
void Generator::emit_visit() {
    for (const uint32_t slot : {visits_.low(), visits_.high()}) {
        if (slot != format::no_slot) code_.emit(Op::add_to, slot, 0, 1);
    }
}

void Generator::emit_detour(Label target, uint32_t flags) { code_.emit(Op::detour, target, flags, visits_.word); }

void Generator::emit(const Jump& jump) {
    const bool is_known = jump.target.kind == Expression::Kind::raw_word;
    if (!is_known) emit_value(jump.target);
    const Label target = is_known ? nodes_[jump.target.symbol].start : table(Table::run);
    const uint32_t flags = is_known ? 0 : format::indexed;
    if (jump.comes_back) return emit_detour(target, flags);
    emit_visit();
    code_.emit(is_known && !may_be_in_detour_ ? Op::jump : Op::leave, target, flags);
}

void Generator::emit(const Command& command) {
    const Callee& callee = scripts_.callees[*command.callee];
    const std::vector<uint32_t> kept = emit_keeping(callee);
    emit_arguments(command.parts, callee);
    if (callee.target == Callee::Target::host) {
        code_.emit(Op::command, static_cast<uint32_t>(callee.id), static_cast<uint32_t>(command.parts.size()));
    } else if (callee.target == Callee::Target::node) {
        emit_detour(nodes_[index_of(callee.node)].start);
        emit_giving_back(kept, callee);
    }
}

void Generator::emit(const Call& call) {
    emit_value(call.call);
    code_.emit(Op::drop);
}

void Generator::emit(const Return& /*nothing*/) {
    if (function_ != nullptr) {
        emit_variable(function_->result_variable);
        return code_.emit(Op::give_back);
    }
    emit_visit();
    code_.emit(Op::go_back);
}

void Generator::emit(const Stop& /*nothing*/) {
    emit_visit();
    if (may_be_in_detour_) {
        const Label end = code_.new_label();
        code_.emit(Op::leave, end);
        code_.bind(end);
    }
    code_.emit(Op::stop);
}

}  // namespace cw::tool::yarn
