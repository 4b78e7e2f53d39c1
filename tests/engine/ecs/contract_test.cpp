// Built once for each backend.
#include "tests/engine/ecs/suite/contract.hpp"

#include <gtest/gtest.h>

#include "tests/engine/ecs/suite/model.hpp"
#include "tests/engine/ecs/suite/panics.hpp"

// The real one would open a window.
void cw::platform::wait_for_vblank() {}

namespace cw::contract {
namespace {

#define AS_TEST(name) \
    TEST(Contract, name) { name(); }
CW_CONTRACT_CASES(AS_TEST)

TEST(Model, AgreesWithTheWorld) {
    for (uint32_t seed = 0; seed < 6; ++seed) model::Trial<64>(seed).run(1500);
}

TEST(Model, AgreesWithAWorldOfMoreThan256) { model::Trial<270>(1).run(1500); }

TEST(Misuse, PanicsAtTheGamesLine) {
    Small world;
    const Entity gone = world.create(Mass{});
    world.destroy(gone);
    const Entity entity = world.create(Mass{});
    EXPECT_PANIC(static_cast<void>(world.get<Mass>(gone)), "the entity has been destroyed");
    EXPECT_PANIC(world.destroy(gone), "the entity has been destroyed");
    EXPECT_PANIC(world.set(gone, Mass{}), "the entity has been destroyed");
    EXPECT_PANIC(world.remove<Mass>(Entity{}), "the entity is null");
    EXPECT_PANIC(static_cast<void>(world.get<Fuse>(entity)), "the entity has no Fuse");
    EXPECT_PANIC(world.add(entity, Mass{}), "the entity already has a Mass");
    EXPECT_PANIC(world.each_span<Mass>([&](std::span<Mass>) { world.create(); }), "a loop over spans may not create");
}

#ifdef CW_ECS_FLECS
TEST(Flecs, GrowsPastEveryCapacity) {
    Small world;
    for (int count = 0; count < 5000; ++count) world.create(Fuse{count});
    EXPECT_EQ(world.count<Fuse>(), 5000);
}
#endif

}  // namespace
}  // namespace cw::contract
