#include "engine/core/angle.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "engine/core/curves.hpp"

namespace cw {
namespace {

using namespace curves;

consteval Curve tabulate(double (*function)(double)) {
    Curve curve{};
    for (size_t point = 0; point < curve.size(); ++point) {
        const double scaled = function(static_cast<double>(std::min<size_t>(point, 128)) / 128);
        curve[point] = static_cast<uint16_t>(static_cast<int>(scaled * 2 + 1) / 2);
    }
    return curve;
}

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

constexpr Curve curves::quarter_sine = tabulate([](double quarters) {
    const double x = quarters * std::numbers::pi / 2;
    double sum = 0;
    double term = x;
    for (int power = 1; power < 24; power += 2) {
        sum += term;
        term *= -x * x / ((power + 1) * (power + 2));
    }
    return sum * Fixed::one * 8;
});

Fixed sin(Angle angle) { return inline_sin(angle); }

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
