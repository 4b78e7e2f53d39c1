#include "engine/mesh/space.hpp"

#include "engine/core/curves.hpp"
#include "engine/core/roots.hpp"
#include "engine/mesh/arithmetic.hpp"

namespace cw {

Rotation facing(const Vec3& direction) {
    return {.pitch = atan2(direction.y, hypot(direction.x, direction.z)), .yaw = atan2(-direction.x, -direction.z)};
}

Axes Axes::of(const Rotation& rotation) {
    // The factors are at most one, so a product fits in 32 bits.
    const auto rounded = [](int product) { return Fixed::from_raw(Fixed::from_raw(product).round()); };
    std::array<int, 6> parts{rotation.pitch.raw(), rotation.yaw.raw(), rotation.roll.raw()};
    for (size_t angle = 0; angle < 3; ++angle) parts[angle + 3] = parts[angle] + (90_deg).raw();
#pragma GCC unroll 1
    for (int& part : parts) part = curves::inline_sin(Angle::from_raw(part)).raw();
    const auto [sin_pitch, sin_yaw, sin_roll, cos_pitch, cos_yaw, cos_roll] = parts;
    const int up_x = rounded(sin_pitch * sin_yaw).raw();
    const int up_z = rounded(sin_pitch * cos_yaw).raw();
    return {{rounded(cos_roll * cos_yaw + sin_roll * up_x), rounded(sin_roll * cos_pitch),
             rounded(sin_roll * up_z - cos_roll * sin_yaw)},
            {rounded(cos_roll * up_x - sin_roll * cos_yaw), rounded(cos_roll * cos_pitch),
             rounded(cos_roll * up_z + sin_roll * sin_yaw)},
            {rounded(cos_pitch * sin_yaw), Fixed::from_raw(-sin_pitch), rounded(cos_pitch * cos_yaw)}};
}

Vec3 Axes::outwards(const Vec3& local) const {
    return Axes{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}.inwards(local);
}

Vec3 Axes::inwards(const Vec3& outer) const {
    const auto along = [outer](const Vec3& axis) {
        return Fixed::from_raw(
            static_cast<int32_t>((mesh::wide_dot(outer, axis) + Fixed::one / 2) >> Fixed::fraction_bits));
    };
    return {along(x), along(y), along(z)};
}

Pose Pose::within(const Pose& parent) const {
    const auto scaled = [by = parent.scale](const Vec3& a) { return Vec3{a.x * by.x, a.y * by.y, a.z * by.z}; };
    return {parent.position + parent.axes.outwards(scaled(position)),
            {parent.axes.outwards(axes.x), parent.axes.outwards(axes.y), parent.axes.outwards(axes.z)},
            scaled(scale)};
}

}  // namespace cw
