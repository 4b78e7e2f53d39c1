// Turns instructions with labels into the machine's code. It fuses common runs into one instruction, and works out how
// deep the stack can get.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

#include "engine/format/bytecode.hpp"

namespace cw::tool::bytecode {

enum class Label : uint32_t {};

// The code pops more than it pushed, reaches a place with two different depths, or runs off a routine's end.
struct StackFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Assembled {
    uint32_t address_of(Label label) const { return addresses[static_cast<size_t>(label)]; }

    std::vector<uint32_t> code;
    std::vector<uint32_t> addresses;
    uint32_t stack_words = 0;
    uint32_t deepest_call = 0;
};

struct Step {
    format::Op op{};
    uint32_t operand = 0;  // for `push`, any word
    uint32_t flags = 0;
    uint32_t extra = 0;
    std::optional<Label> target;
};

// The steps, and for each label and each routine the index of its first.
struct Listing {
    std::vector<Step> steps;
    std::vector<size_t> labels;
    std::vector<size_t> routines;
};

class Assembler {
public:
    Assembler();

    Label new_label();
    // A routine starts with an empty stack. Only its own code may go to a label inside it.
    void begin_routine(Label label);
    void bind(Label label);

    void push(uint32_t word) { emit(format::Op::push, word); }
    void emit(format::Op op, uint32_t operand = 0, uint32_t flags = 0, uint32_t extra = 0);
    void emit(format::Op op, Label target, uint32_t flags = 0, uint32_t extra = 0);

    // Throws StackFault. The caller must see that the code's size is within format::largest_operand.
    Assembled finish() const;

private:
    // The last `count` steps, if nothing jumps in between them.
    Step* last_steps(size_t count);
    void replace_last(size_t count, Step step);
    void fuse();
    void fuse_store();
    void fuse_jump();

    Listing listing_;
    size_t last_bound_ = 0;
};

}  // namespace cw::tool::bytecode
