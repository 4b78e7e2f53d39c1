// A 3D model, as the tool bakes it and as the engine's own shapes are compiled.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cw::format {

// One colour from black to full light. It fills one palette bank.
struct Ramp {
    static constexpr int shades = 16;

    // From 0xRRGGBB.
    static constexpr Ramp of(uint32_t rgb) {
        Ramp ramp;
        for (uint32_t shade = 0; shade < shades; ++shade) {
            for (int channel = 0; channel < 3; ++channel) {
                const uint32_t full = rgb >> (19 - 8 * channel) & 31;
                ramp.pairs[shade / 2] |= (full * shade + shades / 2 - 1) / (shades - 1)
                                         << (5 * channel + shade % 2 * 16);
            }
        }
        return ramp;
    }

    constexpr uint16_t full() const { return static_cast<uint16_t>(pairs.back() >> 16); }

    std::array<uint32_t, shades / 2> pairs{};
};

// Four 16-bit numbers. ROM gives two words in half the time of four halves.
class Shorts {
public:
    constexpr Shorts() = default;
    constexpr Shorts(int x, int y, int z, int w = 0) : xy_((x & 0xFFFF) | y << 16), zw_((z & 0xFFFF) | w << 16) {}
    static constexpr Shorts from_words(int32_t xy, int32_t zw) {
        Shorts shorts;
        shorts.xy_ = xy;
        shorts.zw_ = zw;
        return shorts;
    }

    constexpr int x() const { return xy_ << 16 >> 16; }
    constexpr int y() const { return xy_ >> 16; }
    constexpr int z() const { return zw_ << 16 >> 16; }
    constexpr int w() const { return zw_ >> 16; }

private:
    int32_t xy_ = 0;
    int32_t zw_ = 0;
};

// Coordinates are counted in steps from the middle of the model's box, and are at most mesh_one. A normal is that long.
inline constexpr int mesh_bits = 14;
inline constexpr int mesh_one = 1 << mesh_bits;

// Three or four vertices, anticlockwise from outside, and the colour between them.
class Corners {
public:
    constexpr Corners() = default;
    constexpr Corners(std::span<const int> vertices, int colour)
        : first_(vertices[0] << 16 | vertices[1]),
          second_(vertices[2] << 16 | (vertices.size() == 4 ? vertices[3] << 6 | quad : 0) | colour) {}
    static constexpr Corners from_words(int32_t first, int32_t second) {
        Corners corners;
        corners.first_ = first;
        corners.second_ = second;
        return corners;
    }

    constexpr bool is_quad() const { return (second_ & quad) != 0; }
    constexpr int size() const { return is_quad() ? 4 : 3; }
    constexpr int colour() const { return static_cast<int>(second_ % quad); }
    constexpr uint32_t operator[](int corner) const {
        const uint32_t word = corner < 2 ? first_ : second_;
        return corner % 2 == 0 ? word >> 16 : word << 16 >> (corner == 1 ? 16 : 22);
    }

private:
    static constexpr uint32_t quad = 32;

    uint32_t first_ = 0;
    uint32_t second_ = 0;
};

// A triangle, or a flat and convex quad.
struct Face {
    Shorts plane;  // the normal, and its product with any corner
    Corners corners;
    Shorts middle;
};

// Its ramps, vertices and faces follow it, in that order.
struct Mesh {
    static constexpr int most_colours = 14;
    static constexpr int most_vertices = 1024;
    static constexpr int most_triangles = 2048;  // a quad is two

    std::span<const Ramp> ramps() const { return {reinterpret_cast<const Ramp*>(this + 1), colour_count}; }
    std::span<const Shorts> vertices() const {
        return {reinterpret_cast<const Shorts*>(ramps().data() + colour_count), vertex_count};
    }
    std::span<const Face> faces() const {
        return {reinterpret_cast<const Face*>(vertices().data() + vertex_count), face_count};
    }

    std::array<int32_t, 3> middle{};  // of the box, from the model's origin
    Shorts reach;                     // of the box along each axis, and in w that of the farthest vertex
    uint16_t colour_count = 0;
    uint16_t vertex_count = 0;
    uint16_t face_count = 0;
    int8_t exponent = 0;      // mesh_one steps are 2^exponent units
    bool is_ordered = false;  // from no side does a face hide a later one
};

// For the tool and the compiler: the GBA runs no floating-point code.
namespace modelling {

struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vector operator*(Vector a, double b) { return {a.x * b, a.y * b, a.z * b}; }
};

constexpr double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Newton's method, since std::sqrt is not constexpr.
constexpr double length(Vector a) {
    const double square = dot(a, a);
    if (square == 0) return 0;
    for (double root = square + 1;;) {
        const double next = (root + square / root) / 2;
        if (next >= root) return root;
        root = next;
    }
}

constexpr Vector unit(Vector a) { return a * (1 / length(a)); }
constexpr int nearest(double value) { return static_cast<int>(value + (value < 0 ? -0.5 : 0.5)); }
constexpr Shorts to_shorts(Vector a, int w = 0) { return {nearest(a.x), nearest(a.y), nearest(a.z), w}; }

// The normal of a polygon, twice as long as its area.
constexpr Vector area_of(std::span<const Vector> vertices, std::span<const int> corners) {
    Vector sum;
    const Vector first = vertices[corners[0]];
    for (size_t at = 2; at < corners.size(); ++at)
        sum = sum + cross(vertices[corners[at - 1]] - first, vertices[corners[at]] - first);
    return sum;
}

// The vertices are in steps, and the three or four corners enclose some area.
constexpr Face make_face(std::span<const Vector> vertices, std::span<const int> corners, int colour) {
    Vector middle;
    for (const int corner : corners) middle = middle + vertices[corner] * (1.0 / static_cast<double>(corners.size()));
    const Vector normal = unit(area_of(vertices, corners));
    return {to_shorts(normal * mesh_one, nearest(dot(normal, middle))), Corners(corners, colour), to_shorts(middle)};
}

constexpr Shorts reach_of(std::span<const Vector> vertices) {
    const auto widen = [](double& reach, double to) { reach = to > reach ? to : -to > reach ? -to : reach; };
    Vector box;
    double radius = 0;
    for (const Vector& vertex : vertices) {
        widen(box.x, vertex.x);
        widen(box.y, vertex.y);
        widen(box.z, vertex.z);
        widen(radius, length(vertex));
    }
    return to_shorts(box, nearest(radius) + 1);
}

}  // namespace modelling
}  // namespace cw::format
