#include "engine/mesh/arithmetic.hpp"

namespace cw::mesh {
namespace {

constexpr int first_root = 256;

// 2^20 divided by the root of each number from first_root to four times that, plus a half.
constexpr auto inverse_roots = [] {
    std::array<uint16_t, 3 * first_root> table{};
    double root = 16;
    for (size_t index = 0; index < table.size(); ++index) {
        for (int round = 0; round < 2; ++round)
            root = (root + (static_cast<double>(index) + first_root + 0.5) / root) / 2;
        table[index] = static_cast<uint16_t>((1 << 20) / root);
    }
    return table;
}();

}  // namespace

constexpr std::array<int32_t, 4097> reciprocals = [] {
    std::array<int32_t, 4097> table{};
    for (int index = 1; index <= 4096; ++index) table[index] = (1 << 30) / index;
    return table;
}();

int32_t product(int32_t a, int32_t b, int shift) { return static_cast<int32_t>(int64_t{a} * b >> shift); }

int64_t square_beyond(const Vec3& offset, Fixed radius) {
    return wide_dot(offset, offset) - int64_t{radius.raw()} * radius.raw();
}

int bits_in(uint32_t value) {
    int bits = 0;
#pragma GCC unroll 5
    for (int step = 16; step > 0; step /= 2) {
        if (value >> step == 0) continue;
        value >>= step;
        bits += step;
    }
    return bits + static_cast<int>(value);
}

int32_t fraction(int32_t part, int32_t whole) {
    for (; whole < 1 << 26; whole <<= 4) part <<= 4;
    for (; whole < 1 << 30; whole <<= 1) part <<= 1;
    // About 2^60 / whole, and never more. One step of Newton's method doubles its correct bits.
    const int32_t guess = reciprocals[(whole >> 19) + 1] << 11;
    const int32_t shortfall = (1 << 28) - high_product(guess, whole);
    return high_product(part, guess + high_product(guess, shortfall << 4)) << 2;
}

int32_t inverse_root(int32_t square) {
    int halvings = 0;
    for (; square < 1 << 28; square <<= 2) ++halvings;
    return inverse_roots[(square >> 20) - first_root] << halvings;
}

}  // namespace cw::mesh
