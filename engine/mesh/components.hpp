// What a 3D scene is made of, beside Transform.
#pragma once

#include <cstdint>

#include "engine/format/mesh.hpp"
#include "engine/mesh/space.hpp"

namespace cw {

// A colour for a mesh, such as ramp<0xFF8000>. The compiler works out its shades.
template <uint32_t Rgb>
inline constexpr format::Ramp ramp = format::Ramp::of(Rgb);

// A model to draw at the entity's Transform: one of cw::shapes, or asset(assets::meshes::NAME).
class Mesh {
public:
    constexpr Mesh() = default;  // draws nothing
    constexpr explicit Mesh(const format::Mesh& model) : model_(&model) {}
    // In one colour, in place of the model's own.
    constexpr Mesh(const format::Mesh& model, const format::Ramp& colour) : model_(&model), colour_(&colour) {}
    Mesh(const format::Mesh&, const format::Ramp&&) = delete;  // the ramp must last

    // The same in its full colours, whatever the light: for a lamp or a sky.
    [[nodiscard]] constexpr Mesh unlit() const {
        Mesh mesh = *this;
        mesh.is_lit_ = false;
        return mesh;
    }

    [[nodiscard]] constexpr bool is_lit() const { return is_lit_; }
    [[nodiscard]] constexpr const format::Mesh* model() const { return model_; }
    [[nodiscard]] constexpr const format::Ramp* colour() const { return colour_; }

private:
    const format::Mesh* model_ = nullptr;
    const format::Ramp* colour_ = nullptr;
    bool is_lit_ = true;
};

// Added to the Transform's position each frame.
struct Velocity3D : Vec3 {};

// Added to the Transform's rotation each frame.
struct Spin : Rotation {};

// Looks along its Transform's -z. The scene shows while there is one, and no tile map is shown.
struct Camera3D {
    Angle field_of_view = 60_deg;  // from top to bottom: 10 to 150 degrees
    Fixed nearest = 0.1;           // what is nearer is cut off
    uint32_t backdrop = 0;         // 0xRRGGBB
};

// Light is white, and adds up. At 1 a face has its full colour.
struct AmbientLight {
    Fixed intensity = 0.25;
};

struct DirectionalLight {
    Vec3 direction{0, -1, 0};  // the way that it shines, of any length
    Fixed intensity = 1;
};

// Shines from its Transform, and fades evenly to nothing at `range`.
struct PointLight {
    Fixed intensity = 1;
    Fixed range = 8;
};

}  // namespace cw
