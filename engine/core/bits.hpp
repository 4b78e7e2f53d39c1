#pragma once

#include <array>
#include <cstdint>

namespace cw {

namespace detail {

inline constexpr uint32_t de_bruijn = 0x077CB531;  // each of its 32 shifts starts with five different bits

inline constexpr auto de_bruijn_places = [] {
    std::array<uint8_t, 32> places{};
    for (uint8_t place = 0; place < 32; ++place) places[(de_bruijn << place) >> 27] = place;
    return places;
}();

}  // namespace detail

// The place of the lowest set bit; `word` must not be 0. std::countr_zero is a library call on the ARM7.
constexpr unsigned lowest_bit(uint32_t word) {
    return detail::de_bruijn_places[((word & -word) * detail::de_bruijn) >> 27];
}

}  // namespace cw
