// Box collision. A game's own types say what may hit what, and pairs go straight to its code, so none can be dropped.
#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/core/bits.hpp"
#include "engine/core/cells.hpp"
#include "engine/ecs/query.hpp"
#include "engine/motion/box_index.hpp"
#include "engine/motion/position.hpp"

namespace cw {

// The pixels in which an entity can be touched. One with no width or height touches nothing.
struct alignas(4) Box {
    int16_t width = 0;
    int16_t height = 0;
    int16_t x = 0;  // of its centre, from the entity's Position
    int16_t y = 0;

    [[nodiscard]] constexpr Bounds at(Position position) const {
        const int left = position.x.floor() + x - (width >> 1);
        const int top = position.y.floor() + y - (height >> 1);
        return {left, top, left + width, top + height};
    }
};

namespace collision {

// Holds some of the Bs, and tries every A against them.
template <class A, class B, class World, class Body>
class Batch {
public:
    Batch(World& world, Body& body) : world_(world), body_(body) {}

    void add(Entity entity, const Bounds& bounds) {
        if (bounds.empty()) return;
        entities_.at[index_.size()] = entity;
        index_.add(bounds);
        if (index_.size() < BoxIndex::capacity) return;
        finish();
        index_.clear();
    }

    [[gnu::noinline]] void finish() {
        if (index_.size() == 0) return;
        passed_ = 0;
        world_.template each<const Position, const Box, With<A>>(
            fast, [this](Entity entity, const Position& position, const Box& box) {
                uint32_t wanted = UINT32_MAX;
                if constexpr (std::is_same_v<A, B>) {  // a pair belongs to the one that comes first
                    if (passed_ < index_.size() && entity == entities_.at[passed_]) ++passed_;
                    if (passed_ == index_.size()) return;
                    wanted <<= passed_;
                }
                const Bounds bounds = box.at(position);
                if (bounds.empty()) return;
                if (const uint32_t hits = index_.overlapping(bounds) & wanted) report(entity, hits);
            });
    }

private:
    template <class Kind>
    [[nodiscard]] bool still_counts(Entity entity) const {
        return world_.template has<Kind>(entity) && world_.template has<Box>(entity) &&
               world_.template has<Position>(entity);
    }

    // Not inline, which keeps the game's code out of IWRAM.
    [[gnu::noinline]] void report(Entity a, uint32_t hits) {
        for (; hits != 0; hits &= hits - 1) {
            const Entity b = entities_.at[lowest_bit(hits)];
            if (a == b || !still_counts<A>(a) || !still_counts<B>(b)) continue;
            if (std::is_same_v<A, B> && world_.place_of(a) > world_.place_of(b)) continue;
            body_(a, b);
        }
    }

    World& world_;
    Body& body_;
    BoxIndex index_;
    Cells<Entity, BoxIndex::capacity> entities_;
    unsigned passed_ = 0;  // of those, by the loop over the As
};

}  // namespace collision

// Calls body(a, b) for each entity with an A whose Box overlaps that of another with a B; if A is B, once a pair.
// The body may change the world, and an entity that it destroys is in no later pair. Name the rarer type second.
template <class A = Box, class B = A, class World, class Body>
void each_touching(World& world, Body body) {
    collision::Batch<A, B, World, Body> batch(world, body);
    world.template each<const Position, const Box, With<B>>(
        [&batch](Entity entity, const Position& position, const Box& box) { batch.add(entity, box.at(position)); });
    batch.finish();
}

// The same as a system, for Phase::movement after all that moves. Respond is a `void (World&, Entity a, Entity b)`.
template <class World, class A, class B, auto Respond>
void on_touch(World& world) {
    static_assert(std::is_invocable_v<decltype(Respond), World&, Entity, Entity>,
                  "on_touch<World, A, B, respond> calls a function `void respond(World&, cw::Entity a, cw::Entity b)`");
    each_touching<A, B>(world, [&world](Entity a, Entity b) { Respond(world, a, b); });
}

}  // namespace cw
