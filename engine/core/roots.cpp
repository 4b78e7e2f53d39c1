#include "engine/core/roots.hpp"

#include <algorithm>

namespace cw {
namespace {

// The schoolbook method, two bits a step, on `value` followed by `zero_pairs` pairs of zeros.
// Word must hold eight times the root.
template <class Word>
Word whole_root(Word value, int zero_pairs) {
    constexpr int top_pair = sizeof(Word) * 8 - 2;
    int pairs = sizeof(Word) * 4 + zero_pairs;
    for (; pairs > 0 && value >> top_pair == 0; --pairs) value <<= 2;

    Word root = 0;
    Word rest = 0;
    for (; pairs > 0; --pairs, value <<= 2) {
        rest = rest << 2 | value >> top_pair;
        root <<= 1;
        if (rest > 2 * root) {
            rest -= 2 * root + 1;
            ++root;
        }
    }
    return root;
}

uint64_t square(Fixed value) { return static_cast<uint64_t>(int64_t{value.raw()} * value.raw()); }

}  // namespace

Fixed sqrt(Fixed value, Caller caller) {
    if (value < 0) panic(caller, "a negative number has no square root; for a distance use hypot()");
    return Fixed::from_raw(static_cast<int32_t>(whole_root<uint32_t>(value.raw(), Fixed::fraction_bits / 2)));
}

Fixed hypot(Fixed x, Fixed y) {
    return Fixed::from_raw(static_cast<int32_t>(std::min<uint64_t>(whole_root(square(x) + square(y), 0), INT32_MAX)));
}

}  // namespace cw
