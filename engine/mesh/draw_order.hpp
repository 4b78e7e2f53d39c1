// The order in which whole meshes are drawn, so that nearer ones cover farther ones.
//
// Two meshes that may overlap on the screen are ordered by a plane between them: one between their spheres, or a side
// of either's box. Those that no such plane parts become a group, whose faces are sorted together.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/mesh/view.hpp"
#include "engine/platform/placement.hpp"

namespace cw::mesh {

inline constexpr int most_bodies = 64;  // in view

using BodySet = uint64_t;

class DrawOrder {
public:
    explicit DrawOrder(std::span<const Body> bodies);

    // The numbers of the bodies to draw next, or none at the end.
    std::span<const uint8_t> next();

private:
    // Only for a body that may overlap another.
    struct Ties {
        BodySet group;
        BodySet behind;
    };

    void tie(const Body& a, int a_number, const Body& b, int b_number);
    CW_IWRAM_CODE BodySet take_ready_group();

    int count_;
    int next_loner_ = 0;
    BodySet tied_ = 0;  // and not yet drawn
    std::array<bool, most_bodies> is_tied_;
    std::array<uint8_t, most_bodies> members_;
    static std::array<Ties, most_bodies> ties;
};

}  // namespace cw::mesh
