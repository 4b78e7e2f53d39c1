// What only the static backend promises: its limits, and its size.
#include <gtest/gtest.h>

#include <array>
#include <utility>

#include "tests/engine/ecs/suite/contract.hpp"
#include "tests/engine/ecs/suite/panics.hpp"

namespace cw::contract {
namespace {

using Tight = World<Capacity<3>, Mass, Pool<Fuse, 2>, Pool<Hot, 1>>;

TEST(Limits, AFullWorld) {
    Tight world;
    const std::array entities{world.create(), world.create(), world.create()};
    EXPECT_PANIC(world.create(Mass{}), "the world is full at 3 entities: raise its Capacity");
    EXPECT_DEATH(world.create(Mass{}, Caller("spawner.cpp", 12)), "spawner.cpp:12: the world is full");
    EXPECT_FALSE(world.try_create(Mass{}));
    EXPECT_EQ(world.count<Mass>(), 0);
    world.destroy(entities[1]);
    EXPECT_TRUE(world.try_create(Mass{}));
}

template <class AnyWorld, size_t... Sizes>
concept CreatesWith = requires(AnyWorld& world) { world.create(std::array<char, Sizes>{}...); };

TEST(Limits, EightComponentsAtOnce) {
    []<size_t... Sizes>(std::index_sequence<Sizes...>) {
        World<Capacity<1>, std::array<char, Sizes>..., std::array<char, 9>> world;
        world.create(std::array<char, Sizes>{}...);
        EXPECT_EQ((world.template count<std::array<char, Sizes>...>()), 1);
        static_assert(CreatesWith<decltype(world), Sizes...> && !CreatesWith<decltype(world), Sizes..., 9>);
    }(std::index_sequence<1, 2, 3, 4, 5, 6, 7, 8>{});
}

TEST(Limits, TheLargestWorldAndComponent) {
    using Largest = std::array<char, 256>;
    static World<Capacity<3000>, Pool<Mass, Home::ewram>, Pool<Largest, 2, Home::ewram>> world;
    Entity last;
    for (int count = 0; count < 3000; ++count) last = world.create(Mass{});
    world.add(last, Largest{});
    world.get<Largest>(last).back() = 'z';
    EXPECT_EQ(world.count<Mass>(), 3000);
    EXPECT_EQ(world.get<Largest>(last).back(), 'z');
    EXPECT_PANIC(world.create(), "the world is full at 3000 entities");
    world.destroy(last);
    EXPECT_TRUE(world.alive(world.create()));
    EXPECT_FALSE(world.alive(last));
}

TEST(Limits, AFullPool) {
    Tight world;
    const Entity first = world.create(Fuse{1}, Hot{});
    const Entity second = world.create(Fuse{2});
    EXPECT_PANIC(world.create(Mass{}, Fuse{}), "the pool of Fuse is full at 2: raise it in Pool<Fuse, ...>");
    EXPECT_PANIC(world.add(second, Hot{}), "the pool of Hot is full at 1");
    EXPECT_FALSE(world.try_create(Mass{}, Fuse{}));
    EXPECT_FALSE(world.try_add(second, Hot{}));
    EXPECT_EQ(world.count(), 2);
    world.destroy(first);
    EXPECT_TRUE(world.try_create(Fuse{3}, Hot{}));
    EXPECT_EQ(world.get<Fuse>(second).frames, 2);
}

TEST(Limits, TwoWorldsMayNotShareEwram) {
    const Small world;
    EXPECT_DEATH(Small{}, "two worlds of one type would share");
}

TEST(Limits, AHandleFromALargerWorldIsNotAlive) { EXPECT_FALSE(Tight{}.alive(Entity::from_bits(7))); }

template <int Number>
struct Sized {
    std::array<uint32_t, (Number < 7 ? 1 : Number < 13 ? 2 : Number < 17 ? 4 : 8)> words;
};

template <int... Numbers>
World<Capacity<128>, Sized<Numbers>...> world_of_sizes(std::integer_sequence<int, Numbers...>);

TEST(Memory, NineteenTypesTakeLittleMoreThanTheirPayload) {
    using Wide = decltype(world_of_sizes(std::make_integer_sequence<int, 19>{}));
    EXPECT_GT(sizeof(Wide), 26'112U);
    EXPECT_LE(sizeof(Wide), 28'000U);
}

TEST(Memory, ASmallPoolAndEwramSaveIwram) {
    using Full = World<Capacity<128>, Sized<18>>;
    using Few = World<Capacity<128>, Pool<Sized<18>, 8>>;
    using Far = World<Capacity<128>, Pool<Sized<18>, Home::ewram>>;
    EXPECT_LE(sizeof(Few), sizeof(Full) - 120 * 32 + 128 + 8);
    EXPECT_LE(sizeof(Far), sizeof(Full) - 128 * 32 + 8);
}

}  // namespace
}  // namespace cw::contract
