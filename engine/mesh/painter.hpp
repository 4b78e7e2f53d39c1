// Draws one body: leaves out the faces that are turned away, and lights, clips and fills the rest.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/mesh/face_queue.hpp"
#include "engine/mesh/lighting.hpp"
#include "engine/mesh/projection.hpp"

namespace cw::mesh {

// The palette index of the darkest shade of each of a model's colours.
struct alignas(4) RampPlaces : std::array<uint8_t, format::Mesh::most_colours> {};

using FrontFace = const format::Face*;

class Painter {
public:
    // With a queue, the faces go there and not to the page.
    Painter(const View& view, const Lights& lights, const Body& body, const RampPlaces& ramps,
            platform::VideoWord* page, FaceQueue* queue);

    void paint();

    const Extent& extent() const { return projection_.extent(); }
    int triangles() const { return triangles_; }

private:
    const std::array<int32_t, 3>* find_eye(const Body& body);
    CW_IWRAM_CODE FrontFace* find_front_faces(FrontFace* to, Projected* vertices) const;
    CW_IWRAM_CODE void paint_faces(const FrontFace* first, const FrontFace* end, const Projected* vertices);
    CW_IWRAM_CODE void paint_polygon(const format::Face& face, const Projected* vertices);

    // The camera in the model's steps, as x / w, y / w and z / w.
    int32_t eye_x_;
    int32_t eye_y_;
    int32_t eye_z_;
    int32_t eye_w_;
    std::array<int32_t, 3> squash_;
    platform::VideoWord* page_;
    FaceQueue* queue_;
    const format::Mesh& model_;
    RampPlaces ramps_;
    int zoom_;
    int triangles_ = 0;
    Projection projection_;
    Shader shader_;
};

}  // namespace cw::mesh
