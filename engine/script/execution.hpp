// One run of one thread, from where it was suspended to where it next is. It carries out what the inner loop leaves.
#pragma once

#include <cstdint>

#include "engine/script/inner_loop.hpp"
#include "engine/script/machine.hpp"
#include "engine/script/number_text.hpp"

namespace cw::script {

// A thread's words in the script area: these, then its stack.
struct ThreadHeader {
    static constexpr size_t address = 0;  // 0 while it does not run
    static constexpr size_t depth = 1;
};

// An option's words in the script area.
struct OptionRecord {
    static constexpr size_t line = 0;
    static constexpr size_t portrait_and_enabled = 1;
    static constexpr size_t text_offset = 2;
    static constexpr size_t text_size = 3;

    static constexpr uint32_t constant_text = UINT32_MAX;  // as the offset
};

// The rough cost in cycles of what runs from ROM, for the budget.
namespace cost {
inline constexpr int32_t starting = 400, condition = 120, slow_instruction = 300, host_function = 500, float_work = 900,
                         text_byte = 16, swapped_word = 70, number_text = 700, float_text = 2'500, styled_text = 6'000;
}

// How far a statement may overrun the budget before it is suspended, where it can be.
inline constexpr int32_t usual_overtime = 20'000;

class Execution {
public:
    Execution(Machine& machine, uint32_t* thread, int32_t budget);

    Event run(Suspension suspension);
    // Runs a condition to its end.
    bool holds(uint32_t address);
    int32_t budget() const { return registers_.budget; }

private:
    // What to do after an instruction: go on, go on if there is budget left, or hand an event to the host.
    enum class Step : uint8_t { line, options, command, finished, statement_done, go_on };

    Step step();
    Event suspend(Event event);
    void check_overtime(int32_t start) const;

    void push_value(uint32_t word) { *registers_.top++ = word; }
    uint32_t pop() { return *--registers_.top; }
    Number pop_number() { return Number::from_word(pop()); }
    std::string_view pop_string() { return machine_.string(format::StringHandle{pop()}); }
    std::span<const uint32_t> pop_words(size_t count) { return {registers_.top -= count, count}; }
    std::span<const uint32_t> top_words(size_t count) const { return {registers_.top - count, count}; }
    uint32_t address() const { return static_cast<uint32_t>(registers_.next - registers_.code); }
    void go_to(uint32_t address) { registers_.next = registers_.code + address; }

    void do_arithmetic(format::Op op);
    void add_to_variable(uint32_t slot, Number amount);
    uint32_t pop_target(format::Instruction instruction);
    void enter(uint32_t target);
    [[noreturn]] void fault_of_depth() const;
    void give_up_detours();

    void consider_offer(uint32_t at);
    void pick_offer();
    uint32_t rank_of_offer(uint32_t at) const;

    void copy_to_variable(uint32_t slot, uint32_t room);
    void call_function(format::Instruction instruction, format::StringHandle result);
    uint32_t do_builtin(format::Builtin builtin, format::StringHandle result);
    uint32_t do_random(format::Builtin builtin);
    uint32_t make_string(format::StringHandle in, std::string_view first, std::string_view second = {});

    // These give false if the text is not whole yet. The instruction must then be run again.
    bool set_line(format::Instruction instruction, format::Halves extra);
    bool add_option(format::Instruction instruction, format::Halves extra);
    std::optional<std::string_view> compose_a_part(char* start, const format::Array<format::Piece>& pieces,
                                                   std::span<const uint32_t> values);
    char* compose(char* to, std::span<const format::Piece> pieces, std::span<const uint32_t> values);
    std::string_view text_of(NumberBuffer& buffer, format::ValueType type, uint32_t value);

    template <class... Values>
    [[noreturn]] void fault(const char* message, Values... values) const {
        fault_with(message, {MessageValue(values)...});
    }
    [[noreturn]] void fault_with(const char* message, std::initializer_list<MessageValue> values) const;

    Machine& machine_;
    const format::Program& program_;
    uint32_t* thread_;
    uint32_t* stack_;
    Registers registers_;
    int open_calls_ = 0;
};

}  // namespace cw::script
