// The story game as systems. Each is a thin loop over entities; the rules are in Stage, Steering and Director.
#pragma once

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"
#include "engine/story/world_cast.hpp"
#include "engine/video/systems.hpp"

namespace cw::story {

// The player's entity lasts from map to map.
struct Player {
    Entity entity;
};

template <class World>
Entity player(World& world) {
    return world.template singleton<Player>().entity;
}

template <class World>
void run_scripts(World& world) {
    world.template singleton<Director>().run_scripts();
}

template <class World>
void control_player(World& world) {
    auto& director = world.template singleton<Director>();
    if (director.is_holding_player() || world.template singleton<Buttons>().held_bits() == 0) return;
    if (world.template get<Step>(player(world)).remaining == 0) director.control_player(body_of(world, player(world)));
}

template <class World>
void update_dialogue(World& world) {
    world.template singleton<Director>().update_dialogue();
}

namespace detail {

// Out of line, to keep it out of the loops in IWRAM.
template <class World>
[[gnu::noinline]] void decide(World& world, Entity entity) {
    world.template singleton<Steering>().decide(world.template singleton<Stage>(), body_of(world, entity),
                                                world.template singleton<Director>().ticks());
}

template <class World>
[[gnu::noinline]] void finish_step(World& world, Entity entity, Step& step) {
    auto& actor = world.template get<Actor>(entity);
    world.template singleton<Stage>().finish_step(actor, step);
    if (actor.index == ActorIndex::player) world.template singleton<Director>().arrive(actor);
}

}  // namespace detail

// Actors whose rest is over decide what to do, and those who are stepping move on.
template <class World>
void move_actors(World& world) {
    world.template each<Step, Position>(fast, [&world](Entity entity, Step& step, Position& position) {
        if (step.remaining == 0) {
            if (step.rest == 0 || --step.rest != 0) return;
            detail::decide(world, entity);
            if (step.remaining == 0) return;
        }
        const int32_t moved = std::min(step.remaining, static_cast<int32_t>(step.speed));
        step.remaining -= moved;
        const bool is_backwards = step.way == Direction::up || step.way == Direction::left;
        (step.way >= Direction::left ? position.x : position.y) += Fixed::from_raw(is_backwards ? -moved : moved);
        if (step.is_jump) world.template singleton<Stage>().follow_arc(position, step);
        if (step.remaining == 0) detail::finish_step(world, entity, step);
    });
}

template <class World>
void watch_for_player(World& world) {
    world.template each<Actor, Lookout>([&world](Actor& lookout) {
        const auto& hero = world.template get<Actor>(player(world));
        if (!hero.is_stepping()) world.template singleton<Director>().watch(lookout, hero);
    });
}

template <class World>
void carry_emotes(World& world) {
    world.template each<Emote, const Position, const Sprite>(
        [&world](Entity entity, Emote& emote, const Position& position, const Sprite& sprite) {
            emote.position = {position.x, position.y - std::max(sprite.height(), 16)};
            if (emote.ticks_left-- <= 0) world.template remove<Emote>(entity);
        });
}

template <class World>
void aim_camera(World& world) {
    world.template singleton<CameraRig>().aim(
        world.template singleton<Camera>(), world.template get<Position>(player(world)),
        world.template get<Step>(player(world)), world.template singleton<Stage>());
}

template <class World>
void draw(World& world) {
    auto& renderer = world.template singleton<SpriteRenderer>();
    const Point camera = world.template singleton<Camera>().top_left;
    const bool is_held = world.template singleton<Director>().is_holding_player();
    const bool shows_map = !is_held || !world.template singleton<Scenery>().shows_picture();
    if (shows_map) scroll_map(world);
    renderer.draw(camera, [&] {
        if (is_held) world.template singleton<Backstage>().conversation.add_portrait(renderer, camera);
        if (!shows_map) return;
        add_sprites(world);
        world.template each<Emote>([&](Emote& emote) { renderer.add({&emote.position, 1}, {&emote.sprite, 1}); });
    });
    debug_block.ticks = world.template singleton<Director>().end_tick();
    debug_block.player_free = !is_held && world.template get<Step>(player(world)).remaining == 0;
}

}  // namespace cw::story
