#pragma once

#include <array>
#include <span>

#include "engine/ecs/world.hpp"
#include "engine/story/stage.hpp"

namespace cw::story {

// A tag for a game's own entities, which then go with the actors whenever a map is entered.
struct OnThisMap {};

// The entity of each actor on the map.
struct Entities {
    Entity& operator[](ActorIndex index) { return by_index[index_of(index)]; }
    Entity of(ActorIndex index) const { return index == ActorIndex::none ? Entity{} : by_index[index_of(index)]; }

    std::array<Entity, cast_size> by_index;
    size_t count = 0;  // beside the player
};

template <class World>
Body body_of(World& world, Entity entity) {
    return {world.template get<Actor>(entity), world.template get<Position>(entity), world.template get<Sprite>(entity),
            world.template get<Step>(entity), world.template get<Animator>(entity)};
}

template <class World, ecs::Pace How>
class WorldCast final : public Cast {
public:
    void attach(World& world) {
        world_ = &world;
        entity(ActorIndex::player) = world.create(Actor{.index = ActorIndex::player}, Position{}, Sprite{});
    }

    void replace_actors(Stage& stage) override {
        if constexpr (World::template holds<OnThisMap>)
            world_->template each<OnThisMap>([&](Entity own) { world_->destroy(own); });
        const auto replace = [](World* world, Stage* own_stage) {
            auto& entities = world->template singleton<Entities>();
            for (const Entity old : std::span(entities.by_index).first(entities.count)) world->try_destroy(old);
            entities.count = own_stage->actor_count();
            own_stage->create_actors([&](size_t index, const Spawn& spawn) {
                entities.by_index[index] = world->create(spawn.actor, Position{spawn.x, spawn.y}, spawn.sprite);
            });
        };
        if constexpr (How == ecs::Pace::plain) {
            replace(world_, &stage);
        } else {
            platform::in_iwram(replace, world_, &stage);
        }
    }

    void make_lookout(ActorIndex index) override { world_->add(entity(index), Lookout{}); }
    Actor& actor(ActorIndex index) override { return world_->template get<Actor>(entity(index)); }

    Body body(ActorIndex index) override {
        const Entity own = entity(index);
        if (!world_->template has<Step>(own)) {
            world_->add(own, Step{});
            world_->set(own, Animator{});
        }
        return body_of(*world_, own);
    }

    void set_emote(ActorIndex index, const Emote& emote) override { world_->set(entity(index), emote); }
    bool has_emote(ActorIndex index) override { return world_->template has<Emote>(entity(index)); }

private:
    Entity& entity(ActorIndex index) { return world_->template singleton<Entities>()[index]; }

    World* world_ = nullptr;
};

}  // namespace cw::story
