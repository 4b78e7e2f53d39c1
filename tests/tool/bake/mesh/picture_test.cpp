// The engine's picture against rays cast in floating point.
#include <gtest/gtest.h>

#include "tests/fixtures/mesh_reference.hpp"
#include "tests/tool/bake/mesh/models.hpp"

namespace cw::tool {
namespace {

using test::SceneMaker;

test::MeshWorld mesh_world;

// Gives the totals over all scenes.
template <class Make>
test::Comparison compare_scenes(int scenes, std::span<const format::Mesh* const> models, int most_wrong, Make make,
                                double slack = 1.0 / 3) {
    test::Comparison total;
    for (int seed = 0; seed < scenes; ++seed) {
        SceneMaker maker(mesh_world, seed, models);
        make(maker);
        const test::Comparison scene = test::compare_with_reference(mesh_world, slack);
        EXPECT_LE(scene.wrong, most_wrong) << "seed " << seed << ", holes " << scene.holes;
        total = {total.covered + scene.covered, total.wrong + scene.wrong, total.holes + scene.holes};
    }
    return total;
}

TEST(MeshPicture, ShapesThatDoNotTouchAreRightAtAnyScale) {
    for (const Fixed unit : {1_fx, 1000_fx}) {
        const auto total =
            compare_scenes(40, test::built_in_shapes(), 0, [&](SceneMaker& maker) { maker.scatter(unit); });
        EXPECT_GT(total.covered, 40 * 5000);
    }
}

TEST(MeshPicture, ConcaveModelsWithAFixedOrderAreRight) {
    const Baking steps(prism(stairs, false, 0.9, 0.1));
    const Baking teeth(prism(comb));
    ASSERT_TRUE(steps.mesh.value()->is_ordered && teeth.mesh.value()->is_ordered);
    const auto total =
        compare_scenes(30, std::array{&**steps.mesh, &**teeth.mesh}, 0, [](SceneMaker& maker) { maker.scatter(); });
    EXPECT_GT(total.covered, 30 * 5000);
}

TEST(MeshPicture, FromInsideARoomEveryPixelIsRight) {
    const Baking room(prism(square, true));
    const Baking hall(prism(stairs, true, 1, 0.3));
    // Rotations have 12 bits, which shows on the edge of a large mesh that is close to the eye.
    const auto total =
        compare_scenes(60, std::array{&**room.mesh, &**hall.mesh}, 0, [](SceneMaker& maker) { maker.enclose(); }, 0.75);
    EXPECT_GT(total.covered, 60 * 36'000);
}

TEST(MeshPicture, FromInsideASolidNothingShows) {
    EXPECT_EQ(
        compare_scenes(10, std::array{&shapes::cube, &shapes::sphere}, 0, [](SceneMaker& maker) { maker.enclose(); })
            .covered,
        0);
}

TEST(MeshPicture, SortedFacesLeaveNoHolesAndAreNearlyRight) {
    const Baking ring(torus(16, 8));
    ASSERT_FALSE(ring.mesh.value()->is_ordered);
    const auto rings = compare_scenes(12, std::array{&**ring.mesh}, 100, [](SceneMaker& maker) { maker.scatter(); });
    EXPECT_EQ(rings.holes, 0);
    EXPECT_LT(rings.wrong, rings.covered / 1000);

    // Faces that cut through one another cannot be right, since one of them is drawn over the other.
    const auto heaps = compare_scenes(30, test::built_in_shapes(), 240 * 160, [](SceneMaker& maker) { maker.heap(); });
    EXPECT_EQ(heaps.holes, 0);
    EXPECT_LT(heaps.wrong, heaps.covered / 8);
}

}  // namespace
}  // namespace cw::tool
