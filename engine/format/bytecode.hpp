// The script machine's instructions. Each is one word, and some take the word after it as well. The machine has a stack
// of words, which carry no type: the tool has checked them all. An address counts words from the start of the code, and
// a slot counts words from the start of the script area.
#pragma once

#include <cstdint>

namespace cw::format {

enum class Op : uint8_t {
    // These run in the inner loop, for as long as their numbers are whole.
    push,              // operand: a word that fits it
    push_word,         // extra: any word
    load,              // operand: slot
    store,             // operand: slot; flags: mid_statement
    add_to,            // operand: slot; extra: a whole number; flags: then_tested
    add_to_short,      // the same for a variable that is always whole, and wraps at 16 bits
    drop,              // flags: mid_statement
    add,               //
    subtract,          //
    multiply,          //
    compare,           // flags: the Outcomes that give true
    both,              //
    either,            //
    invert,            //
    jump,              // operand: address
    entry,             // a jump in a table
    jump_if,           // operand: address; flags: the truth that jumps
    jump_if_variable,  // operand: address; flags: the Outcomes that jump; extra: Halves{slot, signed constant}
    select,            // pops how many entries of the following table to skip

    // `call` runs a routine to its `give_back` with no suspension. A `detour` may suspend, and ends at `go_back`.
    // With the flag `indexed` their address is a table's, and they pop the index.
    call,       // operand: address
    give_back,  //
    detour,     // operand: address; extra: Halves of slots that count a visit if it never comes back
    go_back,    // stops if there was no detour
    leave,      // operand: address; gives up all detours
    stop,       //

    store_string,  // operand: slot; extra: its bytes; flags: mid_statement
    builtin,       // operand: Builtin; extra: the StringHandle for a string result
    function,      // operand: HostId; flags: arguments; extra: the StringHandle for a string result, else 0

    // A saliency contest keeps two words on the stack, which start as zeros.
    offer,  // operand: address; extra: Halves{slot of the view count, complexity}; pops whether it may run
    pick,   // goes to the best offer, if there was one

    say,      // operand: line; flags: asks; extra: Halves{portrait, values to pop}
    option,   // as `say`, but flags: first_option; pops whether it is enabled from under the values
    ask,      // pushes the index of the chosen option, or their number if none was
    command,  // operand: HostId; flags: arguments
};

enum class Builtin : uint8_t {
    // From numbers to a number. The first five take two.
    divide,
    remainder,
    min,
    max,
    round_places,
    round,
    floor,
    ceil,
    inc,
    dec,
    decimal,
    truncate,
    // From a number to a plain int32_t, for the host.
    to_integer,
    to_frames,

    random,
    random_range,
    random_range_float,
    dice,

    join,
    same_string,
    copy_string,
    number_to_string,
    bool_to_string,
    format_number,  // takes the number and a NumberStyle
    string_to_number,
    string_to_bool,
    find_node,  // from a name to a NodeId
};

constexpr int arguments_of(Builtin builtin) {
    using enum Builtin;
    if (builtin == random) return 0;
    const bool takes_two = builtin <= round_places || builtin == random_range || builtin == random_range_float ||
                           builtin == join || builtin == same_string || builtin == format_number;
    return takes_two ? 2 : 1;
}

// The ways in which a comparison can come out, as bits.
namespace outcome {
inline constexpr uint32_t less = 1, equal = 2, greater = 4, unordered = 8, any = 15;
}

inline constexpr uint32_t mid_statement = 1;  // strings in scratch space may be live, so the thread must not suspend
inline constexpr uint32_t then_tested = 1;    // a jump_if_variable on the same slot follows, and may be run with it
inline constexpr uint32_t indexed = 1;
inline constexpr uint32_t first_option = 1;
inline constexpr uint32_t no_slot = 0xFFFF;
inline constexpr uint32_t largest_operand = (1U << 20) - 1;
inline constexpr uint32_t most_arguments = 15;
// The calls that a thread has room for beyond its known needs, if routines can call themselves.
inline constexpr uint32_t levels_of_recursion = 32;

struct Instruction {
    static constexpr Instruction of(Op op, uint32_t operand, uint32_t flags) {
        return {static_cast<uint32_t>(op) | flags << 8 | operand << 12};
    }
    constexpr Op op() const { return static_cast<Op>(word & 0xFF); }
    constexpr uint32_t flags() const { return word >> 8 & 15; }
    constexpr uint32_t operand() const { return word >> 12; }

    uint32_t word;
};

constexpr bool has_extra_word(Op op) {
    using enum Op;
    return op == push_word || op == add_to || op == add_to_short || op == jump_if_variable || op == detour ||
           op == store_string || op == builtin || op == function || op == offer || op == say || op == option;
}

struct Halves {
    static constexpr Halves of(uint32_t low, uint32_t high) { return {low | high << 16}; }
    constexpr uint32_t low() const { return word & 0xFFFF; }
    constexpr uint32_t high() const { return word >> 16; }
    constexpr int32_t signed_high() const { return static_cast<int32_t>(word) >> 16; }

    uint32_t word;
};

// A string is a word that holds its length, then its bytes. The stack holds only where that is.
struct StringHandle {
    enum class Home : uint32_t { variable, literal, scratch };

    static constexpr StringHandle of(Home home, uint32_t index) { return {static_cast<uint32_t>(home) | index << 2}; }
    constexpr Home home() const { return static_cast<Home>(word & 3); }
    constexpr uint32_t index() const { return word >> 2; }

    uint32_t word;
};

// How `format` writes a number.
struct NumberStyle {
    static constexpr int most_digits = 9;

    uint8_t least_digits = 1;
    uint8_t least_decimals = 0;
    uint8_t most_decimals = 0;
    bool groups_thousands = false;
};

}  // namespace cw::format
