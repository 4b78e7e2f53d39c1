#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace cw {

// A number with 20 whole and 12 fractional bits: from -524,288 to just under 524,288, in steps of 1/4,096.
class Fixed {
public:
    static constexpr int fraction_bits = 12;
    static constexpr int32_t one = 1 << fraction_bits;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw_(whole * one) {}
    // An unsigned or a long would be as near to a double as to an int.
    constexpr Fixed(std::integral auto whole) : Fixed(static_cast<int>(whole)) {}
    // Only constants convert, so that no floating-point code reaches the GBA.
    consteval Fixed(double value) : raw_(static_cast<int32_t>(value * one + (value < 0 ? -0.5 : 0.5))) {}

    static constexpr Fixed from_raw(int32_t raw) {
        Fixed result;
        result.raw_ = raw;
        return result;
    }

    explicit operator int() const = delete;  // say how a Fixed becomes whole: floor(), round() or ceil()

    [[nodiscard]] constexpr int32_t raw() const { return raw_; }
    [[nodiscard]] constexpr int floor() const { return raw_ >> fraction_bits; }
    [[nodiscard]] constexpr int ceil() const { return floor() + (fraction().raw_ != 0 ? 1 : 0); }
    [[nodiscard]] constexpr Fixed fraction() const { return from_raw(raw_ & (one - 1)); }
    [[nodiscard]] constexpr int round() const { return (raw_ + one / 2) >> fraction_bits; }

    constexpr Fixed operator-() const { return from_raw(-raw_); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
    constexpr Fixed& operator/=(Fixed other) { return *this = *this / other; }
    constexpr Fixed& operator*=(std::integral auto other) { return *this = *this * other; }
    constexpr Fixed& operator/=(std::integral auto other) { return *this = *this / other; }

    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr auto operator<=>(Fixed, Fixed) = default;

    // Rounds to the nearest. It is done in parts because Thumb code has no 64-bit product.
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        const int32_t a_part = a.fraction().raw_;
        const int32_t b_part = b.fraction().raw_;
        const int32_t by_part = a.floor() * b_part + ((a_part * b_part + one / 2) >> fraction_bits);
        return from_raw(static_cast<int32_t>(static_cast<uint32_t>(a.raw_) * b.floor() + by_part));
    }

    // Rounds towards zero. The GBA has no divider: in a hot loop, multiply by a constant such as 1.0 / 3 instead.
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        constexpr int32_t fits_in_32_bits = INT32_MAX / one;
        if (a.raw_ >= -fits_in_32_bits && a.raw_ <= fits_in_32_bits) return from_raw(a.raw_ * one / b.raw_);
        return from_raw(static_cast<int32_t>(int64_t{a.raw_} * one / b.raw_));
    }

    // Templates, so that 0.5 becomes a Fixed and not the int 0.
    friend constexpr Fixed operator*(Fixed a, std::integral auto b) { return from_raw(a.raw_ * static_cast<int>(b)); }
    friend constexpr Fixed operator*(std::integral auto a, Fixed b) { return b * a; }
    friend constexpr Fixed operator/(Fixed a, std::integral auto b) { return from_raw(a.raw_ / static_cast<int>(b)); }

private:
    int32_t raw_ = 0;
};

constexpr Fixed abs(Fixed value) { return value < 0 ? -value : value; }

inline namespace literals {

consteval Fixed operator""_fx(long double value) { return static_cast<double>(value); }
consteval Fixed operator""_fx(unsigned long long value) { return static_cast<double>(value); }

}  // namespace literals
}  // namespace cw
