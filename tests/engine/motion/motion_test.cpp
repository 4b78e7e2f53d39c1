// Built once for each ECS backend.
#include <gtest/gtest.h>

#include "tests/engine/ecs/suite/panics.hpp"
#include "tests/engine/motion/suite/cases.hpp"

namespace cw::motion_cases {
namespace {

#define AS_MOTION_TEST(name) \
    TEST(Motion, name) { name(); }
CW_MOTION_CASES(AS_MOTION_TEST)

TEST(Hierarchy, RefusesACircle) {
    Scene& world = empty_scene();
    const std::array family{world.create(), world.create(), world.create()};
    attach(world, family[1], family[0]);
    attach(world, family[2], family[1]);
    EXPECT_PANIC(attach(world, family[0], family[2]), "an entity cannot be attached to itself, or to one of");
    EXPECT_PANIC(attach(world, family[2], family[2]), "an entity cannot be attached to itself");
}

#ifndef CW_ECS_FLECS
TEST(Hierarchy, HasALimitThatDetachingFrees) {
    World<Capacity<8>, Hierarchy<2>> world;
    const std::array entities{world.create(), world.create(), world.create(), world.create()};
    attach(world, entities[1], entities[0]);
    EXPECT_PANIC(attach(world, entities[2], entities[0]), "the hierarchy is full at 2");
    detach(world, entities[1]);
    attach(world, entities[2], entities[3]);
}
#endif

}  // namespace
}  // namespace cw::motion_cases
