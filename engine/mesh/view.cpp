#include "engine/mesh/view.hpp"

#include <algorithm>

#include "engine/core/panic.hpp"
#include "engine/mesh/arithmetic.hpp"
#include "engine/video/layout.hpp"

namespace cw::mesh {
namespace {

constexpr int largest_body_bits = 28;

Fixed size_of(Fixed scale, int exponent) {
    if (scale < 0) panic({}, "a mesh cannot have a negative scale: mirror the model instead");
    if (scale.raw() >> std::min(largest_body_bits - exponent, 31) != 0) {
        panic({}, "a mesh reaches more than {} units from its middle: give its Transform a smaller scale",
              1 << (largest_body_bits - Fixed::fraction_bits));
    }
    return Fixed::from_raw(std::max(shifted(scale.raw(), exponent), 1));
}

Fixed in_units(int steps, Fixed size) { return Fixed::from_raw(product(steps, size.raw(), format::mesh_bits)); }

// Which of 32 strips across the view lie between `low` and `high`, at some depth from `front` to `back`.
CW_IWRAM_CODE uint32_t strips_between(int32_t low, int32_t high, int32_t front, int32_t back) {
    if (low > back || high < -back) return 0;
    if (front < 1 << 20) return ~0U;
    const auto strip = [](int32_t across, int32_t depth) {
        return std::clamp(16 + ((std::clamp(across, -depth, depth) >> 17) * (reciprocals[depth >> 17] >> 4) >> 22), 0,
                          31);
    };
    return (2U << strip(high, high > 0 ? front : back)) - (1U << strip(low, low < 0 ? front : back));
}

}  // namespace

View View::of(const Camera3D& camera, const Pose& pose) {
    const int angle = camera.field_of_view.raw();
    if (angle < (10_deg).raw() || angle > (150_deg).raw()) {
        panic({}, "a Camera3D's field_of_view must be from 10 to 150 degrees, not {}",
              angle * 360 / Angle::steps_per_turn);
    }
    const Angle half = Angle::from_raw(angle / 2);
    const Fixed stretch_y =
        Fixed::from_raw(product(cos(half).raw(), reciprocals[sin(half).raw()], 30 - Fixed::fraction_bits));
    const Fixed stretch_x = stretch_y * (double{screen_size.height} / screen_size.width);
    return {pose.position,
            {pose.axes.x * stretch_x, pose.axes.y * -stretch_y, -pose.axes.z},
            stretch_x,
            stretch_y,
            bits_in(stretch_y.floor()),
            camera.nearest};
}

bool Body::place(const View& view, const Mesh& mesh, const Pose& pose) {
    model = mesh.model();
    colour = mesh.colour();
    is_lit = mesh.is_lit();
    axes = pose.axes;
    const int8_t exponent = model->exponent;
    const auto [scale_x, scale_y, scale_z] = pose.scale;
    Fixed largest = size_of(scale_x, exponent);
    Vec3 sizes{largest, largest, largest};
    if (scale_y != scale_x || scale_z != scale_x) {
        sizes = {largest, size_of(scale_y, exponent), size_of(scale_z, exponent)};
        largest = std::max({sizes.x, sizes.y, sizes.z});
    }
    Vec3 middle = pose.position - view.position;
    if (const auto [x, y, z] = model->middle; (x | y | z) != 0)
        middle += pose.axes.outwards({in_units(x, sizes.x), in_units(y, sizes.y), in_units(z, sizes.z)});
    const Fixed bound = in_units(model->reach.w(), largest) + Fixed::from_raw(1);

    // The zoom is found in two steps: one that cannot overflow however the camera is turned, and then the rest.
    const int32_t extent = std::max(bound, largest).raw();
    const int safe = 26 - view.stretch_bits - bits_in((magnitude_bits(middle) >> 1) + (extent >> 1) + 1);
    const Vec3 turned = view.axes.inwards(shifted(middle, safe));
    const int32_t span = product(shifted(extent, safe), std::max<Fixed>(view.stretch_y, 1).raw(), Fixed::fraction_bits);
    const int rest =
        28 - bits_in(std::max(abs(turned.x), std::max(abs(turned.y), abs(turned.z))).raw() + span + (span >> 8));
    const int by = safe + rest;
    const Vec3 at = shifted(turned, rest);

    const int32_t depth = shifted(bound.raw(), by);
    const int32_t front = at.z.raw() - depth;
    const int32_t back = at.z.raw() + depth;
    if (back <= 0) return false;
    const int32_t width = product(depth, view.stretch_x.raw(), Fixed::fraction_bits);
    const int32_t height = product(depth, view.stretch_y.raw(), Fixed::fraction_bits);
    columns = strips_between(at.x.raw() - width, at.x.raw() + width, front, back);
    rows = strips_between(at.y.raw() - height, at.y.raw() + height, front, back);

    offset = middle;
    size = sizes;
    radius = bound;
    seen = at;
    zoom = by;
    return columns != 0 && rows != 0;
}

Vec3 Body::reach() const {
    const format::Shorts box = model->reach;
    return {in_units(box.x(), size.x), in_units(box.y(), size.y), in_units(box.z(), size.z)};
}

}  // namespace cw::mesh
