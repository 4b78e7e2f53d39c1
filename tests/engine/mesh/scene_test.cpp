#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/mesh/face_queue.hpp"
#include "tests/fixtures/mesh_scenes.hpp"

namespace cw::test {
namespace {

class Scene : public testing::Test {
protected:
    Scene() { camera = world.create(Transform{.position = {0, 0, 8}}, Camera3D{}); }

    std::vector<uint8_t> picture() {
        draw_scene(world);
        return {shown_page().begin(), shown_page().end()};
    }

    int covered() { return 240 * 160 - static_cast<int>(std::ranges::count(picture(), 0)); }

    MeshWorld world;
    Entity camera;
};

TEST_F(Scene, WithNoLightAndUnlitMeshesHaveTheirFullColour) {
    const Entity cube = world.create(Transform{}, Mesh(shapes::cube, ramp<0xF88000>));
    const auto middle = [&] { return platform::palette<platform::VideoHalf>()[picture()[80 * 240 + 120]].read(); };
    EXPECT_EQ(middle(), 31 | 16 << 5);
    world.create(AmbientLight{0.4});
    EXPECT_EQ(middle(), 12 | 6 << 5);
    world.set(cube, world.get<Mesh>(cube).unlit());
    EXPECT_EQ(middle(), 31 | 16 << 5);
    EXPECT_EQ(covered(), 40 * 40);  // 2 units at 7, where 80 pixels are tan 30 degrees
    EXPECT_EQ(world.singleton<MeshRenderer>().triangles(), 2);
}

TEST_F(Scene, AChildIsPlacedWithinAllItsAncestors) {
    world.create(DirectionalLight{{1, -2, -3}});
    const Entity alone =
        world.create(Transform{{1, 2, -2}, {.pitch = 90_deg, .yaw = 90_deg}, {1, 1, 1}}, Mesh(shapes::cone));
    const std::vector<uint8_t> expected = picture();
    world.destroy(alone);

    const Entity top = world.create(Transform{{1, 0, 0}, {.yaw = 90_deg}, {2, 2, 2}});
    const Entity between = world.create(Transform{{1, 0, 0}, {.pitch = 90_deg}});
    attach(world, between, top);
    attach(world, world.create(Transform{{0, 0, -1}, {}, {0.5, 0.5, 0.5}}, Mesh(shapes::cone)), between);
    EXPECT_TRUE(picture() == expected);
    EXPECT_GT(covered(), 300);
    world.destroy(top);
    EXPECT_EQ(covered(), 0);
    EXPECT_EQ(covered(), 0);
}

TEST_F(Scene, VelocityAndSpinAreAddedEachFrame) {
    const Entity mover = world.create(Transform{}, Velocity3D{{1, -2, 0.5}}, Spin{{10_deg, 20_deg, -45_deg}});
    for (int frame = 0; frame < 2; ++frame) run_phases<MeshSystems<MeshWorld>, Phase::movement>(world);
    EXPECT_EQ(world.get<Transform>(mover).position, (Vec3{2, -4, 1}));
    EXPECT_EQ(world.get<Transform>(mover).rotation, (Rotation{10_deg * 2, 20_deg * 2, 270_deg}));
}

TEST_F(Scene, FacingPointsTheCameraAtAPlace) {
    const Vec3 place{-30, 20, 45};
    world.create(Transform{place}, Mesh(shapes::sphere));
    EXPECT_EQ(covered(), 0);
    auto& view = world.get<Transform>(camera);
    view.rotation = facing(place - view.position);
    EXPECT_NE(picture()[80 * 240 + 120], 0);
}

// The sanitizers watch the arithmetic.
TEST_F(Scene, ExtremeSizesAndPlacesStayWithinThePages) {
    platform::fill_video(platform::vram().data(), 0, platform::vram().size());
    Random random(1);
    const auto any_size = [&](int bits) {
        return Fixed::from_raw(random.between(0, (1 << random.between(0, bits)) - 1));
    };
    const auto any_offset = [&](int bits) { return random.below(2) == 0 ? any_size(bits) : -any_size(bits); };
    const auto any_place = [&](int bits) { return Vec3{any_offset(bits), any_offset(bits), any_offset(bits)}; };
    int triangles = 0;
    for (int round = 0; round < 3000; ++round) {
        world.clear();
        const int bits = random.between(0, 29);
        world.create(Transform{any_place(bits), {random.angle(), random.angle()}},
                     Camera3D{Angle::degrees(random.between(10, 150)), any_size(bits)});
        world.create(DirectionalLight{any_place(30) + Vec3{0.01, 0.02, 0.03}, 4}, AmbientLight{4});
        world.create(Transform{any_place(bits)}, PointLight{4, any_size(bits)});
        for (const format::Mesh* model : built_in_shapes()) {
            const int scale = std::min(bits, 28);
            world.create(Transform{any_place(bits),
                                   {random.angle(), random.angle()},
                                   {any_size(scale), any_size(scale), any_size(scale)}},
                         Mesh(*model));
        }
        draw_scene(world);
        triangles += world.singleton<MeshRenderer>().triangles();
    }
    EXPECT_GT(triangles, 20'000);
    world.each<Mesh>([&](Mesh& mesh) { mesh = {}; });
    draw_scene(world);
    draw_scene(world);
    EXPECT_TRUE(
        std::ranges::all_of(platform::vram(), [](const platform::VideoWord& word) { return word.read() == 0; }));
}

TEST(SceneLimits, AreReachedBeforeTheyAreLoud) {
    const auto expect_limit = [](int most, const char* message, auto add) {
        const auto world = std::make_unique<MeshWorld>();
        world->create(Transform{.position = {0, 0, 8}}, Camera3D{});
        world->create(Transform{}, Mesh(shapes::cube));
        for (int index = 0; index < most; ++index) add(*world, index);
        draw_scene(*world);
        EXPECT_DEATH((add(*world, most), draw_scene(*world)), message);
    };
    expect_limit(63, "more than 64 meshes are in view",
                 [](MeshWorld& world, int index) { world.create(Transform{{0, 0, -3 * index}}, Mesh(shapes::cube)); });
    expect_limit(13, "more than 14 colours", [](MeshWorld& world, int index) {
        static std::array<format::Ramp, 14> ramps;
        world.create(Transform{}, Mesh(shapes::cube, ramps[index] = format::Ramp::of(8 + index * 8)));
    });
    expect_limit(4, "DirectionalLight is full at 4",
                 [](MeshWorld& world, int) { world.create(DirectionalLight{{0, 0, -1}}); });
    expect_limit(4, "PointLight is full at 4",
                 [](MeshWorld& world, int) { world.create(Transform{{0, 0, 3}}, PointLight{}); });
}

TEST(SceneLimits, TheQueueHoldsItsLastTriangle) {
    const auto queue = std::make_unique<mesh::FaceQueue>();
    const std::array<mesh::Spot, 3> corners{};
    queue->start(0, mesh::most_triangles);
    for (int depth = 0; depth < mesh::most_triangles; ++depth) queue->add(corners.data(), 3, 1, depth);
    EXPECT_DEATH(queue->add(corners.data(), 3, 1, 0), "more than 2048 triangles");
}

// Each face reaches from a column of its own to the right edge, so all show only if they are drawn in order.
TEST(FaceQueue, DrawsFromTheFarthestHoweverCrowdedTheDepthsAre) {
    const auto queue = std::make_unique<mesh::FaceQueue>();
    const auto spot = [](int x, int y) { return mesh::spot_at(16 * (x - 120), 16 * y); };
    for (const int32_t back : {1'000, 10'000, 1'000'000}) {
        queue->start(0, back);
        for (int turn = 0; turn < 239; ++turn) {
            const int column = turn * 100 % 239;
            const std::array corners{spot(column, -80), spot(column, -79), spot(240, -79), spot(240, -80)};
            queue->add(corners.data(), 4, column + 1, 500 - column);
        }
        queue->draw(platform::vram().data());
        for (int column = 0; column < 239; ++column) {
            const int pair = platform::vram<platform::VideoHalf>()[column / 2].read();
            ASSERT_EQ(pair >> column % 2 * 8 & 255, column + 1) << back;
        }
    }
}

TEST_F(Scene, LimitsAreLoud) {
    const auto add_many = [&](int count, const format::Mesh& model) {
        for (int mesh = 0; mesh < count; ++mesh) world.create(Transform{{0, 0, -3 * mesh}}, Mesh(model));
        draw_scene(world);
    };
    const auto draw_with = [&](auto... components) {
        world.create(components...);
        draw_scene(world);
    };
    EXPECT_DEATH(add_many(60, shapes::sphere), "more than 2048 triangles face the camera");
    EXPECT_DEATH(draw_with(Transform{.scale = {1, -1, 1}}, Mesh(shapes::cube)), "negative scale");
    EXPECT_DEATH(draw_with(Transform{.scale = {1, 70'000, 1}}, Mesh(shapes::cube)), "more than 65536 units");
    EXPECT_DEATH(draw_with(DirectionalLight{{}}), "cannot be 0, 0, 0");
    EXPECT_DEATH(draw_with(AmbientLight{5}), "from 0 to 4");
    world.get<Camera3D>(camera).field_of_view = 170_deg;
    EXPECT_DEATH(draw_scene(world), "from 10 to 150 degrees");
}

}  // namespace
}  // namespace cw::test
