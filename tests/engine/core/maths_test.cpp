#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <cmath>
#include <numbers>

#include "engine/core/angle.hpp"
#include "engine/core/fixed.hpp"
#include "engine/core/random.hpp"
#include "engine/core/roots.hpp"

namespace cw {
namespace {

static_assert(1.5_fx * 2.5_fx == 3.75 && 3_fx * 0.5 == 1.5 && 3 * 0.25_fx == 0.75 && 3_fx / 0.5 == 6 &&
              3_fx / 2 == 1.5);
static_assert((-1.25_fx).floor() == -2 && (-1.25_fx).ceil() == -1 && (-1.25_fx).round() == -1 && (2_fx).ceil() == 2);
static_assert((90_deg).raw() == 0x4000 && 270_deg + 180_deg == 90_deg && Angle::degrees(-450) == 270_deg);
static_assert((10_deg - 350_deg).signed_raw() > 0 && 45_deg * -2 == 270_deg);
static_assert(Fixed(3U) == 3 && Fixed(-3L) == -3 && 0.5_fx + size_t{2} == 2.5);

// A fraction would be cut to a whole number.
template <class Number>
constexpr bool scales_an_angle =
    requires(Number times) { 90_deg * times; } || requires(Number times) { times * 90_deg; };
template <class Number>
constexpr bool bounds_a_draw = requires(Random random, Number high) { random.between(0, high); };
static_assert(scales_an_angle<short> && !scales_an_angle<double> && bounds_a_draw<short> && !bounds_a_draw<double>);

constexpr double radians_per_step = 2 * std::numbers::pi / Angle::steps_per_turn;

// Of any magnitude, the small ones as often as the large.
Fixed any_fixed(Random& random) {
    const auto bits = static_cast<int32_t>(random.next());
    return Fixed::from_raw(bits >> random.below(32));
}

TEST(Fixed, MultipliesAndDividesAsWideIntegersDo) {
    Random random(1);
    for (int round = 0; round < 20'000; ++round) {
        const Fixed a = any_fixed(random);
        const Fixed b = any_fixed(random);
        ASSERT_EQ((a * b).raw(), static_cast<int32_t>((int64_t{a.raw()} * b.raw() + 2048) >> 12));
        if (b == 0) continue;
        ASSERT_EQ((a / b).raw(), static_cast<int32_t>(int64_t{a.raw()} * 4096 / b.raw()));
    }
}

TEST(Angle, SineAndCosineAreWithinOneStepEverywhere) {
    for (int steps = 0; steps < Angle::steps_per_turn; ++steps) {
        ASSERT_NEAR(sin(Angle::from_raw(steps)).raw(), std::sin(steps * radians_per_step) * 4096, 1.0) << steps;
        ASSERT_NEAR(cos(Angle::from_raw(steps)).raw(), std::cos(steps * radians_per_step) * 4096, 1.0) << steps;
    }
    EXPECT_TRUE(sin(0_deg) == 0 && sin(90_deg) == 1 && sin(180_deg) == 0 && cos(180_deg) == -1);
}

TEST(Angle, Atan2IsWithinTwoSteps) {
    Random random(2);
    for (int round = 0; round < 20'000; ++round) {
        const Fixed y = any_fixed(random);
        const Fixed x = any_fixed(random);
        const double error = atan2(y, x).raw() - std::atan2(y.raw(), x.raw()) / radians_per_step;
        ASSERT_NEAR(std::remainder(error, Angle::steps_per_turn), 0, 2.0) << y.raw() << ' ' << x.raw();
    }
    EXPECT_TRUE(atan2(3, 3) == 45_deg && atan2(0, -1) == 180_deg && atan2(Fixed::from_raw(INT_MIN), 0) == 270_deg);
}

TEST(Roots, RoundDown) {
    Random random(3);
    for (int round = 0; round < 20'000; ++round) {
        const Fixed x = Fixed::from_raw(any_fixed(random).raw() & INT_MAX);
        const Fixed y = any_fixed(random);
        const long double length = std::sqrt(1.0L * x.raw() * x.raw() + 1.0L * y.raw() * y.raw());
        ASSERT_EQ(sqrt(x).raw(), static_cast<int>(std::sqrt(x.raw() * 4096.0)));
        ASSERT_EQ(hypot(x, y).raw(), static_cast<int>(std::min<long double>(length, INT_MAX)));
    }
    EXPECT_DEATH(sqrt(-1_fx), "maths_test.cpp.*no square root");
}

TEST(Random, ResumesFromItsState) {
    Random random(7);
    const uint32_t first = random.next();
    EXPECT_EQ(Random(random.state()).next(), Random(random).next());
    EXPECT_NE(first, random.next());
    EXPECT_NE(first, Random(8).next());
}

TEST(Random, IsEvenOverARangeAndOverPairs) {
    Random random;
    std::array<int, 25> pairs{};
    for (int round = 0; round < 50'000; ++round) {
        const int row = random.below(5);
        ++pairs.at(row * 5 + random.between(-2, 2) + 2);
    }
    for (const int count : pairs) EXPECT_NEAR(count, 2000, 180);  // four standard deviations
    EXPECT_NE(random.between(INT_MIN, INT_MAX), random.between(INT_MIN, INT_MAX));
    EXPECT_DEATH(random.below(0), "maths_test.cpp.*no number to choose from");
}

}  // namespace
}  // namespace cw
