#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/core/angle.hpp"
#include "engine/core/fixed.hpp"
#include "engine/core/panic.hpp"

namespace cw {

// Seeded random numbers, the same on every platform: a counter put through a mixing function.
// Every seed is good, 0 too, and the period is 2^32.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(uint32_t seed) : state_(seed) {}

    // As a seed, this goes on where this generator stands.
    [[nodiscard]] constexpr uint32_t state() const { return state_; }

    constexpr uint32_t next() {
        state_ += 0x9E3779B9;
        uint32_t mixed = (state_ ^ state_ >> 16) * 0x21F0AAAD;
        mixed = (mixed ^ mixed >> 15) * 0x735A2D97;
        return mixed ^ mixed >> 15;
    }

    // From 0 to count - 1, each equally likely.
    constexpr int below(int count, Caller caller = {}) {
        if (count <= 0) panic(caller, "below({}) has no number to choose from", count);
        return static_cast<int>(up_to(count - 1));
    }

    // Both ends are included.
    constexpr int between(int low, int high, Caller caller = {}) {
        if (low > high) panic(caller, "between() needs the lower end first");
        return static_cast<int>(low + up_to(static_cast<uint32_t>(high) - low));
    }

    template <class Low, class High>
        requires std::is_floating_point_v<Low> || std::is_floating_point_v<High>
    int between(Low, High) = delete;  // between() is for whole numbers: use fixed_between()

    constexpr Fixed fixed_between(Fixed low, Fixed high, Caller caller = {}) {
        return Fixed::from_raw(between(low.raw(), high.raw(), caller));
    }

    constexpr Angle angle() { return Angle::from_raw(static_cast<int32_t>(next())); }

private:
    // Drawing again is unbiased, and on average cheaper than a division.
    constexpr uint32_t up_to(uint32_t largest) {
        uint32_t mask = largest;
#pragma GCC unroll 5
        for (int shift = 1; shift < 32; shift *= 2) mask |= mask >> shift;
        for (;;) {
            if (const uint32_t drawn = next() & mask; drawn <= largest) return drawn;
        }
    }

    uint32_t state_ = 0;
};

}  // namespace cw
