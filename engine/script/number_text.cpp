#include "engine/script/number_text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <limits>

#include "engine/script/shortest_decimal.hpp"

namespace cw::script {
namespace {

constexpr int float_digits = 9;

double times_power_of_ten(double value, int exponent) {
    return exponent < 0 ? value / power_of_ten(-exponent) : value * power_of_ten(exponent);
}

constexpr std::array<uint32_t, 10> place_values{1,       10,        100,        1000,        10'000,
                                                100'000, 1'000'000, 10'000'000, 100'000'000, 1'000'000'000};

// By subtracting, since a division takes the GBA over 100 cycles.
char* write_digits(char* to, uint32_t value, size_t least = 1) {
    size_t place = least - 1;
    while (place + 1 < place_values.size() && place_values[place + 1] <= value) ++place;
    do {
        char digit = '0';
        for (const uint32_t step = place_values[place]; value >= step; value -= step) ++digit;
        *to++ = digit;
    } while (place-- > 0);
    return to;
}

// Those of a float, with no zero at their end.
struct SignificantDigits {
    explicit SignificantDigits(float positive) {
        const Decimal decimal = shortest_decimal(positive);
        count = static_cast<int>(write_digits(digits.data(), decimal.digits) - digits.data());
        leading = decimal.exponent + count - 1;
        while (digits[count - 1] == '0') --count;
    }

    char operator[](int index) const { return index >= 0 && index < count ? digits[index] : '0'; }

    std::array<char, place_values.size()> digits;
    int count;
    int leading;  // the first one's power of ten
};

char* write_decimal(char* to, const SignificantDigits& digits) {
    const int leading = digits.leading;
    const bool is_scientific = leading >= float_digits || leading < -4;
    const int first = is_scientific ? 0 : leading;  // the power of ten at which the first digit is shown
    for (int power = std::max(first, 0); power >= std::min(first - digits.count + 1, 0); --power) {
        if (power == -1) *to++ = '.';
        *to++ = digits[first - power];
    }
    if (!is_scientific) return to;
    *to++ = 'E';
    *to++ = leading < 0 ? '-' : '+';
    return write_digits(to, leading < 0 ? -leading : leading, 2);
}

// On the bits, where a comparison of floats is a library call.
constexpr uint32_t sign_bit = 1U << 31;
uint32_t bits_of(float value) { return std::bit_cast<uint32_t>(value); }
float magnitude_of(float value) { return std::bit_cast<float>(bits_of(value) & ~sign_bit); }

std::string_view without_spaces(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

// Takes a sign off the front, and says whether it was a minus.
bool take_sign(std::string_view& text) {
    const bool is_negative = text.starts_with('-');
    if (is_negative || text.starts_with('+')) text.remove_prefix(1);
    return is_negative;
}

}  // namespace

bool same_but_for_case(std::string_view a, std::string_view b) {
    const auto lowered = [](char c) { return c >= 'A' && c <= 'Z' ? c | 0x20 : c; };
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

double power_of_ten(int exponent) {
    double result = 1;
    for (double square = 10; exponent != 0; exponent >>= 1) {
        if ((exponent & 1) != 0) result *= square;
        square *= square;
    }
    return result;
}

std::string_view write_number(NumberBuffer& buffer, Number number) {
    buffer[0] = '-';
    if (number.is_integer()) {
        const int32_t whole = number.rounded();
        return {buffer.data(), write_digits(&buffer[whole < 0 ? 1 : 0], whole < 0 ? -whole : whole)};
    }
    constexpr auto infinity = std::bit_cast<uint32_t>(std::numeric_limits<float>::infinity());
    const float value = number.to_float();
    const bool is_negative = bits_of(value) >= sign_bit;
    const float magnitude = magnitude_of(value);
    if (bits_of(magnitude) > infinity) return "NaN";
    if (bits_of(magnitude) == infinity) return is_negative ? "-Infinity" : "Infinity";
    return {buffer.data(), write_decimal(&buffer[is_negative ? 1 : 0], SignificantDigits(magnitude))};
}

std::string_view write_number(NumberBuffer& buffer, Number number, format::NumberStyle style) {
    const float value = number.to_float();
    const double scaled = times_power_of_ten(magnitude_of(value), style.most_decimals) + 0.5;
    if (!(scaled < 1e18)) return write_number(buffer, number);

    // Two parts of nine digits, so that each fits a word.
    constexpr size_t part = place_values.size() - 1;
    const bool is_short = scaled < place_values[part];
    const uint64_t whole = is_short ? static_cast<uint32_t>(scaled) : static_cast<uint64_t>(scaled);
    const auto high = static_cast<uint32_t>(is_short ? 0 : whole / place_values[part]);
    std::array<char, 2 * part> digits;
    write_digits(write_digits(digits.data(), high, part), static_cast<uint32_t>(whole) - high * place_values[part],
                 part);

    const char* const point = digits.end() - style.most_decimals;
    const char* first = digits.begin();
    while (first < point - style.least_digits && *first == '0') ++first;
    const char* end = digits.end();
    while (end > point + style.least_decimals && end[-1] == '0') --end;

    char* to = buffer.data();
    if (whole != 0 && bits_of(value) >= sign_bit) *to++ = '-';
    for (const char* digit = first; digit != end; ++digit) {
        if (digit == point) *to++ = '.';
        if (style.groups_thousands && digit != first && digit < point && (point - digit) % 3 == 0) *to++ = ',';
        *to++ = *digit;
    }
    return {buffer.data(), to};
}

std::optional<Number> read_number(std::string_view text) {
    constexpr int beyond_any_float = 99;
    text = without_spaces(text);
    const bool is_negative = take_sign(text);
    uint64_t digits = 0;
    int exponent = 0;
    bool has_digit = false;
    bool has_point = false;
    for (; !text.empty() && (text[0] | 0x20) != 'e'; text.remove_prefix(1)) {
        if (text[0] == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (text[0] < '0' || text[0] > '9') return std::nullopt;
        has_digit = true;
        const bool is_kept = digits < 1'000'000'000'000'000'000;
        if (is_kept) digits = digits * 10 + (text[0] - '0');
        exponent += (is_kept ? 0 : 1) - (has_point ? 1 : 0);
    }
    if (!has_digit) return std::nullopt;
    if (!text.empty()) {
        text.remove_prefix(1);
        const bool is_small = take_sign(text);
        uint16_t size = 0;
        const auto [end, error] = std::from_chars(text.begin(), text.end(), size);
        if (error != std::errc() || end != text.end()) return std::nullopt;
        exponent += is_small ? -size : size;
    }
    const double value =
        times_power_of_ten(static_cast<double>(digits), std::clamp(exponent, -beyond_any_float, beyond_any_float));
    return Number::of(static_cast<float>(is_negative ? -value : value));
}

std::optional<bool> read_bool(std::string_view text) {
    for (const bool truth : {false, true}) {
        if (same_but_for_case(without_spaces(text), write_bool(truth))) return truth;
    }
    return std::nullopt;
}

size_t plural_class(Number number) {
    if (!number.is_integer()) {
        const float magnitude = magnitude_of(number.to_float());
        if (bits_of(magnitude) < bits_of(1 << 23)) {
            const SignificantDigits digits(magnitude);
            const auto from_end = [&](int place) { return digits[digits.count - place] - '0'; };
            const int decimals = std::min(digits.count - 1 - digits.leading, 3);
            const int whole = digits.leading < 0 ? 0 : digits.leading == 0 && digits[0] == '1' ? 1 : 2;
            return 3000 + 300 * whole + 100 * (decimals - 1) + (decimals == 1 ? 0 : 10 * from_end(2)) + from_end(1);
        }
    }
    const int32_t whole = number.rounded();
    const uint32_t size = whole < 0 ? 0U - whole : whole;
    if (size < 1000) return size;
    return size % 1000 != 0 ? 1000 + size % 1000 : 2000 + size / 1000 % 1000;
}

}  // namespace cw::script
