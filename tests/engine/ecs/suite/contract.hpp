// What every backend must do. These cases run on the desktop and in the emulator, so they use no test library.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "engine/core/static_vector.hpp"
#include "engine/ecs/schedule.hpp"
#include "engine/ecs/world.hpp"
#include "tests/rom/check.hpp"

namespace cw::contract {

struct Mass {
    int value = 7;
};
struct Fuse {
    int frames;
};
struct Hot {};

struct Score {
    Score() = default;
    Score(const Score&) = delete;
    int points = 5;
};
struct Journal {
    StaticVector<int, 16> entries;

    [[nodiscard]] bool is(std::initializer_list<int> expected) const { return std::ranges::equal(entries, expected); }
};

using Bundle = Components<Mass, Components<Fuse, Singleton<Score>>>;
using Small = World<Capacity<40>, Bundle, Mass, Pool<Fuse, 8, Home::ewram>, Hot, Singleton<Journal, Home::ewram>>;

static_assert(Small::holds<Mass> && Small::holds<Score> && !Small::holds<int>);
static_assert(Small::capacity_of<Fuse> == 8 && Small::capacity_of<Mass> == 40);

inline void components_come_and_go() {
    Small world;
    const Entity entity = world.create(Mass{1}, Hot{});
    CHECK(world.has<Hot>(entity) && !world.has<Fuse>(entity) && world.try_get<Fuse>(entity) == nullptr);
    world.set(entity, Fuse{2});
    world.set(entity, Fuse{3});
    CHECK_EQ(std::as_const(world).get<Fuse>(entity).frames, 3);
    CHECK(world.remove<Mass>(entity) && !world.remove<Mass>(entity));
    world.add<Mass>(entity);
    CHECK_EQ(world.get<Mass>(entity).value, 7);
    CHECK(world.count<Mass, Without<Hot>>() == 0 && world.count<Mass, Hot>() == 1);
}

inline void the_null_handle_is_never_alive() {
    Small world;
    CHECK(!world.alive({}) && !world.has<Mass>({}) && !world.try_destroy({}));
    CHECK(world.create(Mass{}));
    CHECK(!world.alive({}) && !world.has<Mass>({}) && world.try_get<Mass>({}) == nullptr);
}

inline void handles_stay_stale_however_often_a_slot_is_reused() {
    World<Capacity<4>, Mass> world;
    const Entity first = world.create(Mass{});
    world.destroy(first);
    for (int round = 0; round < 70'000; ++round) {
        const Entity later = world.create();
        CHECK(!world.alive(first));
        world.destroy(later);
    }
}

inline void references_outlast_other_changes() {
    Small world;
    const Entity before = world.create(Mass{1}, Fuse{1});
    const Entity entity = world.create(Mass{2}, Fuse{2});
    const Mass& mass = world.get<Mass>(entity);
    const Fuse& fuse = world.get<Fuse>(entity);
    world.destroy(before);
    world.add<Hot>(entity);
    for (int count = 0; count < 30; ++count) world.create(Mass{});
    CHECK(&mass == &world.get<Mass>(entity) && &fuse == &world.get<Fuse>(entity));
    CHECK(mass.value == 2 && fuse.frames == 2);
}

inline void singletons_start_afresh_and_survive_clear() {
    for (int round = 0; round < 2; ++round) {
        Small world;
        CHECK(world.singleton<Score>().points++ == 5 && world.singleton<Journal>().entries.empty());
        world.singleton<Journal>().entries.push_back(1);
        for (int count = 0; count < 8; ++count) world.create(Fuse{});
        if (round == 0) continue;
        world.clear();
        CHECK(world.count() == 0 && world.singleton<Score>().points == 6 && world.singleton<Journal>().is({1}));
    }
}

inline void a_loop_skips_the_destroyed_and_the_newly_created() {
    Small world;
    std::array<Entity, 4> entities;
    for (int number = 0; number < 4; ++number) entities[number] = world.create(Mass{number});
    Journal seen;
    world.each<const Mass>([&](Entity entity, const Mass& mass) {
        seen.entries.push_back(mass.value);
        if (entity == entities[0]) world.destroy(entities[2]);
        world.create(Mass{9});
    });
    CHECK(seen.is({0, 1, 3}));
}

inline void two_worlds_of_one_type_are_separate() {
    World<Capacity<8>, Mass> one;
    World<Capacity<8>, Mass> other;
    for (int number = 1; number <= 3; ++number) one.create(Mass{number});
    other.create();
    other.create();
    other.create(Mass{8});
    Journal seen;
    one.each<Mass>([&](Mass& outer) {
        other.each<Mass>([&](Mass& inner) { seen.entries.push_back(outer.value * 10 + inner.value); });
    });
    CHECK(seen.is({18, 28, 38}));
}

template <int Sign>
struct NoteFuse {
    void operator()(auto& world, Entity entity, const Fuse& fuse) const {
        CHECK(world.template has<Mass>(entity) && world.template has<Fuse>(entity) == (Sign > 0));
        world.template singleton<Journal>().entries.push_back(Sign * fuse.frames);
    }
};
struct DestroyEntity {
    void operator()(auto& world, Entity entity, Hot /*hot*/) const { world.destroy(entity); }
};

inline void hooks_see_each_add_and_each_remove_once() {
    World<Capacity<8>, Mass, OnRemove<Hot, DestroyEntity>, OnAdd<Fuse, NoteFuse<1>>, OnRemove<Fuse, NoteFuse<-1>>,
          Singleton<Journal>>
        world;
    const Entity entity = world.create(Fuse{1}, Mass{});
    world.set(entity, Fuse{2});
    world.remove<Fuse>(entity);
    world.set(entity, Fuse{3});
    world.destroy(entity);
    world.destroy(world.create(Mass{}, Fuse{4}, Hot{}));
    world.create(Mass{}, Fuse{5});
    world.clear();
    CHECK(world.singleton<Journal>().is({1, -2, 3, -3, 4, -4, 5, -5}) && world.count() == 0);
}

template <int Number>
struct Kind {
    int value;
};

template <int... Numbers>
World<Capacity<2>, Kind<Numbers>...> world_of_kinds(std::integer_sequence<int, Numbers...>);

inline void there_may_be_more_than_64_types() {
    decltype(world_of_kinds(std::make_integer_sequence<int, 70>{})) world;
    world.create(Kind<5>{1}, Kind<37>{2});
    const Entity entity = world.create(Kind<5>{3}, Kind<69>{4}, Kind<31>{});
    int sum = 0;
    world.each<Kind<5>, Kind<69>, Without<Kind<37>>>([&](Kind<5>& a, Kind<69>& b) { sum += a.value * b.value; });
    CHECK_EQ(sum, 12);
    world.destroy(entity);
    CHECK(!world.has<Kind<69>>(world.create()) && world.count<Kind<69>>() + world.count<Kind<31>>() == 0);
}

template <int Number>
void note(Small& world) {
    world.singleton<Journal>().entries.push_back(Number);
}

inline void systems_run_by_phase_and_then_as_written() {
    using enum Phase;
    using Inner = Schedule<In<update, note<5>>, In<input, note<1>>, In<camera, note<8>>>;
    using Game = Schedule<In<commit, note<10>>, In<draw, note<9>>, In<update, note<3>, note<4>>, Inner,
                          In<movement, note<7>>, In<update, note<6>>, In<script, note<2>>>;
    Small world;
    run_frame<Game>(world);
    CHECK(world.singleton<Journal>().is({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
}

}  // namespace cw::contract

#define CW_CONTRACT_CASES(CASE)                             \
    CASE(components_come_and_go)                            \
    CASE(the_null_handle_is_never_alive)                    \
    CASE(handles_stay_stale_however_often_a_slot_is_reused) \
    CASE(references_outlast_other_changes)                  \
    CASE(singletons_start_afresh_and_survive_clear)         \
    CASE(a_loop_skips_the_destroyed_and_the_newly_created)  \
    CASE(two_worlds_of_one_type_are_separate)               \
    CASE(hooks_see_each_add_and_each_remove_once)           \
    CASE(there_may_be_more_than_64_types)                   \
    CASE(systems_run_by_phase_and_then_as_written)
