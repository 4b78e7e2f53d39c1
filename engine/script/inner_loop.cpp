#include "engine/script/inner_loop.hpp"

#include "engine/format/bytecode.hpp"
#include "engine/script/number.hpp"

namespace cw::script {
namespace {

constexpr int32_t cycles_an_instruction = 44;

constexpr bool are_integers(uint32_t a, uint32_t b) {
    constexpr uint32_t bias = 1U << 24;
    return ((a + bias) | (b + bias)) < 2 * bias;
}

constexpr uint32_t outcome_of(uint32_t a, uint32_t b) {
    using namespace format::outcome;
    if (static_cast<int32_t>(a) < static_cast<int32_t>(b)) return less;
    return a == b ? equal : greater;
}

}  // namespace

// A case that ends a statement breaks, to have the budget looked at. The others continue.
LoopExit run_inner_loop(Registers& registers) {  // NOLINT(readability-function-cognitive-complexity): one flat switch
    using enum format::Op;
    const uint32_t* const code = registers.code;
    uint32_t* const slots = registers.slots;
    const uint32_t* next = registers.next;
    uint32_t* top = registers.top;
    int32_t budget = registers.budget;
    uint32_t changed = registers.changed;

    const auto leave_loop = [&](LoopExit exit) {
        registers.next = exit == LoopExit::slow_instruction ? next - 1 : next;
        registers.top = top;
        registers.budget = budget;
        registers.changed = changed;
        return exit;
    };
    constexpr LoopExit slow = LoopExit::slow_instruction;
    // `next` is at the test's extra word.
    const auto finish_test = [&](format::Instruction test, uint32_t value) {
        const bool jumps = (test.flags() & outcome_of(value, format::Halves{*next}.signed_high())) != 0;
        next = jumps ? code + test.operand() : next + 1;
    };
    const auto finish_adding = [&](format::Instruction adding, uint32_t sum) {
        slots[adding.operand()] = sum;
        changed = 1;
        ++next;
        if (adding.flags() == 0) return;
        budget -= cycles_an_instruction;
        finish_test({*next++}, sum);
    };

    for (;;) {
        const format::Instruction instruction{*next++};
        budget -= cycles_an_instruction;
        switch (instruction.op()) {
            case push: *top++ = instruction.operand(); continue;
            case push_word: *top++ = *next++; continue;
            case load: *top++ = slots[instruction.operand()]; continue;
            case store:
                slots[instruction.operand()] = *--top;
                changed = 1;
                if (instruction.flags() == format::mid_statement) continue;
                break;
            case add_to: {
                const uint32_t variable = slots[instruction.operand()];
                const uint32_t sum = variable + *next;
                if (!are_integers(variable, sum)) [[unlikely]]
                    return leave_loop(slow);
                finish_adding(instruction, sum);
                break;
            }
            case add_to_short:
                finish_adding(instruction, static_cast<int16_t>(slots[instruction.operand()] + *next));
                break;
            case drop:
                --top;
                if (instruction.flags() == format::mid_statement) continue;
                break;
            case add:
            case subtract: {
                const uint32_t result = instruction.op() == add ? top[-2] + top[-1] : top[-2] - top[-1];
                if (!are_integers(top[-2], top[-1]) || !Number::is_integer(result)) return leave_loop(slow);
                (--top)[-1] = result;
                continue;
            }
            case multiply: {
                const int64_t product = int64_t{static_cast<int32_t>(top[-2])} * static_cast<int32_t>(top[-1]);
                const bool fits = static_cast<uint64_t>(product + (1 << 24)) < (1 << 25);
                if (!are_integers(top[-2], top[-1]) || !fits) return leave_loop(slow);
                (--top)[-1] = static_cast<uint32_t>(product);
                continue;
            }
            case compare:
                if (!are_integers(top[-2], top[-1])) return leave_loop(slow);
                --top;
                top[-1] = (instruction.flags() & outcome_of(top[-1], top[0])) != 0 ? 1 : 0;
                continue;
            case both:
                --top;
                top[-1] &= top[0];
                continue;
            case either:
                --top;
                top[-1] |= top[0];
                continue;
            case invert: top[-1] = top[-1] == 0 ? 1 : 0; continue;
            case jump:
            case entry: next = code + instruction.operand(); break;
            case jump_if:
                if ((*--top != 0) == (instruction.flags() != 0)) next = code + instruction.operand();
                break;
            case jump_if_variable: {
                const uint32_t variable = slots[format::Halves{*next}.low()];
                if (!Number::is_integer(variable)) [[unlikely]]
                    return leave_loop(slow);
                finish_test(instruction, variable);
                break;
            }
            case select: next += *--top; continue;
            default: return leave_loop(slow);
        }
        if (budget <= 0) [[unlikely]]
            return leave_loop(LoopExit::out_of_budget);
    }
}

}  // namespace cw::script
