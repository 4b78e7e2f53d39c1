// The camera, and each mesh as the camera finds it.
#pragma once

#include <cstdint>

#include "engine/mesh/components.hpp"

namespace cw::mesh {

struct View {
    static View of(const Camera3D& camera, const Pose& pose);

    Vec3 position;
    // Right, down and forwards. The first two are stretched so that what is in view has |x| <= z and |y| <= z.
    Axes axes;
    Fixed stretch_x;
    Fixed stretch_y;
    int stretch_bits;  // that the stretching can add to a number
    Fixed nearest;
};

struct Body {
    // Gives false if it is out of view.
    bool place(const View& view, const Mesh& mesh, const Pose& pose);

    // Of the box, along the body's axes.
    Vec3 reach() const;

    const format::Mesh* model;
    const format::Ramp* colour;
    bool is_lit;
    Axes axes;
    Vec3 offset;  // of its middle, from the camera
    Vec3 size;    // of format::mesh_one steps along each axis
    Fixed radius;
    // Its middle in the view's axes, times 2^zoom. The zoom brings the whole body just within 28 bits.
    Vec3 seen;
    int zoom;
    // The strips of the screen that it may touch, one bit each.
    uint32_t columns;
    uint32_t rows;
};

}  // namespace cw::mesh
