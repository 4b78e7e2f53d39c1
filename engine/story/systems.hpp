// The story game as systems. Each is a thin loop over entities; the rules are in Stage, Steering and Director.
// What few frames need is kept out of line, so that the rest is small enough for IWRAM.
#pragma once

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"
#include "engine/story/world_cast.hpp"
#include "engine/video/systems.hpp"

namespace cw::story {

// It lasts from map to map, and must keep the components that it was made with.
template <class World>
Entity player(World& world) {
    return world.template singleton<Entities>()[ActorIndex::player];
}

template <class World>
void run_scripts(World& world) {
    world.template singleton<Director>().run_scripts();
}

template <class World>
void control_player(World& world) {
    auto& director = world.template singleton<Director>();
    auto& stage = world.template singleton<Stage>();
    if (director.is_holding_player()) return;
    const auto& buttons = world.template singleton<Buttons>();
    if (stage.player().step.remaining == 0) {
        director.control_player(buttons, stage);
    } else if (buttons.pressed(Button::start)) {
        director.ask_for_pause();
    }
}

template <class World>
void update_dialogue(World& world) {
    world.template singleton<Director>().update_dialogue();
}

namespace detail {

template <class World>
[[gnu::noinline]] void decide(World& world, Entity entity) {
    world.template singleton<Steering>().decide(world.template singleton<Stage>(), body_of(world, entity),
                                                world.template singleton<Director>().ticks());
}

template <class World>
[[gnu::noinline]] void finish_step(World& world, Entity entity, Step& step) {
    world.template singleton<Stage>().finish_step(world.template get<Actor>(entity), step);
}

template <class World>
[[gnu::noinline]] void watch(World& world) {
    const Actor& hero = world.template singleton<Stage>().player().actor;
    auto& director = world.template singleton<Director>();
    if (hero.is_stepping() || director.is_holding_player()) return;
    world.template each<Actor, Lookout>([&](Actor& lookout) { director.watch(lookout, hero); });
}

template <class World>
[[gnu::noinline]] void carry_emotes(World& world) {
    bool& has_emotes = world.template singleton<Stage>().has_emotes;
    has_emotes = false;
    int room = video::hardware_sprites - cast_size - 1;  // beside the actors and a portrait; the rest wait their turn
    world.template each<Emote, const Position, const Sprite>(
        [&](Entity entity, Emote& emote, const Position& position, const Sprite& sprite) {
            has_emotes = true;
            emote.sprite.set_visible(--room >= 0);
            if (room < 0) return;
            emote.position = {position.x, position.y - std::max(sprite.height(), 16)};
            if (emote.ticks_left-- <= 0) world.template remove<Emote>(entity);
        });
}

// Gives whether the map shows.
template <class World>
[[gnu::noinline]] bool add_sprites_of_scripts(World& world) {
    auto& renderer = world.template singleton<SpriteRenderer>();
    auto& backstage = world.template singleton<Backstage>();
    const Point camera = world.template singleton<Camera>().top_left;
    backstage.conversation.add_portrait(renderer, camera);
    if (backstage.screens.is_open()) backstage.screens.add_sprites(renderer, camera);
    if (world.template singleton<Scenery>().shows_picture()) return false;
    world.template each<Emote>([&](Emote& emote) { renderer.add({&emote.position, 1}, {&emote.sprite, 1}); });
    return true;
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
        auto& stage = world.template singleton<Stage>();
        if (step.is_jump) stage.follow_arc(position, step);
        if (step.remaining != 0) return;
        if (&step != &stage.player().step) return detail::finish_step(world, entity, step);
        stage.finish_step(stage.player().actor, step);
        world.template singleton<Director>().arrive(stage.player().actor);
    });
}

template <class World>
void watch_for_player(World& world) {
    if (world.template singleton<Stage>().has_lookouts) detail::watch(world);
}

template <class World>
void carry_emotes(World& world) {
    if (world.template singleton<Stage>().has_emotes) detail::carry_emotes(world);
}

template <class World>
void aim_camera(World& world) {
    world.template singleton<CameraRig>().aim(world.template singleton<Camera>(), world.template singleton<Stage>());
}

template <class World>
void draw(World& world) {
    auto& director = world.template singleton<Director>();
    const auto& stage = world.template singleton<Stage>();
    world.template singleton<SpriteRenderer>().draw(world.template singleton<Camera>().top_left, [&] {
        if ((director.is_holding_player() || stage.has_emotes) && !detail::add_sprites_of_scripts(world)) return;
        scroll_map(world);
        add_sprites(world);
    });
    debug_block.ticks = director.end_tick();
    debug_block.player_free = !director.is_holding_player() && stage.player().step.remaining == 0;
}

}  // namespace cw::story
