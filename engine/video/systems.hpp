// The picture as components and systems. A game lists the bundles and schedules of the parts that it uses.
#pragma once

#include "engine/ecs/schedule.hpp"
#include "engine/ecs/world.hpp"
#include "engine/motion/position.hpp"
#include "engine/video/camera.hpp"
#include "engine/video/fade.hpp"
#include "engine/video/map/tile_map_view.hpp"
#include "engine/video/sprites/animator.hpp"
#include "engine/video/sprites/renderer.hpp"

namespace cw {

using SpriteComponents = Components<Position, Sprite, Singleton<Camera>, Singleton<SpriteRenderer>>;
using MapComponents = Components<Singleton<Camera>, Singleton<TileMapView>>;

template <class World>
void animate_sprites(World& world) {
    world.template each<Animator, Sprite>(fast, [](Animator& animator, Sprite& sprite) { animator.tick(sprite); });
}

// For use within SpriteRenderer::draw.
template <class World>
void add_sprites(World& world) {
    world.template each_span<const Position, Sprite>(
        fast,
        [&renderer = world.template singleton<SpriteRenderer>()](
            std::span<const Position> positions, std::span<Sprite> sprites) { renderer.add(positions, sprites); });
}

template <class World>
void draw_sprites(World& world) {
    world.template singleton<SpriteRenderer>().draw(world.template singleton<Camera>().top_left,
                                                    [&] { add_sprites(world); });
}

template <class World, SpriteOrder Order>
void commit_sprites(World& world) {
    world.template singleton<SpriteRenderer>().template commit<Order>();
}

// Centres the camera on the CameraTarget, and keeps it within the map if one is shown.
template <class World>
void follow_camera_target(World& world) {
    auto& camera = world.template singleton<Camera>();
    world.template each<const Position, CameraTarget>(
        [&](const Position& position) { camera.centre_on({position.x.floor(), position.y.floor()}); });
    if constexpr (World::template holds<TileMapView>) {
        if (const Size map = world.template singleton<TileMapView>().size(); map != Size{}) camera.keep_within(map);
    }
}

template <class World>
void scroll_map(World& world) {
    world.template singleton<TileMapView>().scroll_to(world.template singleton<Camera>().top_left);
}

// For a singleton with a commit(), such as TileMapView, Fade or Panel.
template <class World, class Part>
void commit(World& world) {
    world.template singleton<Part>().commit();
}

template <class World, SpriteOrder Order = SpriteOrder::any>
using SpriteSystems = Schedule<In<Phase::draw, draw_sprites<World>>, In<Phase::commit, commit_sprites<World, Order>>>;

// List it after the other parts of the picture: loading a map may take most of a VBlank.
template <class World>
using MapSystems = Schedule<In<Phase::draw, scroll_map<World>>, In<Phase::commit, commit<World, TileMapView>>>;

}  // namespace cw
