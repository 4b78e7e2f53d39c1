// What the search knows of one value: all of it, or only the range in which it lies.
#pragma once

#include <cstdint>
#include <limits>

#include "engine/script/number.hpp"

namespace cw::tool::explore {

inline constexpr float endless = std::numeric_limits<float>::infinity();

// Why the search does not know what happens.
struct Doubt {
    enum class Kind : uint8_t {
        none,
        counter,         // subject: the Variable that has outgrown what is counted
        chance,          //
        cpp_function,    // subject: its HostId
        cpp_command,     // the same
        strength,        // level() or health()
        typed_text,      // subject: the Variable
        moving_actor,    // subject: its ActorIndex
        moving_lookout,  // the same
        shared_cell,     // the same, of one of several actors on it
        restless_actor,  // the same, of one whom scripts send to ever new cells
        crowded_walk,    // the same, of one whose way depends on too many conditions
        single_blow,     // subject: the EnemyId that may fall with no on_low_health
        worn_item,       // subject: the ItemId that may not be taken off, to be sold
    };

    Kind kind = Kind::none;
    uint32_t subject = 0;
    auto operator<=>(const Doubt&) const = default;
};

struct Value {
    enum class Kind : uint8_t {
        exact,     // a number or a truth
        text,      // on the stack, `word` is where the machine has it
        way_back,  // the address of a detour or a call
        chance,    // it can come out anywhere in its range
        unknown,   // it is somewhere in its range, or is some text
    };

    static Value of_word(uint32_t word) { return {.word = word}; }
    static Value of(int whole) { return of_word(script::Number::of(whole).word()); }
    // It is exact if the range has one number.
    static Value between(float least, float most, Doubt doubt, Kind kind = Kind::unknown);
    static Value anything(Doubt doubt) { return between(-endless, endless, doubt); }

    bool is_known() const { return kind < Kind::chance; }
    float least() const { return is_known() ? script::Number::from_word(word).to_float() : low; }
    float most() const { return is_known() ? least() : high; }
    bool admits(uint32_t exact_word) const;

    auto operator<=>(const Value&) const = default;

    Kind kind = Kind::exact;
    uint32_t word = 0;
    uint32_t text = 0;  // in Variables::text()
    float low = 0;
    float high = 0;
    Doubt doubt{};
};

// The range of what the machine would give, where an operand is not known. A truth is 0 or 1.
Value range_of(format::Op op, uint32_t flags, const Value& left, const Value& right);
Value range_of(format::Builtin builtin, const Value& first, const Value& second);

}  // namespace cw::tool::explore
