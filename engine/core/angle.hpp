#pragma once

#include <concepts>
#include <cstdint>

#include "engine/core/fixed.hpp"

namespace cw {

// A direction, with 65,536 steps to a turn; it wraps around. 0 points right, and since y grows downwards,
// (cos, sin) turns clockwise on the screen.
class Angle {
public:
    static constexpr int32_t steps_per_turn = 0x10000;

    constexpr Angle() = default;

    static constexpr Angle from_raw(int32_t steps) {
        Angle angle;
        angle.raw_ = static_cast<uint16_t>(steps);
        return angle;
    }

    // Rounds to the nearest step, without dividing.
    static constexpr Angle degrees(Fixed amount) {
        constexpr int64_t steps_per_raw = (int64_t{steps_per_turn} << 32) / (360 * Fixed::one) + 1;
        return from_raw(static_cast<int32_t>((amount.raw() * steps_per_raw + (int64_t{1} << 31)) >> 32));
    }

    [[nodiscard]] constexpr uint16_t raw() const { return raw_; }

    // From -32,768 to 32,767. Of a difference, its sign says which way round is shorter.
    [[nodiscard]] constexpr int signed_raw() const { return static_cast<int16_t>(raw_); }

    constexpr Angle operator-() const { return from_raw(-raw_); }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }

    friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Angle operator*(Angle a, int times) { return from_raw(a.raw_ * static_cast<int16_t>(times)); }
    friend constexpr Angle operator*(int times, Angle a) { return a * times; }
    friend Angle operator*(Angle, std::floating_point auto) = delete;  // times is whole: scale in Angle::degrees()
    friend Angle operator*(std::floating_point auto, Angle) = delete;  // times is whole: scale in Angle::degrees()
    friend constexpr bool operator==(Angle, Angle) = default;

private:
    uint16_t raw_ = 0;
};

// Within 1/4,096 of the true value, and exact at each quarter turn.
Fixed sin(Angle angle);
inline Fixed cos(Angle angle) { return sin(angle + Angle::from_raw(Angle::steps_per_turn / 4)); }

// The direction of (x, y), within two steps; 0 for (0, 0).
Angle atan2(Fixed y, Fixed x);

inline namespace literals {

consteval Angle operator""_deg(long double amount) { return Angle::degrees(static_cast<double>(amount)); }
consteval Angle operator""_deg(unsigned long long amount) { return Angle::degrees(static_cast<double>(amount)); }

}  // namespace literals
}  // namespace cw
