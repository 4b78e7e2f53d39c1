// The divisions and products that the compiler calls, held to what defines them.
#include <array>
#include <limits>

#include "engine/core/random.hpp"
#include "engine/core/roots.hpp"
#include "tests/rom/check.hpp"

namespace {

// By shifts and sums, which call nothing.
uint64_t product(uint64_t a, uint64_t b) {
    uint64_t sum = 0;
    for (; b != 0; b >>= 1, a += a) sum += (b & 1) != 0 ? a : 0;
    return sum;
}

uint64_t size_of(int64_t value) { return value < 0 ? -static_cast<uint64_t>(value) : value; }

template <class T>
[[gnu::noipa]] T quotient(T a, T b) {
    return a / b;
}

template <class T>
[[gnu::noipa]] void check_division(T a, T b) {
    if (b == 0 || (std::is_signed_v<T> && b == static_cast<T>(-1) && a == std::numeric_limits<T>::min())) return;
    const int64_t whole = a / b;
    const int64_t rest = a % b;
    CHECK(quotient(a, b) == static_cast<T>(whole));
    CHECK(product(whole, int64_t{b}) + rest == static_cast<uint64_t>(int64_t{a}));
    CHECK(size_of(rest) < size_of(b) && size_of(whole) <= size_of(a));
    CHECK(rest == 0 || (rest < 0) == (int64_t{a} < 0));
}

[[gnu::noipa]] void check_all(uint64_t a, uint64_t b) {
    CHECK(a * b == product(a, b));
    check_division(static_cast<int64_t>(a), static_cast<int64_t>(b));
    check_division(static_cast<int32_t>(a), static_cast<int32_t>(b));
    check_division(static_cast<uint32_t>(a), static_cast<uint32_t>(b));
}

}  // namespace

int main() {
    constexpr std::array<uint64_t, 12> edges{0,
                                             1,
                                             2,
                                             15,
                                             16,
                                             0x7FFF'FFFF,
                                             0x8000'0000,
                                             0xFFFF'FFFF,
                                             0x1'0000'0000,
                                             0x2'0000'0000,
                                             0x7FFF'FFFF'0000'0000,
                                             0x8000'0000'0000'0000};
    for (const uint64_t a : edges) {
        for (const uint64_t b : edges) {
            for (int signs = 0; signs < 4; ++signs) check_all((signs & 1) != 0 ? -a : a, (signs & 2) != 0 ? -b : b);
        }
    }
    cw::Random random;
    const auto any_size = [&] {
        const uint64_t high = random.next();
        return static_cast<int64_t>(high << 32 | random.next()) >> random.below(64);
    };
    for (int round = 0; round < 1500; ++round) check_all(any_size(), any_size());
    CHECK(hypot(cw::Fixed(-3000), cw::Fixed(4000)) == 5000 && sqrt(cw::Fixed(2.25)) == 1.5);
    return 0;
}
