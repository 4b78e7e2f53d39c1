#include "engine/core/roots.hpp"

#include <algorithm>
#include <array>

#include "engine/platform/placement.hpp"

namespace cw {
namespace {

constexpr size_t first_guess = 64;

// 2^15 divided by the root of each 256th from a quarter to 1, at its middle.
constexpr auto inverse_root_guesses = [] {
    std::array<uint16_t, 256 - first_guess> guesses{};
    double root = 0.5;
    for (size_t index = 0; index < guesses.size(); ++index) {
        const double square = (static_cast<double>(first_guess + index) + 0.5) / 256;
        for (int round = 0; round < 2; ++round) root = (root + square / root) / 2;
        guesses[index] = static_cast<uint16_t>((1 << 15) / root);
    }
    return guesses;
}();

uint32_t top_of_product(uint32_t a, uint32_t b) { return static_cast<uint32_t>(uint64_t{a} * b >> 32); }

// The root of a * b + c * c, rounded down. Newton's method finds the inverse root with no division, to about 27 bits,
// and the last step makes the root exact.
CW_IWRAM_CODE uint32_t root_of_sum(int32_t a, int32_t b, int32_t c) {
    const uint64_t square = static_cast<uint64_t>(int64_t{a} * b) + static_cast<uint64_t>(int64_t{c} * c);
    if (square == 0) return 0;
    auto top = static_cast<uint32_t>(square >> 32);
    auto bottom = static_cast<uint32_t>(square);
    int halvings = 0;
    const auto move_up = [&](int bits) {
        top = top << bits | bottom >> (32 - bits);
        bottom <<= bits;
        halvings += bits / 2;
    };
    while (top >> 24 == 0) move_up(8);
    while (top >> 30 == 0) move_up(2);

    uint32_t inverse = uint32_t{inverse_root_guesses[(top >> 24) - first_guess]} << 15;  // 1 is 2^30
    for (int round = 0; round < 2; ++round)
        inverse = top_of_product(inverse, (3U << 28) - top_of_product(top_of_product(top, inverse), inverse)) << 3;
    constexpr uint32_t largest_error = 4;  // upwards, from the products that were cut short
    uint32_t root = (top_of_product(top, inverse) - largest_error) << 2 >> halvings;
    while (uint64_t{root + 1} * (root + 1) <= square) ++root;
    return root;
}

}  // namespace

Fixed sqrt(Fixed value, Caller caller) {
    if (value < 0) panic(caller, "a negative number has no square root; for a distance use hypot()");
    return Fixed::from_raw(static_cast<int32_t>(root_of_sum(value.raw(), Fixed::one, 0)));
}

Fixed hypot(Fixed x, Fixed y) {
    return Fixed::from_raw(static_cast<int32_t>(std::min<uint32_t>(root_of_sum(x.raw(), x.raw(), y.raw()), INT32_MAX)));
}

}  // namespace cw
