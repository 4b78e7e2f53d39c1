#include "engine/video/camera.hpp"

#include <gtest/gtest.h>

#include "engine/video/systems.hpp"

namespace cw {
namespace {

Point view_of(Point centre, Size map, SmallMaps small_maps = SmallMaps::centred) {
    Camera camera;
    camera.centre_on(centre);
    camera.keep_within(map, small_maps);
    return camera.top_left;
}

TEST(Camera, StopsAtTheMapsEdges) {
    EXPECT_EQ(view_of({200, 200}, {400, 400}), Point(80, 120));
    EXPECT_EQ(view_of({5, 399}, {400, 400}), Point(0, 240));
}

TEST(Camera, HoldsASmallMapStill) {
    EXPECT_EQ(view_of({90, 300}, {160, 400}), Point(-40, 220));
    EXPECT_EQ(view_of({90, 90}, {160, 96}, SmallMaps::top_left), Point(0, 0));
}

TEST(Camera, FollowsItsTargetFreelyWhileNoMapIsShown) {
    World<Capacity<1>, MapComponents, Position, CameraTarget> world;
    world.create(Position{500, -300}, CameraTarget{});
    follow_camera_target(world);
    EXPECT_EQ(world.singleton<Camera>().centre(), Point(500, -300));
}

}  // namespace
}  // namespace cw
