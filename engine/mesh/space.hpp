// Places and turns in three dimensions. x is to the right, y is up, and z points at the viewer.
#pragma once

#include "engine/core/angle.hpp"
#include "engine/core/fixed.hpp"
#include "engine/platform/placement.hpp"

namespace cw {

struct Vec3 {
    Fixed x;
    Fixed y;
    Fixed z;

    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3& operator+=(const Vec3& other) { return *this = *this + other; }
    constexpr Vec3& operator-=(const Vec3& other) { return *this = *this - other; }

    friend constexpr Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(const Vec3& a, Fixed b) { return {a.x * b, a.y * b, a.z * b}; }
    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

// Roll about z comes first, then pitch about x, then yaw about y. Each is anticlockwise, seen from the axis's tip.
struct Rotation {
    Angle pitch;
    Angle yaw;
    Angle roll;

    friend constexpr bool operator==(const Rotation&, const Rotation&) = default;
};

// The rotation that points -z, the way a camera looks, along `direction`, with y upwards.
Rotation facing(const Vec3& direction);

// Where a rotation takes the three axes.
struct Axes {
    CW_IWRAM_CODE static Axes of(const Rotation& rotation);

    // From the turned thing's own terms to those around it, and back.
    Vec3 outwards(const Vec3& local) const;
    CW_IWRAM_CODE Vec3 inwards(const Vec3& outer) const;

    Vec3 x;
    Vec3 y;
    Vec3 z;
};

// A component: where an entity is. With a parent (see attach), it is in the parent's terms.
struct Transform {
    Vec3 position;
    Rotation rotation;
    Vec3 scale{1, 1, 1};
};

// A Transform that has been worked out, so that it can be put within another.
struct Pose {
    static Pose of(const Transform& transform) {
        return {transform.position, Axes::of(transform.rotation), transform.scale};
    }

    // Scales multiply axis by axis, so a turned child of a stretched parent is not skewed.
    Pose within(const Pose& parent) const;

    Vec3 position;
    Axes axes;
    Vec3 scale;
};

}  // namespace cw
