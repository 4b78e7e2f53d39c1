// The tmxrasterizer that the tours use has no blend modes, so these values are worked out from the W3C's formulas.
#include "tool/bake/map/blending.hpp"

#include <gtest/gtest.h>

namespace cw::tool::maps {
namespace {

TEST(Blending, FollowsEachMode) {
    // The channels are 0.2 under 0.8, 0.8 under 0.4, and 1 under 0.
    constexpr Rgba under{51, 204, 255, 255};
    constexpr Rgba over{204, 102, 0, 255};
    const std::pair<std::string_view, Rgba> results[]{
        {"normal", {204, 102, 0}},     {"add", {255, 255, 255}},         {"multiply", {41, 82, 0}},
        {"screen", {214, 224, 255}},   {"overlay", {82, 194, 255}},      {"darken", {51, 102, 0}},
        {"lighten", {204, 204, 255}},  {"color-dodge", {255, 255, 255}}, {"color-burn", {0, 128, 255}},
        {"hard-light", {173, 163, 0}}, {"soft-light", {89, 196, 255}},   {"difference", {153, 102, 255}},
        {"exclusion", {173, 143, 255}}};
    for (auto [name, expected] : results) {
        expected.alpha = full_alpha;
        EXPECT_EQ(blend(under, over, full_alpha, blend_mode_named(name).value()), expected) << name;
    }
    EXPECT_FALSE(blend_mode_named("sparkle"));
}

}  // namespace
}  // namespace cw::tool::maps
