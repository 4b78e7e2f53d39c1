#include "engine/script/number_text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <limits>

namespace cw::script {
namespace {

constexpr int float_digits = 9;

double times_power_of_ten(double value, int exponent) {
    return exponent < 0 ? value / power_of_ten(-exponent) : value * power_of_ten(exponent);
}

// digits * 10^exponent, with no zero at the end of the digits.
struct Decimal {
    uint32_t digits;
    int exponent;
};

// Dividing doubles takes thousands of cycles, so the search runs on integers, and only near misses are read back.
Decimal shortest_decimal(float positive) {
    const int binary_exponent = static_cast<int>(std::bit_cast<uint32_t>(positive) >> 23) - 127;
    int exponent = (binary_exponent * 1233 >> 12) - (float_digits - 1);  // 1233 / 4096 is the logarithm of 2
    double scaled = times_power_of_ten(positive, -exponent);
    if (scaled >= 1e9) scaled = times_power_of_ten(positive, -++exponent);
    const auto whole = static_cast<uint32_t>(scaled);
    const double fraction = scaled - whole;
    const bool is_exact = fraction == 0;

    const bool goes_up = fraction > 0.5 || (fraction == 0.5 && whole % 2 == 1);
    Decimal decimal{whole + (goes_up ? 1 : 0), exponent};
    for (uint32_t dropped = float_digits - 1, step = 100'000'000; dropped > 0; --dropped, step /= 10) {
        Decimal shorter{whole / step, exponent + static_cast<int>(dropped)};
        const uint32_t rest = whole - shorter.digits * step;
        if (std::min(rest, step - rest) > (whole >> 24) + 1) continue;
        if (2 * rest > step || (2 * rest == step && (!is_exact || shorter.digits % 2 == 1))) ++shorter.digits;
        if (static_cast<float>(times_power_of_ten(shorter.digits, shorter.exponent)) != positive) continue;
        decimal = shorter;
        break;
    }
    for (; decimal.digits % 10 == 0; decimal.digits /= 10) ++decimal.exponent;
    return decimal;
}

char* write_decimal(char* to, Decimal decimal) {
    std::array<char, 10> digits;
    const auto count =
        static_cast<int>(std::to_chars(digits.begin(), digits.end(), decimal.digits).ptr - digits.begin());
    const int leading = decimal.exponent + count - 1;
    const bool is_scientific = leading >= float_digits || leading < -4;
    const int first = is_scientific ? 0 : leading;  // the power of ten at which the first digit is shown
    for (int power = std::max(first, 0); power >= std::min(first - count + 1, 0); --power) {
        if (power == -1) *to++ = '.';
        const int index = first - power;
        *to++ = index >= 0 && index < count ? digits[index] : '0';
    }
    if (!is_scientific) return to;
    const int size = leading < 0 ? -leading : leading;
    const std::array suffix{'E', leading < 0 ? '-' : '+', static_cast<char>('0' + size / 10),
                            static_cast<char>('0' + size % 10)};
    return std::copy(suffix.begin(), suffix.end(), to);
}

float magnitude_of(Number number) { return std::max(number.to_float(), -number.to_float()); }
bool is_finite(float magnitude) { return magnitude <= std::numeric_limits<float>::max(); }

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
    if (number.is_integer()) return {buffer.begin(), std::to_chars(buffer.begin(), buffer.end(), number.rounded()).ptr};
    const uint32_t sign = compare(number, {});
    if (sign == format::outcome::unordered) return "NaN";
    const bool is_negative = sign == format::outcome::less;
    const float magnitude = magnitude_of(number);
    if (!is_finite(magnitude)) return is_negative ? "-Infinity" : "Infinity";
    buffer[0] = '-';
    return {buffer.data(), write_decimal(buffer.data() + (is_negative ? 1 : 0), shortest_decimal(magnitude))};
}

std::string_view write_number(NumberBuffer& buffer, Number number, format::NumberStyle style) {
    const double scaled = times_power_of_ten(magnitude_of(number), style.most_decimals) + 0.5;
    if (!(scaled < 1e18)) return write_number(buffer, number);
    auto digits = static_cast<uint64_t>(scaled);
    const bool is_negative = digits != 0 && compare(number, {}) == format::outcome::less;
    int decimals = style.most_decimals;
    for (; decimals > style.least_decimals && digits % 10 == 0; digits /= 10) --decimals;

    char* first = buffer.end();
    for (int power = -decimals; digits != 0 || power < style.least_digits; ++power, digits /= 10) {
        if (power > 0 && power % 3 == 0 && style.groups_thousands) *--first = ',';
        *--first = static_cast<char>('0' + digits % 10);
        if (power == -1) *--first = '.';
    }
    if (is_negative) *--first = '-';
    return {first, buffer.end()};
}

std::optional<Number> read_number(std::string_view text) {
    constexpr int beyond_any_float = 99;
    text = without_spaces(text);
    const bool is_negative = take_sign(text);
    double digits = 0;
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
        const bool is_kept = digits < 1e18;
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
    const double value = times_power_of_ten(digits, std::clamp(exponent, -beyond_any_float, beyond_any_float));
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
        const float magnitude = magnitude_of(number);
        if (magnitude < (1 << 23)) {
            const Decimal decimal = shortest_decimal(magnitude);
            const int decimals = std::min(-decimal.exponent, 3);
            const int whole = std::min(static_cast<int>(magnitude), 2);
            return 3000 + 300 * whole + 100 * (decimals - 1) + decimal.digits % (decimals == 1 ? 10 : 100);
        }
    }
    const int32_t whole = number.rounded();
    const uint32_t size = whole < 0 ? 0U - whole : whole;
    if (size < 1000) return size;
    return size % 1000 != 0 ? 1000 + size % 1000 : 2000 + size / 1000 % 1000;
}

}  // namespace cw::script
