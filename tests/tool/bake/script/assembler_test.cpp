#include "tool/bake/script/assembler.hpp"

#include <gmock/gmock.h>

#include <functional>

namespace cw::tool::bytecode {
namespace {

using format::Instruction;
using format::Op;

TEST(Assembler, FusesACountingLoopIntoTwoInstructions) {
    Assembler code;
    const Label loop = code.new_label();
    const Label end = code.new_label();
    code.begin_routine(loop);
    code.emit(Op::load, 5);
    code.push(2);
    code.emit(Op::subtract);
    code.emit(Op::store, 5);
    code.emit(Op::load, 5);
    code.push(100);
    code.emit(Op::compare, 0, format::outcome::greater);
    code.emit(Op::jump_if, end, 0);
    code.emit(Op::jump, loop);
    code.bind(end);
    code.emit(Op::stop);
    const uint32_t stop = Instruction::of(Op::stop, 0, 0).word;
    EXPECT_THAT(code.finish().code,
                testing::ElementsAre(stop, Instruction::of(Op::add_to, 5, format::then_tested).word, -2U,
                                     Instruction::of(Op::jump_if_variable, 1, format::outcome::greater).word,
                                     format::Halves::of(5, 100).word, stop));
}

TEST(Assembler, FusesNothingAcrossALabel) {
    Assembler code;
    const Label test = code.new_label();
    const Label end = code.new_label();
    code.begin_routine(code.new_label());
    code.emit(Op::load, 0);
    code.bind(test);
    code.emit(Op::jump_if, end, 1);
    code.push(1);
    code.emit(Op::jump, test);
    code.bind(end);
    code.emit(Op::stop);
    const Assembled assembled = code.finish();
    EXPECT_EQ(Instruction{assembled.code[assembled.address_of(test)]}.op(), Op::jump_if);
}

TEST(Assembler, AddsUpTheStackOverCalls) {
    Assembler code;
    const Label inner = code.new_label();
    code.begin_routine(code.new_label());
    code.push(1);
    code.push(1);
    code.emit(Op::call, inner);
    code.emit(Op::stop);
    code.begin_routine(inner);
    for (int value = 0; value < 4; ++value) code.push(value);
    for (int value = 0; value < 3; ++value) code.emit(Op::add);
    code.emit(Op::give_back);
    EXPECT_EQ(code.finish().stack_words, 2U + 1 + 4);
}

TEST(Assembler, RefusesCodeThatMisusesTheStack) {
    const std::function<void(Assembler&, Label)> faulty[]{
        [](Assembler& code, Label) { code.emit(Op::drop), code.emit(Op::stop); },
        [](Assembler& code, Label start) { code.push(1), code.emit(Op::jump, start); },
        [](Assembler& code, Label) { code.push(1); },
    };
    for (const auto& write : faulty) {
        Assembler code;
        const Label start = code.new_label();
        code.begin_routine(start);
        write(code, start);
        EXPECT_THROW(code.finish(), StackFault);
    }
}

}  // namespace
}  // namespace cw::tool::bytecode
