#pragma once

#include <compare>
#include <cstdint>

namespace cw {

// A number with 20 whole and 12 fractional bits.
class Fixed {
public:
    static constexpr int fraction_bits = 12;
    static constexpr int32_t one = 1 << fraction_bits;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw_(whole * one) {}
    // Only constants convert, so that no floating-point code reaches the GBA.
    consteval Fixed(double value) : raw_(static_cast<int32_t>(value * one + (value < 0 ? -0.5 : 0.5))) {}

    static constexpr Fixed from_raw(int32_t raw) {
        Fixed result;
        result.raw_ = raw;
        return result;
    }

    [[nodiscard]] constexpr int32_t raw() const { return raw_; }
    [[nodiscard]] constexpr int floor() const { return raw_ >> fraction_bits; }
    [[nodiscard]] constexpr int round() const { return (raw_ + one / 2) >> fraction_bits; }

    constexpr Fixed operator-() const { return from_raw(-raw_); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr auto operator<=>(Fixed, Fixed) = default;

private:
    int32_t raw_ = 0;
};

}  // namespace cw
