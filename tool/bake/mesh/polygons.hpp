// Turns a model's faces into those that the engine fills, in the order in which it fills them.
#pragma once

#include <span>
#include <vector>

#include "engine/format/mesh.hpp"

namespace cw::tool {

using format::modelling::Vector;

struct Polygon {
    std::vector<int> corners;
    int colour = 0;
};

// All of these take vertices in whole steps.

// The polygon may be concave or bent. What has no area is left out.
void add_triangles(const Polygon& polygon, std::span<const Vector> vertices, std::vector<Polygon>& triangles);

// Joins neighbours that make a flat and convex quad, which is quicker to fill than two triangles.
std::vector<Polygon> pair_triangles(std::vector<Polygon> triangles, std::span<const Vector> vertices);

// Looks for an order in which no face hides a later one, from wherever both can be seen. There is one for every convex
// model, and for many others. If there is none, it gives false and changes nothing.
bool order_for_all_sides(std::vector<Polygon>& faces, std::span<const Vector> vertices);

}  // namespace cw::tool
