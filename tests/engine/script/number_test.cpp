#include "engine/script/number.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <random>

#include "engine/script/number_text.hpp"

namespace cw::script {
namespace {

// Any bits, small fractions, and whole numbers around the edge of the integers.
float some_float(std::mt19937& random) {
    const auto small = static_cast<float>(static_cast<int>(random() % 41) - 20);
    switch (random() % 4) {
        case 0: return small / 4;
        case 1: return small + (random() % 2 == 0 ? 0x1p24F : -0x1p24F);
        case 2: return small + 0x1p23F - 0.5F;
        default: {
            const auto any = std::bit_cast<float>(static_cast<uint32_t>(random()));
            return std::fpclassify(any) == FP_SUBNORMAL ? INFINITY : any;
        }
    }
}

std::string text_of(float value) {
    NumberBuffer buffer;
    return std::string(write_number(buffer, Number::of(value)));
}

std::string significant_digits(std::string text) {
    text.erase(std::min(text.find_first_of("eE"), text.size()));
    std::erase_if(text, [](char c) { return c == '.' || c == '-'; });
    text.erase(0, text.find_first_not_of('0'));
    return text.erase(text.find_last_not_of('0') + 1);
}

TEST(Number, HoldsEveryFloatAndOrdersThemAlike) {
    std::mt19937 random(1);
    for (int round = 0; round < 50'000; ++round) {
        const float a = some_float(random);
        const float b = some_float(random);
        const Number number = Number::of(a);
        ASSERT_TRUE(number.to_float() == a || (std::isnan(a) && std::isnan(number.to_float()))) << a;
        ASSERT_EQ(number.is_integer(), a == std::trunc(a) && a >= -0x1p24F && a < 0x1p24F) << a;
        const double whole = std::isnan(a) ? 0 : std::clamp<double>(std::nearbyint(a), INT32_MIN, INT32_MAX);
        ASSERT_EQ(number.rounded(), static_cast<int32_t>(whole)) << a;
        using namespace format::outcome;
        ASSERT_EQ(compare(number, Number::of(b)), a < b ? less : a > b ? greater : a == b ? equal : unordered);
    }
}

TEST(NumberText, WritesTheFewestDigitsThatReadBack) {
    std::mt19937 random(2);
    for (int round = 0; round < 30'000; ++round) {
        const float value = some_float(random);
        if (!std::isfinite(value)) continue;
        const std::string text = text_of(value);
        std::array<char, 32> shortest{};
        std::to_chars(shortest.begin(), shortest.end(), value, std::chars_format::scientific);
        ASSERT_EQ(significant_digits(text), significant_digits(shortest.data()));
        ASSERT_LE(text.size(), longest_number);
        ASSERT_EQ(read_number(text)->to_float(), value) << text;
    }
}

TEST(NumberText, PlacesThePoint) {
    const std::pair<float, std::string> cases[]{{45.1F, "45.1"},          {-0.5F, "-0.5"},     {0.0001F, "0.0001"},
                                                {0.00001F, "1E-05"},      {1e8F, "100000000"}, {1.5e9F, "1.5E+09"},
                                                {-INFINITY, "-Infinity"}, {NAN, "NaN"}};
    for (const auto& [value, text] : cases) EXPECT_EQ(text_of(value), text);
}

TEST(NumberText, WritesTheEndsOfEachBinaryExponent) {
    for (uint32_t exponent = 1; exponent < 255; ++exponent) {
        for (const uint32_t mantissa : {0U, 1U, 0x7F'FFFFU}) {
            const auto value = std::bit_cast<float>(exponent << 23 | mantissa);
            std::array<char, 32> shortest{};
            std::to_chars(shortest.begin(), shortest.end(), value, std::chars_format::scientific);
            ASSERT_EQ(significant_digits(text_of(value)), significant_digits(shortest.data()));
        }
    }
}

TEST(NumberText, FollowsAStyle) {
    constexpr format::NumberStyle money{.least_decimals = 2, .most_decimals = 2, .groups_thousands = true};
    const std::tuple<float, format::NumberStyle, std::string> cases[]{
        {-1234.5F, money, "-1,234.50"},
        {-0.001F, money, "0.00"},
        {0x1p40F, money, "1,099,511,627,776.00"},
        {0x1p70F, money, "1.1805916E+21"},
        {42, {.least_digits = 9, .groups_thousands = true}, "000,000,042"},
        {0.25F, {.least_digits = 0, .most_decimals = 9}, ".25"},
        {7, {.most_decimals = 3}, "7"}};
    for (const auto& [value, style, text] : cases) {
        NumberBuffer buffer;
        EXPECT_EQ(write_number(buffer, Number::of(value), style), text);
    }
}

TEST(NumberText, ReadsOnlyNumbers) {
    EXPECT_EQ(read_number(" +.5 ")->to_float(), 0.5F);
    for (const char* text : {"", "-", ".", "1.2.3", "1e", "e5", "1 2", "1,5", "0x10", "1e99999999"})
        EXPECT_FALSE(read_number(text)) << text;
}

}  // namespace
}  // namespace cw::script
