// Yarn's numbers are 32-bit floats, which the GBA is slow at. A Number gives the same results in one word, which is a
// plain integer while the value is whole and within 2^24. Any other value is a float turned left by one bit, so that
// its exponent is the top byte. The integers then take the place of exponents 0 and 255: subnormal floats count as
// zero, and infinities and NaN move to the exponent of 2^23, where all floats are whole. Each value has just one word.
#pragma once

#include <cstdint>

#include "engine/format/bytecode.hpp"

namespace cw::script {

class Number {
public:
    constexpr Number() = default;
    static constexpr Number from_word(uint32_t word) { return Number(word); }
    static Number of(int32_t whole);
    static Number of(float value);

    static constexpr bool is_integer(uint32_t word) { return word + (1U << 24) < (1U << 25); }
    constexpr bool is_integer() const { return is_integer(word_); }
    constexpr uint32_t word() const { return word_; }

    float to_float() const;
    // The nearest integer, with halves going to the even one. It stops at the ends of the range, and NaN gives 0.
    int32_t rounded() const;

    friend Number operator+(Number a, Number b) { return of(a.to_float() + b.to_float()); }
    friend Number operator-(Number a, Number b) { return of(a.to_float() - b.to_float()); }
    friend Number operator*(Number a, Number b) { return of(a.to_float() * b.to_float()); }

private:
    constexpr explicit Number(uint32_t word) : word_(word) {}

    uint32_t word_ = 0;
};

// One of the bits in format::outcome.
uint32_t compare(Number a, Number b);

// The word that a builtin up to `to_frames` gives. For `remainder`, b must not round to zero.
uint32_t calculate(format::Builtin builtin, Number a, Number b = {});

}  // namespace cw::script
