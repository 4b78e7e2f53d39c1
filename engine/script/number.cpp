#include "engine/script/number.hpp"

#include <algorithm>
#include <bit>

#include "engine/script/number_text.hpp"

namespace cw::script {
namespace {

constexpr uint32_t exponent_of_infinity = 255;
constexpr uint32_t exponent_of_whole_floats = 127 + 23;
constexpr uint32_t not_a_number = exponent_of_whole_floats << 24 | 2;
constexpr float all_whole = 1 << 23;

constexpr uint32_t with_exponent(uint32_t word, uint32_t exponent) { return exponent << 24 | (word & 0xFF'FFFF); }

float truncated(float value) {
    return value > -all_whole && value < all_whole ? static_cast<float>(static_cast<int32_t>(value)) : value;
}

float floored(float value) { return truncated(value) - (truncated(value) > value ? 1.0F : 0.0F); }

// Adding this much pushes the fraction off the end, and the addition itself rounds half to even.
double nearest_whole(double value) {
    constexpr double no_fraction = 4503599627370496.0;
    if (value >= no_fraction || value <= -no_fraction) return value;
    return value < 0 ? value - no_fraction + no_fraction : value + no_fraction - no_fraction;
}

float rounded_to_places(float value, int32_t places) {
    const double scale = power_of_ten(std::clamp(places, 0, 15));
    return static_cast<float>(nearest_whole(value * scale) / scale);
}

float calculate_float(format::Builtin builtin, float a, Number b) {
    using enum format::Builtin;
    switch (builtin) {
        case divide: return a / b.to_float();
        case round_places: return rounded_to_places(a, b.rounded());
        case round: return static_cast<float>(nearest_whole(a));
        case floor: return floored(a);
        case ceil: return -floored(-a);
        case inc: return floored(a) + 1;
        case dec: return -floored(-a) - 1;
        case decimal: return a - truncated(a);
        default: return truncated(a);
    }
}

// A wait that is asked for at all lasts at least one frame.
int32_t frames_in(Number seconds) {
    if (compare(seconds, {}) != format::outcome::greater) return 0;
    return std::max((seconds * Number::of(60)).rounded(), 1);
}

}  // namespace

Number Number::of(int32_t whole) {
    return is_integer(whole) ? Number(static_cast<uint32_t>(whole)) : of(static_cast<float>(whole));
}

Number Number::of(float value) {
    const uint32_t word = std::rotl(std::bit_cast<uint32_t>(value), 1);
    const uint32_t exponent = word >> 24;
    if (exponent == 0) return {};
    if (exponent == exponent_of_infinity) {
        return Number((word & 0xFF'FFFE) != 0 ? not_a_number : with_exponent(word, exponent_of_whole_floats));
    }
    if (exponent <= exponent_of_whole_floats + 1) {
        const auto whole = static_cast<int32_t>(value);
        if (is_integer(whole) && static_cast<float>(whole) == value) return Number(static_cast<uint32_t>(whole));
    }
    return Number(word);
}

float Number::to_float() const {
    if (is_integer()) return static_cast<float>(static_cast<int32_t>(word_));
    const bool is_finite = word_ >> 24 != exponent_of_whole_floats;
    return std::bit_cast<float>(std::rotr(is_finite ? word_ : with_exponent(word_, exponent_of_infinity), 1));
}

int32_t Number::rounded() const {
    if (is_integer()) return static_cast<int32_t>(word_);
    if (word_ == not_a_number) return 0;
    // On the bits, where floats would take 2,000 cycles.
    const auto bits = std::bit_cast<uint32_t>(to_float());
    const bool is_negative = bits >> 31 != 0;
    const uint32_t mantissa = 1 << 23 | (bits & 0x7F'FFFF);
    const int fraction_bits = static_cast<int>(exponent_of_whole_floats - (bits >> 23 & 0xFF));
    if (fraction_bits <= -8) return is_negative ? INT32_MIN : INT32_MAX;
    if (fraction_bits > 24) return 0;
    uint32_t size = mantissa << std::max(-fraction_bits, 0);
    if (fraction_bits > 0)
        size = (size + (1 << (fraction_bits - 1)) - 1 + (size >> fraction_bits & 1)) >> fraction_bits;
    return is_negative ? -static_cast<int32_t>(size) : static_cast<int32_t>(size);
}

uint32_t compare(Number a, Number b) {
    using namespace format::outcome;
    if (a.word() == not_a_number || b.word() == not_a_number) return unordered;
    if (a.word() == b.word()) return equal;
    if (a.is_integer() && b.is_integer()) return a.rounded() < b.rounded() ? less : greater;
    return a.to_float() < b.to_float() ? less : greater;
}

uint32_t calculate(format::Builtin builtin, Number a, Number b) {
    using enum format::Builtin;
    if (a.is_integer() && (builtin == round || builtin == floor || builtin == ceil || builtin == truncate))
        return a.word();
    switch (builtin) {
        case remainder: return b.rounded() == -1 ? 0 : Number::of(a.rounded() % b.rounded()).word();
        case min: return (compare(a, b) == format::outcome::greater ? b : a).word();
        case max: return (compare(a, b) == format::outcome::less ? b : a).word();
        case to_integer: return a.rounded();
        case to_frames: return frames_in(a);
        default: return Number::of(calculate_float(builtin, a.to_float(), b)).word();
    }
}

}  // namespace cw::script
