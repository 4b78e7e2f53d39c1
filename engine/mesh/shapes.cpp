#include "engine/mesh/shapes.hpp"

#include <algorithm>
#include <initializer_list>
#include <numbers>

namespace cw::shapes {
namespace {

using format::modelling::Vector;

template <int Vertices, int Faces>
struct Model {
    format::Mesh header;
    format::Ramp ramp = format::Ramp::of(0xFFFFFF);
    std::array<format::Shorts, Vertices> vertices{};
    std::array<format::Face, Faces> faces{};
};

// Builds a convex shape around the origin.
template <int Vertices, int Faces>
class Hull {
public:
    // The corners go round either way.
    constexpr void add(std::initializer_list<Vector> points) {
        std::array<int, 4> numbers{};
        std::ranges::transform(points, numbers.begin(),
                               [&](Vector point) { return number_of(point * format::mesh_one); });
        const std::span corners(numbers.data(), points.size());
        if (dot(area_of(points_, corners), points_[corners[0]]) < 0) std::ranges::reverse(corners);
        model_.faces[model_.header.face_count++] = make_face(points_, corners, 0);
    }

    constexpr Model<Vertices, Faces> finish() {
        model_.header.reach = reach_of(points_);
        model_.header.colour_count = 1;
        model_.header.is_ordered = true;
        return model_;
    }

private:
    constexpr int number_of(Vector point) {
        uint16_t& count = model_.header.vertex_count;
        for (int known = 0; known < count; ++known) {
            if (dot(points_[known] - point, points_[known] - point) < 1) return known;
        }
        points_[count] = point;
        model_.vertices[count] = to_shorts(point);
        return count++;
    }

    std::array<Vector, Vertices> points_{};
    Model<Vertices, Faces> model_;
};

constexpr Vector cycled(Vector a, int times) { return times == 0 ? a : cycled({a.z, a.x, a.y}, times - 1); }

constexpr auto cube_model = [] {
    Hull<8, 6> hull;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double x : {-1, 1}) {
            hull.add({cycled({x, -1, -1}, axis), cycled({x, 1, -1}, axis), cycled({x, 1, 1}, axis),
                      cycled({x, -1, 1}, axis)});
        }
    }
    return hull.finish();
}();

constexpr Vector signs_of_octant(int octant) {
    return {(octant & 1) != 0 ? 1.0 : -1.0, (octant & 2) != 0 ? 1.0 : -1.0, (octant & 4) != 0 ? 1.0 : -1.0};
}

constexpr auto octahedron_model = [] {
    Hull<6, 8> hull;
    for (int octant = 0; octant < 8; ++octant) {
        const auto [x, y, z] = signs_of_octant(octant);
        hull.add({{x, 0, 0}, {0, y, 0}, {0, 0, z}});
    }
    return hull.finish();
}();

constexpr auto cone_model = [] {
    const auto rim = [](int hour) {
        constexpr double high = std::numbers::sqrt3 / 2;
        constexpr std::array<double, 12> sines{0, 0.5, high, 1, high, 0.5, 0, -0.5, -high, -1, -high, -0.5};
        return Vector{sines[hour % 12], -1, sines[(hour + 3) % 12]};
    };
    Hull<13, 17> hull;
    for (int hour = 0; hour < 12; ++hour) hull.add({{0, 1, 0}, rim(hour), rim(hour + 1)});
    for (int hour = 0; hour < 12; hour += 3) hull.add({rim(hour), rim(hour + 1), rim(hour + 2), rim(hour + 3)});
    hull.add({rim(0), rim(3), rim(6), rim(9)});
    return hull.finish();
}();

// An icosahedron with each face cut in four.
constexpr auto sphere_model = [] {
    constexpr double phi = std::numbers::phi;
    Hull<42, 80> hull;
    const auto add_quartered = [&](Vector a, Vector b, Vector c) {
        const Vector ab = unit(a + b);
        const Vector bc = unit(b + c);
        const Vector ca = unit(c + a);
        hull.add({unit(a), ab, ca});
        hull.add({unit(b), bc, ab});
        hull.add({unit(c), ca, bc});
        hull.add({ab, bc, ca});
    };
    for (int octant = 0; octant < 8; ++octant) {
        const auto [x, y, z] = signs_of_octant(octant);
        add_quartered({0, y, z * phi}, {x, y * phi, 0}, {x * phi, 0, z});
        for (int axis = 0; axis < 3 && y > 0; ++axis)
            add_quartered(cycled({0, 1, z * phi}, axis), cycled({0, -1, z * phi}, axis), cycled({x * phi, 0, z}, axis));
    }
    return hull.finish();
}();

}  // namespace

constinit const format::Mesh& cube = cube_model.header;
constinit const format::Mesh& octahedron = octahedron_model.header;
constinit const format::Mesh& cone = cone_model.header;
constinit const format::Mesh& sphere = sphere_model.header;

}  // namespace cw::shapes
