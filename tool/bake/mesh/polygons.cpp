#include "tool/bake/mesh/polygons.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace cw::tool {
namespace {

// In steps: how far rounding may move a vertex off a plane.
constexpr double flatness = 4;

struct FacePlane {
    FacePlane(const Polygon& face, std::span<const Vector> vertices)
        : normal(unit(area_of(vertices, face.corners))), offset(dot(normal, vertices[face.corners[0]])) {}

    double height_of(Vector point) const { return dot(normal, point) - offset; }

    Vector normal;
    double offset;
};

// Positive if the way from a through b to c turns left, seen from the tip of `normal`.
double turn(Vector a, Vector b, Vector c, Vector normal) { return dot(cross(b - a, c - b), normal); }

bool is_convex(const Polygon& face, std::span<const Vector> vertices, Vector normal) {
    const auto corner = [&](size_t at) { return vertices[face.corners[at % face.corners.size()]]; };
    for (size_t at = 0; at < face.corners.size(); ++at) {
        if (turn(corner(at), corner(at + 1), corner(at + 2), normal) <= 0) return false;
    }
    return true;
}

}  // namespace

// Cuts off ears: corners that turn left, and whose triangle holds no other corner.
void add_triangles(const Polygon& polygon, std::span<const Vector> vertices, std::vector<Polygon>& triangles) {
    std::vector<int> ring = polygon.corners;
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.front() == ring.back()) ring.pop_back();
    if (ring.size() < 3) return;
    const Vector normal = area_of(vertices, ring);
    const auto around = [&](size_t at) {
        return std::vector{ring[(at + ring.size() - 1) % ring.size()], ring[at], ring[(at + 1) % ring.size()]};
    };
    const auto is_ear = [&](const std::vector<int>& ear) {
        const Vector a = vertices[ear[0]];
        const Vector b = vertices[ear[1]];
        const Vector c = vertices[ear[2]];
        return turn(a, b, c, normal) > 0 && std::ranges::none_of(ring, [&](int other) {
                   const Vector point = vertices[other];
                   return turn(a, b, point, normal) >= 0 && turn(b, c, point, normal) >= 0 &&
                          turn(c, a, point, normal) >= 0 && std::ranges::count(ear, other) == 0;
               });
    };
    for (size_t at = 1; ring.size() >= 3; at %= ring.size()) {
        // A polygon that crosses itself may have no ear, and then any corner goes.
        for (size_t tried = 0; tried < ring.size() && !is_ear(around(at)); ++tried) at = (at + 1) % ring.size();
        std::vector<int> ear = around(at);
        if (length(area_of(vertices, ear)) > 0) triangles.push_back({std::move(ear), polygon.colour});
        ring.erase(ring.begin() + static_cast<ptrdiff_t>(at));
    }
}

std::vector<Polygon> pair_triangles(std::vector<Polygon> triangles, std::span<const Vector> vertices) {
    struct Side {
        size_t face;
        int corner;  // at which it ends
    };
    std::vector<Polygon> faces;
    std::map<std::pair<int, int>, Side> open_sides;
    const auto join = [&](const Polygon& triangle, int side) {
        const auto found = open_sides.find({triangle.corners[(side + 1) % 3], triangle.corners[side]});
        if (found == open_sides.end()) return false;
        Polygon quad = faces[found->second.face];
        if (quad.corners.size() != 3 || quad.colour != triangle.colour) return false;
        const FacePlane plane(quad, vertices);
        const int tip = triangle.corners[(side + 2) % 3];
        quad.corners.insert(quad.corners.begin() + found->second.corner, tip);
        if (std::abs(plane.height_of(vertices[tip])) > flatness || !is_convex(quad, vertices, plane.normal))
            return false;
        faces[found->second.face] = std::move(quad);
        return true;
    };
    for (Polygon& triangle : triangles) {
        if (join(triangle, 0) || join(triangle, 1) || join(triangle, 2)) continue;
        for (int side = 0; side < 3; ++side)
            open_sides[{triangle.corners[side], triangle.corners[(side + 1) % 3]}] = {faces.size(), (side + 1) % 3};
        faces.push_back(std::move(triangle));
    }
    return faces;
}

bool order_for_all_sides(std::vector<Polygon>& faces, std::span<const Vector> vertices) {
    std::vector<FacePlane> planes;
    planes.reserve(faces.size());
    for (const Polygon& face : faces) planes.emplace_back(face, vertices);
    const auto reaches = [&](size_t face, double side, size_t plane) {
        return std::ranges::any_of(faces[face].corners, [&](int corner) {
            return side * planes[plane].height_of(vertices[corner]) > flatness;
        });
    };
    const auto can_hide = [&](size_t a, size_t b) { return reaches(a, 1, b) && reaches(b, -1, a); };

    std::vector<std::vector<size_t>> hiders(faces.size());
    std::vector<size_t> waits_for(faces.size());
    std::set<size_t> ready;
    for (size_t a = 0; a < faces.size(); ++a) {
        for (size_t b = 0; b < faces.size(); ++b) {
            if (a == b || !can_hide(a, b)) continue;
            if (can_hide(b, a)) return false;
            hiders[b].push_back(a);
            ++waits_for[a];
        }
        if (waits_for[a] == 0) ready.insert(a);
    }
    std::vector<Polygon> ordered;
    while (!ready.empty()) {
        const size_t next = ready.extract(ready.begin()).value();
        ordered.push_back(faces[next]);
        for (const size_t hider : hiders[next]) {
            if (--waits_for[hider] == 0) ready.insert(hider);
        }
    }
    if (ordered.size() < faces.size()) return false;
    faces = std::move(ordered);
    return true;
}

}  // namespace cw::tool
