#include "engine/core/panic.hpp"

#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <cmath>
#include <string>

namespace cw {
namespace {

TEST(Message, FillsInNumbersAndTexts) {
    std::array<char, 64> buffer{};
    EXPECT_EQ(format_message(buffer, "{} of {}: {} {}", {3, INT_MIN, "full"}), "3 of -2147483648: full {}");
}

TEST(Message, KeepsTheValueOfAWideOrUnsignedNumber) {
    std::array<char, 64> buffer{};
    EXPECT_EQ(format_message(buffer, "{} {}", {UINT32_MAX, INT64_MIN}), "4294967295 -9223372036854775808");
}

TEST(Message, WritesAFixedWithTheFewestDecimalsThatGiveItBack) {
    std::array<char, 64> buffer{};
    EXPECT_EQ(format_message(buffer, "{} {} {} {} {}", {3_fx, 0.1_fx, -0.05_fx, 1.25_fx, Fixed::from_raw(INT_MIN)}),
              "3 0.1 -0.05 1.25 -524288");
    for (int raw = -Fixed::one; raw <= 2 * Fixed::one; ++raw) {
        const std::string text(format_message(buffer, "{}", {Fixed::from_raw(raw)}));
        ASSERT_EQ(std::lround(std::stod(text) * Fixed::one), raw) << text;
    }
}

TEST(Message, EndsWithItsBuffer) {
    std::array<char, 6> buffer{};
    EXPECT_EQ(format_message(buffer, "ab{}cd", {123456}), "ab1234");
}

TEST(Panic, NamesTheCallersLine) {
    const auto limited = [](int count, Caller caller = {}) { panic(caller, "{} is too many", count); };
    EXPECT_DEATH(limited(9), "panic_test.cpp:" + std::to_string(__LINE__) + ": 9 is too many");
    EXPECT_DEATH(limited(9, no_caller), "^9 is too many");
}

}  // namespace
}  // namespace cw
