// The tables behind sin and atan2, for code in IWRAM that must have the sine inline.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/core/angle.hpp"

namespace cw::curves {

inline constexpr uint32_t quarter_turn = Angle::steps_per_turn / 4;

// A curve at 129 even steps from 0 to 1, and once more so that 1 itself has a next point.
using Curve = std::array<uint16_t, 130>;
inline constexpr int curve_input_bits = 14;

extern const Curve quarter_sine;

// The tables hold three bits more than their results, which the rounding here takes off.
inline int32_t look_up(const Curve& curve, uint32_t input) {
    constexpr int between_bits = curve_input_bits - 7;
    const int32_t low = curve[input >> between_bits];
    const int32_t high = curve[(input >> between_bits) + 1];
    const auto between = static_cast<int32_t>(input % (1 << between_bits));
    return ((low << between_bits) + (high - low) * between + (4 << between_bits)) >> (between_bits + 3);
}

inline Fixed inline_sin(Angle angle) {
    const uint32_t in_half = angle.raw() % (2 * quarter_turn);
    const int32_t height = look_up(quarter_sine, std::min(in_half, 2 * quarter_turn - in_half));
    return Fixed::from_raw(angle.signed_raw() < 0 ? -height : height);
}

}  // namespace cw::curves
