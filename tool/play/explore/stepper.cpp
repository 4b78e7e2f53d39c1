#include "tool/play/explore/stepper.hpp"

#include <algorithm>

#include "engine/script/execution.hpp"

namespace cw::tool::explore {
namespace {

using format::Instruction;
using format::Op;

// It keeps the operand, which the machine reads from an earlier offer.
uint32_t breakpoint_for(const Code& code) { return Instruction::of(Op::command, code.operand, 0).word; }

}  // namespace

Stepper::Stepper(const Game& game)
    : game_(game),
      copy_(*game.scripts().program),
      code_(const_cast<uint32_t*>(copy_->code.data()), copy_->code.size()),
      area_(copy_->area.size) {
    machine_.load(*copy_, area_, *this);
    // The machine counts the stores after a detour when it gives that up, and stops before them when it comes back.
    bool follows_detour = false;
    for (uint32_t address = 0; address < code_.size(); address = game.code_at(address).next) {
        const Code code = game.code_at(address);
        if (!follows_detour || code.op != Op::store) code_[address] = breakpoint_for(code);
        follows_detour = code.op == Op::detour || (follows_detour && code.op == Op::store);
    }
}

uint32_t Stepper::step(uint32_t address, std::vector<uint32_t>& stack) {
    const Code code = game_.code_at(address);
    uint32_t* thread = &area_[copy_->area.threads];
    uint32_t* words = thread + format::AreaLayout::thread_header_words;
    thread[script::ThreadHeader::address] = address;
    thread[script::ThreadHeader::depth] = static_cast<uint32_t>(stack.size());
    std::ranges::copy(stack, words);

    const bool runs_its_test_too = code.op == Op::add_to || code.op == Op::add_to_short;
    code_[address] = Instruction::of(code.op, code.operand, runs_its_test_too ? 0 : code.flags).word;
    const auto restore = [&](uint32_t* word) { *word = breakpoint_for(code); };
    const std::unique_ptr<uint32_t, decltype(restore)> restorer(&code_[address], restore);
    int32_t budget = script::cost::starting + 1;
    const script::Event event = machine_.run(script::ThreadId::main, budget);

    stack.assign(words, words + thread[script::ThreadHeader::depth]);
    return thread[script::ThreadHeader::address] - (event == script::Event::command ? 1 : 0);
}

void Stepper::set_string(uint32_t handle, std::string_view text) {
    const format::StringHandle where{handle};
    const bool is_scratch = where.home() == format::StringHandle::Home::scratch;
    uint32_t* words = &area_[where.index() + (is_scratch ? copy_->area.scratch : 0)];
    *words = static_cast<uint32_t>(text.size());
    std::ranges::copy(text, reinterpret_cast<char*>(words + 1));
}

void Stepper::favour_newcomer(bool favours) {
    uint32_t seed = 0;
    while ((Random(seed).below(2) == 0) != favours) ++seed;
    machine_.seed(seed);
}

}  // namespace cw::tool::explore
