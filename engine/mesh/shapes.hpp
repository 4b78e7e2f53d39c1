// The built-in models. Each is white, and reaches 1 from its origin along every axis.
#pragma once

#include "engine/format/mesh.hpp"

namespace cw::shapes {

extern const format::Mesh& cube;
extern const format::Mesh& octahedron;
extern const format::Mesh& cone;    // 12 sides, with its tip upwards
extern const format::Mesh& sphere;  // 80 triangles

}  // namespace cw::shapes
