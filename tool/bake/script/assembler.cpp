#include "tool/bake/script/assembler.hpp"

#include "tool/bake/script/stack_depth.hpp"

namespace cw::tool::bytecode {
namespace {

using format::Op;

bool pushes_between(const Step& step, int32_t least, int32_t most) {
    return step.op == Op::push && static_cast<int32_t>(step.operand) >= least &&
           static_cast<int32_t>(step.operand) <= most;
}

uint32_t opposite_flags(const Step& test) { return test.flags ^ (test.op == Op::jump_if ? 1 : format::outcome::any); }

bool is_counter(const Step& step, const Step& next) {
    return (step.op == Op::add_to || step.op == Op::add_to_short) && next.op == Op::jump_if_variable &&
           format::Halves{next.extra}.low() == step.operand;
}

// As it will be in the code.
Step widened(const Step& step) {
    const bool is_wide = step.op == Op::push && step.operand > format::largest_operand;
    return is_wide ? Step{.op = Op::push_word, .extra = step.operand} : step;
}

}  // namespace

// Address 0 stands for a thread that does not run, so no real code may lie there.
Assembler::Assembler() {
    begin_routine(new_label());
    emit(Op::stop);
}

Label Assembler::new_label() {
    listing_.labels.push_back(SIZE_MAX);
    return static_cast<Label>(listing_.labels.size() - 1);
}

void Assembler::begin_routine(Label label) {
    last_bound_ = listing_.steps.size();
    listing_.routines.push_back(last_bound_);
    bind(label);
}

void Assembler::bind(Label label) {
    // A test that only skips a jump becomes the opposite test, which takes it.
    const Step* last = last_steps(2);
    if (last != nullptr && (last[0].op == Op::jump_if || last[0].op == Op::jump_if_variable) &&
        last[0].target == label && last[1].op == Op::jump) {
        replace_last(2, {last[0].op, 0, opposite_flags(last[0]), last[0].extra, last[1].target});
    }
    last_bound_ = listing_.labels[static_cast<size_t>(label)] = listing_.steps.size();
}

void Assembler::emit(Op op, uint32_t operand, uint32_t flags, uint32_t extra) {
    listing_.steps.push_back({op, operand, flags, extra});
    fuse();
}

void Assembler::emit(Op op, Label target, uint32_t flags, uint32_t extra) {
    listing_.steps.push_back({op, 0, flags, extra, target});
    fuse();
}

Step* Assembler::last_steps(size_t count) {
    return listing_.steps.size() - last_bound_ >= count ? &listing_.steps[listing_.steps.size() - count] : nullptr;
}

void Assembler::replace_last(size_t count, Step step) {
    listing_.steps.resize(listing_.steps.size() - count);
    listing_.steps.push_back(step);
}

void Assembler::fuse() {
    const Step* last = last_steps(2);
    if (last == nullptr) return;
    if (last[1].op == Op::store) {
        fuse_store();
    } else if (last[1].op == Op::jump_if) {
        fuse_jump();
    } else if (last[1].op == Op::invert && last[0].op == Op::compare) {
        replace_last(2, {.op = Op::compare, .flags = opposite_flags(last[0])});
    }
}

void Assembler::fuse_store() {
    constexpr int32_t largest_integer = (1 << 24) - 1;
    const Step* last = last_steps(4);
    if (last == nullptr || last[0].op != Op::load || last[0].operand != last[3].operand ||
        last[3].flags == format::mid_statement || !pushes_between(last[1], -largest_integer, largest_integer) ||
        (last[2].op != Op::add && last[2].op != Op::subtract)) {
        return;
    }
    replace_last(4, {.op = Op::add_to,
                     .operand = last[0].operand,
                     .extra = last[2].op == Op::add ? last[1].operand : 0 - last[1].operand});
}

void Assembler::fuse_jump() {
    const Step jump = listing_.steps.back();
    const auto test_variable = [&](size_t count, uint32_t slot, uint32_t constant, uint32_t outcomes) {
        if (jump.flags == 0) outcomes ^= format::outcome::any;
        replace_last(count, {Op::jump_if_variable, 0, outcomes, format::Halves::of(slot, constant).word, jump.target});
    };
    const Step* pair = last_steps(2);
    const Step* four = last_steps(4);
    if (pair[0].op == Op::invert) {
        replace_last(2, {Op::jump_if, 0, opposite_flags(jump), 0, jump.target});
        fuse();
    } else if (pair[0].op == Op::load) {
        test_variable(2, pair[0].operand, 0, format::outcome::any ^ format::outcome::equal);
    } else if (four != nullptr && four[0].op == Op::load && pushes_between(four[1], INT16_MIN, INT16_MAX) &&
               four[2].op == Op::compare) {
        test_variable(4, four[0].operand, four[1].operand, four[2].flags);
    }
}

Assembled Assembler::finish() const {
    const StackNeeds needs = measure_stack(listing_);
    Assembled result{.stack_words = needs.words, .deepest_call = needs.deepest_call};
    std::vector<uint32_t> step_addresses{0};
    for (const Step& step : listing_.steps) {
        step_addresses.push_back(step_addresses.back() + (format::has_extra_word(widened(step).op) ? 2 : 1));
    }
    for (const size_t step : listing_.labels) result.addresses.push_back(step == SIZE_MAX ? 0 : step_addresses[step]);
    for (const Step& written : listing_.steps) {
        Step step = widened(written);
        if (&written != &listing_.steps.back() && is_counter(written, (&written)[1])) step.flags = format::then_tested;
        result.code.push_back(
            format::Instruction::of(step.op, step.target ? result.address_of(*step.target) : step.operand, step.flags)
                .word);
        if (format::has_extra_word(step.op)) result.code.push_back(step.extra);
    }
    return result;
}

}  // namespace cw::tool::bytecode
