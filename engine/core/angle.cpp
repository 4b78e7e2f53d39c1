#include "engine/core/angle.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace cw {
namespace {

constexpr uint32_t quarter_turn = Angle::steps_per_turn / 4;

// A curve at 129 even steps from 0 to 1, and once more so that 1 itself has a next point.
using Curve = std::array<uint16_t, 130>;
constexpr int curve_input_bits = 14;

consteval Curve tabulate(double (*function)(double)) {
    Curve curve{};
    for (size_t point = 0; point < curve.size(); ++point) {
        const double scaled = function(static_cast<double>(std::min<size_t>(point, 128)) / 128);
        curve[point] = static_cast<uint16_t>(static_cast<int>(scaled * 2 + 1) / 2);
    }
    return curve;
}

// The tables hold three bits more than their results, which the rounding here takes off.
int32_t look_up(const Curve& curve, uint32_t input) {
    constexpr int between_bits = curve_input_bits - 7;
    const int32_t low = curve[input >> between_bits];
    const int32_t high = curve[(input >> between_bits) + 1];
    const auto between = static_cast<int32_t>(input % (1 << between_bits));
    return ((low << between_bits) + (high - low) * between + (4 << between_bits)) >> (between_bits + 3);
}

constexpr Curve quarter_sine = tabulate([](double quarters) {
    const double x = quarters * std::numbers::pi / 2;
    double sum = 0;
    double term = x;
    for (int power = 1; power < 24; power += 2) {
        sum += term;
        term *= -x * x / ((power + 1) * (power + 2));
    }
    return sum * Fixed::one * 8;
});

// Euler's series, which converges quickly at 1 too. An eighth of a turn would be one too many for 16 bits.
constexpr Curve eighth_arctangent = tabulate([](double x) {
    double sum = 0;
    double term = x / (1 + x * x);
    for (int n = 1; n < 40; ++n) {
        sum += term;
        term *= 2.0 * n / (2 * n + 1) * x * x / (1 + x * x);
    }
    return std::min(sum / (2 * std::numbers::pi) * Angle::steps_per_turn * 8, 65535.0);
});

uint32_t magnitude(Fixed value) { return value < 0 ? -static_cast<uint32_t>(value.raw()) : value.raw(); }

}  // namespace

Fixed sin(Angle angle) {
    const uint32_t in_half = angle.raw() % (2 * quarter_turn);
    const int32_t height = look_up(quarter_sine, std::min(in_half, 2 * quarter_turn - in_half));
    return Fixed::from_raw(angle.signed_raw() < 0 ? -height : height);
}

Angle atan2(Fixed y, Fixed x) {
    uint32_t shorter = std::min(magnitude(x), magnitude(y));
    uint32_t longer = std::max(magnitude(x), magnitude(y));
    if (longer == 0) return {};
    for (; longer >= 1U << (31 - curve_input_bits); longer >>= 1) shorter >>= 1;

    Angle angle = Angle::from_raw(look_up(eighth_arctangent, ((shorter << curve_input_bits) + longer / 2) / longer));
    if (magnitude(y) > magnitude(x)) angle = 90_deg - angle;
    if (x < 0) angle = 180_deg - angle;
    return y < 0 ? -angle : angle;
}

}  // namespace cw
