#pragma once

#include <array>
#include <cstdint>

#include "engine/mesh/components.hpp"
#include "engine/mesh/draw_order.hpp"
#include "engine/mesh/lighting.hpp"
#include "engine/mesh/painter.hpp"
#include "engine/mesh/stains.hpp"

namespace cw {

// Owns the two pages of the bitmap mode, and all background palettes but the panel's. A game holds one as a singleton,
// and runs the systems of mesh/systems.hpp.
class MeshRenderer {
public:
    // Taking the screen spends two frames with only the backdrop: the pages lie where tiles are still being shown, and
    // must then be cleared.
    enum class State : uint8_t { hidden, arriving, clearing, shown, leaving };

    // Call it once a frame, before anything is drawn.
    void want_screen(bool wanted);
    State state() const { return state_; }

    // A picture is begin(), then lights and meshes in any order, then draw(). It needs the state `shown`.
    void begin(const Camera3D& camera, const Pose& pose);
    void add(const AmbientLight& light) { lights_.add(light); }
    void add(const DirectionalLight& light) { lights_.add(light); }
    void add(const PointLight& light, const Vec3& position) { lights_.add(light, position - view_.position); }
    void add(const Mesh& mesh, const Pose& pose);
    void draw();
    // In place of a picture, in the state `clearing`.
    void clear_pages();

    // What the tile map has made of the screen by the time that the scene leaves it.
    enum class Successor : uint8_t { none, loading, showing };

    // Shows what was drawn. Call it in VBlank.
    void commit(Successor successor = Successor::none);

    // How many faced the camera in the last picture, and were not wholly out of view. A quad is two.
    int triangles() const { return triangles_; }

private:
    void draw_sorted(std::span<const uint8_t> group);
    void draw_body(const mesh::Body& body, mesh::FaceQueue* queue);
    uint8_t place_ramp(const format::Ramp& colour);
    void show_page();

    State state_ = State::hidden;
    uint8_t back_page_ = 0;
    uint16_t backdrop_ = 0;
    int body_count_ = 0;
    int triangles_ = 0;
    int ramp_count_ = 0;
    uint32_t changed_ramps_ = 0;
    mesh::View view_{};
    mesh::Lights lights_;
    std::array<const format::Ramp*, format::Mesh::most_colours> ramps_{};
};

}  // namespace cw
