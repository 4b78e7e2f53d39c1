// Movement, hierarchy and collision. These cases run on the desktop and in the emulator, so they use no test library.
#pragma once

#include <array>
#include <cstdlib>

#include "engine/core/random.hpp"
#include "engine/ecs/world.hpp"
#include "engine/motion/collision.hpp"
#include "engine/motion/hierarchy.hpp"
#include "engine/motion/movement.hpp"
#include "tests/rom/check.hpp"

namespace cw::motion_cases {

struct Shot {};
struct Target {};

// Its hook destroys `victim`.
struct Grudge {
    Entity victim;
};
struct Avenge {
    void operator()(auto& world, Entity /*entity*/, const Grudge& grudge) const { world.try_destroy(grudge.victim); }
};

inline constexpr int population = 100;
using Scene = World<Capacity<population>, OnRemove<Grudge, Avenge>, Hierarchy<>, Velocity, Box, Shot, Target>;

// Too large for the GBA's stack.
inline Scene& empty_scene() {
    static Scene world;
    world.clear();
    return world;
}

inline void only_entities_with_a_velocity_move() {
    Random random(1);
    for (int one_in = 1; one_in < 40; ++one_in) {
        Scene& world = empty_scene();
        std::array<Entity, population> entities;
        for (int n = 0; n < population; ++n) entities[n] = world.create(Position{n, 0}, Velocity{0.25, -n});
        for (Entity& entity : entities) {
            if (random.below(2 * one_in) == 0) world.remove<Velocity>(entity);
            if (random.below(one_in + 1) == 0) world.destroy(entity);
        }
        apply_velocities(world);
        for (int n = 0; n < population; ++n) {
            const Position expected = world.has<Velocity>(entities[n]) ? Position{n + 0.25_fx, -n} : Position{n, 0};
            CHECK(!world.alive(entities[n]) || world.get<Position>(entities[n]) == expected);
        }
    }
}

inline void a_long_chain_follows_in_one_frame_and_dies_with_its_head() {
    Scene& world = empty_scene();
    const Entity tail = world.create(Position{});
    Entity head = tail;
    for (int count = 1; count < population; ++count) {
        const Entity next = world.create(Position{});
        attach(world, head, next, {1, 2});
        head = next;
    }
    world.get<Position>(head) = {1000, 0};
    follow_parents(world);
    CHECK(world.get<Position>(tail) == Position{1099, 198});
    world.destroy(head);
    CHECK_EQ(world.count(), 0);
}

inline void a_childs_hook_may_destroy_its_relatives() {
    for (int victim = 0; victim < 4; ++victim) {
        for (int first = 0; first < 4; ++first) {
            Scene& world = empty_scene();
            const std::array family{world.create(), world.create(), world.create(), world.create()};
            attach(world, family[1], family[0]);
            attach(world, family[2], family[0]);
            attach(world, family[3], family[2]);
            world.add(family[3], Grudge{family[victim]});
            world.destroy(family[first]);
            world.try_destroy(family[0]);
            CHECK_EQ(world.count(), 0);
        }
    }
}

// The model is each entity's parent, by its place in an array.
class Forest {
public:
    void change(Random& random) {
        const int one = random.below(size);
        const int other = random.below(size);
        if (!entities_[one]) {
            entities_[one] = world_.create(Position{one, 0});
            parents_[one] = none;
        } else if (const int choice = random.below(8); choice == 0) {
            world_.destroy(entities_[one]);
            for (int n = 0; n < size; ++n) entities_[n] = entities_[n] && !is_within(n, one) ? entities_[n] : Entity{};
        } else if (choice == 1) {
            detach(world_, entities_[one]);
            parents_[one] = none;
        } else if (entities_[other] && !is_within(other, one)) {
            attach(world_, entities_[one], entities_[other], {0, one + 1});
            parents_[one] = other;
        }
    }

    void compare() {
        world_.each<Position>([](Position& position) { position.x += 1; });
        world_.each<Position, With<Child>>([](Position& position) { position = {}; });
        follow_parents(world_);
        int alive = 0;
        int children = 0;
        for (int n = 0; n < size; ++n) {
            if (!entities_[n]) continue;
            ++alive;
            each_child(world_, entities_[n],
                       [&](Entity child) { children += parent_of(world_, child) == entities_[n]; });
            CHECK(parent_of(world_, entities_[n]) == (parents_[n] == none ? Entity{} : entities_[parents_[n]]));
            if (parents_[n] == none) continue;
            CHECK(world_.get<Position>(entities_[n]) ==
                  world_.get<Position>(entities_[parents_[n]]) + Velocity{0, n + 1});
        }
        CHECK(world_.count() == alive && world_.count<Child>() == children);
    }

private:
    static constexpr int size = 16;
    static constexpr int none = -1;

    [[nodiscard]] bool is_within(int entity, int ancestor) const {
        while (entity != none && entity != ancestor) entity = parents_[entity];
        return entity == ancestor;
    }

    Scene& world_ = empty_scene();
    std::array<Entity, size> entities_{};
    std::array<int, size> parents_{};
};

inline void the_hierarchy_agrees_with_a_model() {
    Random random(2);
    Forest forest;
    for (int step = 0; step < 400; ++step) {
        forest.change(random);
        forest.compare();
    }
}

inline void touching_pairs_are_those_that_trying_all_finds() {
    Random random(3);
    for (const int spread : {40, 300, 3000}) {
        Scene& world = empty_scene();
        const auto length = [&] { return static_cast<int16_t>(random.below(random.below(10) == 0 ? 1500 : 24)); };
        for (int n = 0; n < population; ++n) {
            const Position position{random.fixed_between(-spread, spread), random.fixed_between(-spread, spread)};
            const Entity entity = world.create(position, Box{length(), length(), 3, -5});
            if (random.below(3) != 0) world.add<Shot>(entity);
            if (random.below(2) != 0) world.add<Target>(entity);
        }
        // A sum over the pairs stands for the set of them.
        const auto key = [&](Entity a, Entity b) { return Random(world.place_of(a) * 256 + world.place_of(b)).next(); };
        uint32_t all = 0;
        uint32_t hits = 0;
        world.each<Position, Box>([&](Entity a, Position at_a, Box box_a) {
            world.each<Position, Box>([&](Entity b, Position at_b, Box box_b) {
                const Bounds one = box_a.at(at_a);
                const Bounds two = box_b.at(at_b);
                if (a == b || std::max(one.left, two.left) >= std::min(one.right, two.right)) return;
                if (std::max(one.top, two.top) >= std::min(one.bottom, two.bottom)) return;
                if (world.place_of(a) < world.place_of(b)) all += key(a, b);
                if (world.has<Shot>(a) && world.has<Target>(b)) hits += key(a, b);
            });
        });
        CHECK(all != 0 && hits != 0);
        each_touching(world, [&](Entity a, Entity b) { all -= key(a, b); });
        each_touching<Shot, Target>(world, [&](Entity a, Entity b) { hits -= key(a, b); });
        CHECK(all == 0 && hits == 0);
    }
}

inline void destroy_both(Scene& world, Entity shot, Entity target) {
    world.destroy(shot);
    world.destroy(target);
}

inline void a_destroyed_entity_is_in_no_later_pair() {
    Scene& world = empty_scene();
    for (int n = 0; n < 50; ++n) world.create(Position{}, Box{8, 8}, Shot{});
    for (int n = 0; n < 40; ++n) world.create(Position{7.9, 0}, Box{8, 8}, Target{});
    world.create(Position{8, 0}, Box{8, 8}, Target{});  // edge to edge is not touching
    on_touch<Scene, Shot, Target, destroy_both>(world);
    CHECK(world.count<Shot>() == 10 && world.count<Target>() == 1);
}

}  // namespace cw::motion_cases

#define CW_MOTION_CASES(CASE)                                      \
    CASE(only_entities_with_a_velocity_move)                       \
    CASE(a_long_chain_follows_in_one_frame_and_dies_with_its_head) \
    CASE(a_childs_hook_may_destroy_its_relatives)                  \
    CASE(the_hierarchy_agrees_with_a_model)                        \
    CASE(touching_pairs_are_those_that_trying_all_finds)           \
    CASE(a_destroyed_entity_is_in_no_later_pair)
