// Raffaello Giulietti's method, "Schubfach". It needs three multiplications and no division, which the GBA lacks.
#include "engine/script/shortest_decimal.hpp"

#include <array>
#include <bit>
#include <cstddef>

namespace cw::script {
namespace {

constexpr int least_power = -31;
constexpr int greatest_power = 45;

// The first 64 bits of 10^power, rounded up. They are those of 5^power.
constexpr uint64_t leading_bits(int power) {
    std::array<uint32_t, 9> limbs{0, 0, 0, 0, 0, 1};  // the lowest first, with room on both sides
    for (int done = 0; done < power; ++done) {
        for (uint64_t carry = 0; uint32_t& limb : limbs) {
            carry = (carry >> 32) + uint64_t{limb} * 5;
            limb = static_cast<uint32_t>(carry);
        }
    }
    for (int done = 0; done > power; --done) {
        uint64_t rest = 0;
        for (size_t index = limbs.size(); index-- > 0; rest %= 5) {
            rest = rest << 32 | limbs[index];
            limbs[index] = static_cast<uint32_t>(rest / 5);
        }
    }
    uint64_t bits = 0;
    for (size_t bit = limbs.size() * 32; bit-- > 0;) {
        const uint32_t next = limbs[bit / 32] >> bit % 32 & 1;
        if (bits >> 63 == 0) {
            bits = bits << 1 | next;
        } else if (next != 0) {
            return bits + 1;
        }
    }
    return bits;
}

constexpr auto powers_of_ten = [] {
    std::array<uint64_t, greatest_power - least_power + 1> powers{};
    for (int power = least_power; uint64_t& bits : powers) bits = leading_bits(power++);
    return powers;
}();

// The top word of the product, made odd if it is not exact.
uint32_t scaled(uint32_t value, uint64_t power) {
    const uint64_t top = (power >> 32) * value + ((power & UINT32_MAX) * value >> 32);
    return static_cast<uint32_t>(top >> 32) | (static_cast<uint32_t>(top) > 1 ? 1 : 0);
}

}  // namespace

Decimal shortest_decimal(float positive) {
    constexpr uint32_t hidden_bit = 1 << 23;
    const auto bits = std::bit_cast<uint32_t>(positive);
    const uint32_t mantissa = hidden_bit | bits % hidden_bit;
    const int binary_exponent = static_cast<int>(bits >> 23) - 150;
    const bool has_nearer_below = mantissa == hidden_bit && bits >> 23 > 1;

    // The factors are log10(2), log10(4/3) and log2(10).
    const int exponent = (binary_exponent * 1'262'611 - (has_nearer_below ? 524'031 : 0)) >> 22;
    const int shift = binary_exponent + (-exponent * 1'741'647 >> 19) + 1;
    const uint64_t power = powers_of_ten[-exponent - least_power];

    // In quarters of 10^exponent: the number, and the ends of what reads back as it.
    const uint32_t number = scaled(4 * mantissa << shift, power);
    const uint32_t low = scaled((4 * mantissa - (has_nearer_below ? 1 : 2)) << shift, power) + mantissa % 2;
    const uint32_t high = scaled((4 * mantissa + 2) << shift, power) - mantissa % 2;

    // That range holds one multiple of ten at most, and one whole number at least.
    const uint32_t whole = number / 4;
    const auto tens = static_cast<uint32_t>(whole * uint64_t{0xCCCC'CCCD} >> 35);
    if (low <= 40 * tens) return {tens, exponent + 1};
    if (40 * (tens + 1) <= high) return {tens + 1, exponent + 1};
    const bool is_nearer_above = number % 4 + whole % 2 > 2;
    const bool goes_up = low > 4 * whole || (4 * (whole + 1) <= high && is_nearer_above);
    return {whole + (goes_up ? 1 : 0), exponent};
}

}  // namespace cw::script
