#include "engine/script/execution.hpp"

#include <algorithm>
#include <utility>

namespace cw::script {
namespace {

// How long a calculation may take that cannot be suspended: about a second.
constexpr int32_t most_overtime = 1 << 24;

}  // namespace

Execution::Execution(Machine& machine, uint32_t* thread, int32_t budget)
    : machine_(machine),
      program_(*machine.program_),
      thread_(thread),
      stack_(thread + format::AreaLayout::thread_header_words),
      registers_{.code = program_.code.data(),
                 .next = program_.code.data() + thread[ThreadHeader::address],
                 .top = stack_ + thread[ThreadHeader::depth],
                 .slots = machine.area_,
                 .budget = budget,
                 .changed = 0} {}

Event Execution::run(Suspension suspension) {
    static_assert(static_cast<Event>(Step::finished) == Event::finished);
    if (std::exchange(machine_.is_mid_statement_, false)) open_calls_ = machine_.open_calls_;
    for (;;) {
        const Step done = run_inner_loop(registers_) == LoopExit::out_of_budget ? Step::statement_done : step();
        if (done < Step::statement_done) return suspend(static_cast<Event>(done));
        if (registers_.budget > 0) continue;
        if (done == Step::statement_done && open_calls_ == 0) return suspend(Event::out_of_budget);
        if (suspension == Suspension::anywhere && registers_.budget < -usual_overtime) {
            machine_.is_mid_statement_ = true;
            machine_.open_calls_ = open_calls_;
            return suspend(Event::out_of_budget);
        }
        check_overtime(0);
    }
}

bool Execution::holds(uint32_t address) {
    constexpr format::Op end = format::Op::stop;
    const int32_t start = registers_.budget -= cost::condition;
    registers_.top = stack_;
    go_to(address);
    for (;; check_overtime(start)) {
        if (run_inner_loop(registers_) == LoopExit::out_of_budget) continue;
        if (format::Instruction{*registers_.next}.op() == end) break;
        step();
    }
    if (registers_.changed != 0) machine_.changed_ = true;
    return *stack_ != 0;
}

void Execution::check_overtime(int32_t start) const {
    if (start - registers_.budget > most_overtime)
        fault("a function or smart variable takes too long to give its value");
}

Event Execution::suspend(Event event) {
    thread_[ThreadHeader::address] = event == Event::finished ? 0 : address();
    thread_[ThreadHeader::depth] = static_cast<uint32_t>(registers_.top - stack_);
    machine_.changed_ |= registers_.changed != 0;
    return event;
}

Execution::Step Execution::step() {
    using enum format::Op;
    const uint32_t at = address();
    const format::Instruction instruction{*registers_.next++};
    const uint32_t extra = format::has_extra_word(instruction.op()) ? *registers_.next++ : 0;
    const format::Halves halves{extra};
    const uint32_t operand = instruction.operand();
    registers_.budget -= cost::slow_instruction;

    switch (instruction.op()) {
        case add_to: add_to_variable(operand, Number::from_word(extra)); return Step::statement_done;
        case compare: {
            registers_.budget -= cost::float_work / 3;
            const Number right = pop_number();
            push_value((script::compare(pop_number(), right) & instruction.flags()) != 0 ? 1 : 0);
            return Step::go_on;
        }
        case jump_if_variable: {
            registers_.budget -= cost::float_work / 3;
            const Number variable = Number::from_word(registers_.slots[halves.low()]);
            if ((script::compare(variable, Number::of(halves.signed_high())) & instruction.flags()) != 0)
                go_to(operand);
            return Step::statement_done;
        }
        case call:
            ++open_calls_;
            enter(pop_target(instruction));
            return Step::go_on;
        case give_back:
            --open_calls_;
            std::swap(registers_.top[-1], registers_.top[-2]);
            go_to(pop());
            return Step::go_on;
        case detour: enter(pop_target(instruction)); return Step::statement_done;
        case go_back:
            if (registers_.top == stack_) return Step::finished;
            go_to(pop());
            return Step::statement_done;
        case leave:
            go_to(pop_target(instruction));
            give_up_detours();
            return Step::statement_done;
        case stop: return Step::finished;
        case store_string:
            copy_to_variable(operand, extra);
            return instruction.flags() == format::mid_statement ? Step::go_on : Step::statement_done;
        case builtin: push_value(do_builtin(static_cast<format::Builtin>(operand), {extra})); return Step::go_on;
        case function: call_function(instruction, {extra}); return Step::go_on;
        case offer: consider_offer(at); return Step::statement_done;
        case pick: pick_offer(); return Step::statement_done;
        case say:
            if (set_line(instruction, halves)) return Step::line;
            go_to(at);
            return Step::go_on;
        case option:
            if (!add_option(instruction, halves)) go_to(at);
            return Step::go_on;
        case ask: push_value(machine_.option_count_); return Step::options;
        case command:
            machine_.command_ = {static_cast<HostId>(operand), {machine_, pop_words(instruction.flags())}};
            return Step::command;
        default: do_arithmetic(instruction.op()); return Step::go_on;
    }
}

void Execution::do_arithmetic(format::Op op) {
    const Number right = pop_number();
    const Number left = pop_number();
    push_value((op == format::Op::add        ? left + right
                : op == format::Op::subtract ? left - right
                                             : left * right)
                   .word());
    registers_.budget -= cost::float_work;
}

void Execution::add_to_variable(uint32_t slot, Number amount) {
    uint32_t& variable = registers_.slots[slot];
    const uint32_t sum = variable + amount.word();
    const bool is_exact = Number::is_integer(variable) && Number::is_integer(sum);
    variable = is_exact ? sum : (Number::from_word(variable) + amount).word();
    if (!is_exact) registers_.budget -= cost::float_work;
    registers_.changed = 1;
}

uint32_t Execution::pop_target(format::Instruction instruction) {
    return instruction.operand() + (instruction.flags() == format::indexed ? pop() : 0);
}

void Execution::fault_of_depth() const {
    fault("detours or functions go more than {} deep: use <<jump>> where the script need not come back",
          format::levels_of_recursion);
}

void Execution::enter(uint32_t target) {
    if (registers_.top >= stack_ + program_.deepest_call) fault_of_depth();
    push_value(address());
    go_to(target);
}

// Between statements, the stack holds only where each open detour would have come back to, and under that a word for
// each `store` that follows there.
void Execution::give_up_detours() {
    while (registers_.top != stack_) {
        const uint32_t* after = registers_.code + pop();
        const format::Halves counts{after[-1]};
        while (format::Instruction{*after++}.op() == format::Op::store) pop();
        for (const uint32_t slot : {counts.low(), counts.high()}) {
            if (slot != format::no_slot) add_to_variable(slot, Number::of(1));
        }
    }
}

// The lowest rank wins.
uint32_t Execution::rank_of_offer(uint32_t at) const {
    const format::Halves extra{registers_.code[at + 1]};
    if (machine_.saliency_ == format::Saliency::first) return 0;
    const uint32_t simplicity = 255 - extra.high();
    if (machine_.saliency_ == format::Saliency::best) return simplicity;
    return std::min(registers_.slots[extra.low()], 0xFF'FFFFU) << 8 | simplicity;
}

void Execution::consider_offer(uint32_t at) {
    if (pop() == 0) return;
    uint32_t& best = registers_.top[-2];
    uint32_t& ties = registers_.top[-1];
    if (best == 0 || rank_of_offer(at) < rank_of_offer(best)) {
        best = at;
        ties = 1;
    } else if (machine_.saliency_ == format::Saliency::random_best_least_recently_seen &&
               rank_of_offer(at) == rank_of_offer(best) && machine_.random_.below(static_cast<int>(++ties)) == 0) {
        best = at;
    }
}

void Execution::pick_offer() {
    const uint32_t best = pop_words(2)[0];
    if (best == 0) return;
    add_to_variable(format::Halves{registers_.code[best + 1]}.low(), Number::of(1));
    go_to(format::Instruction{registers_.code[best]}.operand());
}

void Execution::fault_with(const char* message, std::initializer_list<MessageValue> values) const {
    const format::Node* within = machine_.node_at(address());
    std::array<char, 200> buffer;
    const size_t place =
        within == nullptr ? 0 : format_message(buffer, "in the node {}: ", {within->name.view()}).size();
    const size_t cause = format_message(std::span(buffer).subspan(place), message, values).size();
    const std::string_view text(buffer.data(), place + cause);
    machine_.host_->on_fault(text);
    panic(no_caller, "{}", text);
}

}  // namespace cw::script
