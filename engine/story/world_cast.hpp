#pragma once

#include <array>

#include "engine/ecs/entity.hpp"
#include "engine/story/actor.hpp"

namespace cw::story {

// The entity of each actor on the map.
struct Entities {
    Entity& operator[](ActorIndex index) { return by_index[index_of(index)]; }

    std::array<Entity, cast_size> by_index;
};

template <class World>
Body body_of(World& world, Entity entity) {
    return {world.template get<Actor>(entity), world.template get<Position>(entity), world.template get<Sprite>(entity),
            world.template get<Step>(entity), world.template get<Animator>(entity)};
}

template <class World>
class WorldCast final : public Cast {
public:
    void attach(World& world) { world_ = &world; }

    void create(const Actor& actor, Position position, const Sprite& sprite, bool is_lookout) override {
        entity(actor.index) = world_->create(actor, position, sprite);
        if (is_lookout) world_->add(entity(actor.index), Lookout{});
    }

    void destroy(ActorIndex index) override { world_->destroy(entity(index)); }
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
