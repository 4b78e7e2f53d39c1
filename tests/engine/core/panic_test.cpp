#include "engine/core/panic.hpp"

#include <gtest/gtest.h>

#include <array>
#include <climits>

namespace cw {
namespace {

TEST(Message, FillsInNumbersAndTexts) {
    std::array<char, 64> buffer{};
    EXPECT_EQ(format_message(buffer, "{} of {}: {} {}", {3, INT_MIN, "full"}), "3 of -2147483648: full {}");
}

TEST(Message, EndsWithItsBuffer) {
    std::array<char, 6> buffer{};
    EXPECT_EQ(format_message(buffer, "ab{}cd", {123456}), "ab1234");
}

TEST(Panic, NamesTheCallersLine) {
    const auto limited = [](int count, Caller caller = {}) { panic(caller, "{} is too many", count); };
    EXPECT_DEATH(limited(9), "panic_test.cpp:" + std::to_string(__LINE__) + ": 9 is too many");
}

}  // namespace
}  // namespace cw
