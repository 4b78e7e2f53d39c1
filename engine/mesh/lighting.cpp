#include "engine/mesh/lighting.hpp"

#include <cstdlib>
#include <span>

#include "engine/core/panic.hpp"
#include "engine/mesh/arithmetic.hpp"

namespace cw::mesh {
namespace {

constexpr int brightest_light = 4;
constexpr int top_shade = format::Ramp::shades - 1;

// In 128ths of a shade, which a normal's 14 bits make into Shader's 21.
Fixed in_shades(Fixed intensity) {
    if (intensity < 0 || intensity > brightest_light)
        panic({}, "a light's intensity must be from 0 to {}", brightest_light);
    return Fixed::from_raw((intensity.raw() * top_shade + 16) >> 5);
}

struct Direction {
    int x, y, z;
};

// Makes it format::mesh_one long. No part is larger than that, and one is not zero.
inline Direction normalised(Direction a) {
    const int32_t inverse = inverse_root(a.x * a.x + a.y * a.y + a.z * a.z);
    return {a.x * inverse >> 16, a.y * inverse >> 16, a.z * inverse >> 16};
}

}  // namespace

void Lights::clear() {
    has_any_ = false;
    ambient_ = 0;
    sun_count_ = 0;
    lamp_count_ = 0;
}

void Lights::add(const AmbientLight& light) {
    has_any_ = true;
    ambient_ = std::min(ambient_ + in_shades(light.intensity), in_shades(1));
}

void Lights::add(const DirectionalLight& light) {
    has_any_ = true;
    if (sun_count_ == most_directional_lights)
        panic({}, "a scene can have {} DirectionalLights: remove one", most_directional_lights);
    const Vec3& way = light.direction;
    if (way == Vec3{}) panic({}, "a DirectionalLight's direction cannot be 0, 0, 0");
    const int zoom = format::mesh_bits - bits_in(magnitude_bits(way));
    const auto [x, y, z] =
        normalised({shifted(way.x.raw(), zoom), shifted(way.y.raw(), zoom), shifted(way.z.raw(), zoom)});
    const auto part = [shades = in_shades(light.intensity).raw()](int of) {
        return Fixed::from_raw(-of * shades >> format::mesh_bits);
    };
    suns_[sun_count_++] = {part(x), part(y), part(z)};
}

void Lights::add(const PointLight& light, const Vec3& from_camera) {
    has_any_ = true;
    if (lamp_count_ == most_point_lights) panic({}, "a scene can have {} PointLights: remove one", most_point_lights);
    if (light.range > 0 && light.intensity != 0)
        lamps_[lamp_count_++] = {from_camera, in_shades(light.intensity), light.range};
}

Shader::Shader(const Lights& lights, const Body& body, const std::array<int32_t, 3>* squash)
    : sun_count_(lights.sun_count_), squash_(squash), size_(body.size) {
    const Fixed ambient = lights.has_any_ && body.is_lit ? lights.ambient_ : in_shades(1);
    const int32_t base = (ambient.raw() << format::mesh_bits) + (1 << shade_bits) / 2;
    suns_[0] = {0, 0, 0, base};
    for (int sun = 0; sun < sun_count_; ++sun) {
        const auto [x, y, z] = body.axes.inwards(lights.suns_[sun]);
        suns_[sun] = {x.raw(), y.raw(), z.raw(), base};
    }
    for (const Lights::Lamp& lamp : std::span(lights.lamps_).first(lights.lamp_count_)) {
        const Vec3 offset = lamp.offset - body.offset;
        if (square_beyond(offset, lamp.range + body.radius) >= 0) continue;
        const int zoom = format::mesh_bits - bits_in(lamp.range.raw());
        const auto [x, y, z] = body.axes.inwards(offset);
        lamps_[lamp_count_++] = {x.raw(),
                                 y.raw(),
                                 z.raw(),
                                 lamp.range.raw(),
                                 zoom,
                                 reciprocals[shifted(lamp.range.raw(), zoom) >> 2] >> 2,
                                 lamp.intensity.raw()};
    }
    is_plain_ = sun_count_ <= 1 && lamp_count_ == 0 && squash == nullptr;
}

int Shader::shade(const format::Face& face) const {
    int light = suns_[0].constant;
    Direction normal{face.plane.x(), face.plane.y(), face.plane.z()};
    if (squash_ != nullptr) {
        const auto& [x, y, z] = *squash_;
        normal = {high_product(normal.x << 16, x), high_product(normal.y << 16, y), high_product(normal.z << 16, z)};
        for (int most = std::abs(normal.x) | std::abs(normal.y) | std::abs(normal.z); most >= format::mesh_one;
             most >>= 2)
            normal = {normal.x >> 2, normal.y >> 2, normal.z >> 2};
        if ((normal.x | normal.y | normal.z) == 0) return to_shade(light);
        normal = normalised(normal);
    }
    for (const platform::LinearForm& sun : std::span(suns_).first(sun_count_))
        light += std::max(normal.x * sun.x + normal.y * sun.y + normal.z * sun.z, 0);
    if (lamp_count_ == 0) return to_shade(light);

    const auto in_units = [](int steps, Fixed size) { return high_product(steps << 16, size.raw() << 2); };
    const Direction middle{in_units(face.middle.x(), size_.x), in_units(face.middle.y(), size_.y),
                           in_units(face.middle.z(), size_.z)};
    for (const Lamp& lamp : std::span(lamps_).first(lamp_count_)) {
        Direction way{lamp.x - middle.x, lamp.y - middle.y, lamp.z - middle.z};
        if (std::abs(way.x) >= lamp.range || std::abs(way.y) >= lamp.range || std::abs(way.z) >= lamp.range) continue;
        way = {shifted(way.x, lamp.zoom), shifted(way.y, lamp.zoom), shifted(way.z, lamp.zoom)};
        const int height = (normal.x * way.x + normal.y * way.y + normal.z * way.z) >> format::mesh_bits;
        if (height <= 0) continue;
        // The cosine times (1 - distance / range) is height * (1 / distance - 1 / range).
        const int nearness = inverse_root(way.x * way.x + way.y * way.y + way.z * way.z) - lamp.inverse_range;
        if (nearness > 0) light += (height * nearness >> 16) * lamp.shades;
    }
    return to_shade(light);
}

}  // namespace cw::mesh
