// How bright each face is. The lights are turned into a body's axes, so that its normals need not be turned out of
// them.
#pragma once

#include <algorithm>
#include <array>

#include "engine/mesh/view.hpp"
#include "engine/platform/mesh_kernels.hpp"

namespace cw::mesh {

inline constexpr int most_directional_lights = 4;
inline constexpr int most_point_lights = 4;

// The lights of one frame.
class Lights {
public:
    void clear();
    void add(const AmbientLight& light);
    void add(const DirectionalLight& light);
    void add(const PointLight& light, const Vec3& from_camera);

private:
    friend class Shader;

    struct Lamp {
        Vec3 offset;
        Fixed intensity;
        Fixed range;
    };

    bool has_any_ = false;
    Fixed ambient_;
    int sun_count_ = 0;
    int lamp_count_ = 0;
    std::array<Vec3, most_directional_lights> suns_{};  // towards each, as long as it is intense
    std::array<Lamp, most_point_lights> lamps_{};
};

class Shader {
public:
    // `squash` is what the body's scale does to a normal, in 2^30ths; null if the scale is the same along each axis.
    Shader(const Lights& lights, const Body& body, const std::array<int32_t, 3>* squash);

    // With one directional light at most, no point light in range, and no squash, plain_shade() gives the same sooner.
    bool is_plain() const { return is_plain_; }

    // From 0 to 15.
    CW_IWRAM_CODE int shade(const format::Face& face) const;
    int plain_shade(format::Shorts normal) const {
        return to_shade(std::max(platform::evaluate(suns_[0], normal.x(), normal.y(), normal.z()), suns_[0].constant));
    }

private:
    // Light is counted in shades with this many bits of fraction.
    static constexpr int shade_bits = 21;

    struct Lamp {
        int32_t x, y, z;  // from the body's middle
        int32_t range;
        int zoom;  // brings the range just within 14 bits
        int32_t inverse_range;
        int32_t shades;
    };

    static int to_shade(int light) { return std::min(light >> shade_bits, format::Ramp::shades - 1); }

    // The constant of the first is the ambient light, and is there without a sun too.
    std::array<platform::LinearForm, most_directional_lights> suns_;
    bool is_plain_;
    int sun_count_;
    int lamp_count_ = 0;
    const std::array<int32_t, 3>* squash_;
    const Vec3& size_;
    std::array<Lamp, most_point_lights> lamps_;
};

}  // namespace cw::mesh
