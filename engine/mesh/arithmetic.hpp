// Wide products, and division and roots from tables. Thumb has no 64-bit product, so code in ROM calls those in IWRAM.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/mesh/space.hpp"
#include "engine/platform/placement.hpp"

namespace cw::mesh {

// 2^30 divided by the index.
extern const std::array<int32_t, 4097> reciprocals;

inline int32_t high_product(int32_t a, int32_t b) { return static_cast<int32_t>(int64_t{a} * b >> 32); }

inline int64_t wide_dot(const Vec3& a, const Vec3& b) {
    return int64_t{a.x.raw()} * b.x.raw() + int64_t{a.y.raw()} * b.y.raw() + int64_t{a.z.raw()} * b.z.raw();
}

// a * b / 2^shift
CW_IWRAM_CODE int32_t product(int32_t a, int32_t b, int shift);

// The square of the length, less that of `radius`, in raw units.
CW_IWRAM_CODE int64_t square_beyond(const Vec3& offset, Fixed radius);

// 2^30 * part / whole, to about 22 bits, for 0 <= part <= whole.
CW_IWRAM_CODE int32_t fraction(int32_t part, int32_t whole);

// 2^30 divided by the root of `square`, to about 9 bits, for 0 < square < 2^30.
CW_IWRAM_CODE int32_t inverse_root(int32_t square);

// As std::bit_width, which is a library call on the ARM7.
CW_IWRAM_CODE int bits_in(uint32_t value);

// Multiplies by 2^bits, which may be negative.
inline int32_t shifted(int32_t value, int bits) { return bits >= 0 ? value << bits : value >> -bits; }
inline Vec3 shifted(const Vec3& a, int bits) {
    const auto part = [bits](Fixed of) { return Fixed::from_raw(shifted(of.raw(), bits)); };
    return {part(a.x), part(a.y), part(a.z)};
}

// A number with as many bits as the largest coordinate.
inline uint32_t magnitude_bits(const Vec3& a) { return abs(a.x).raw() | abs(a.y).raw() | abs(a.z).raw(); }

}  // namespace cw::mesh
