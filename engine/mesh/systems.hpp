// 3D in a world: add MeshComponents to World<...> and MeshSystems<World> to the schedule.
#pragma once

#include "engine/ecs/schedule.hpp"
#include "engine/ecs/world.hpp"
#include "engine/mesh/components.hpp"
#include "engine/mesh/panel_overlay.hpp"
#include "engine/mesh/renderer.hpp"
#include "engine/mesh/shapes.hpp"
#include "engine/motion/hierarchy.hpp"
#include "engine/video/systems.hpp"

namespace cw {

using MeshComponents =
    Components<Transform, Mesh, Velocity3D, Spin, Pool<Camera3D, 1>, Pool<AmbientLight, 2>,
               Pool<DirectionalLight, mesh::most_directional_lights>, Pool<PointLight, mesh::most_point_lights>,
               Singleton<MeshRenderer>, Singleton<mesh::PanelOverlay, Home::ewram>>;

// Where a Transform is in the world, with those of its ancestors taken in.
template <class World>
Pose pose_in_world([[maybe_unused]] const World& world, [[maybe_unused]] Entity entity, const Transform& transform) {
    Pose pose = Pose::of(transform);
    if constexpr (World::template holds<Child>) {
        for (Entity above = parent_of(world, entity); above; above = parent_of(world, above)) {
            if (const Transform* outer = world.template try_get<Transform>(above)) pose = pose.within(Pose::of(*outer));
        }
    }
    return pose;
}

template <class World>
void move_transforms(World& world) {
    world.template each<Transform, const Velocity3D>(
        [](Transform& transform, const Velocity3D& velocity) { transform.position += velocity; });
    world.template each<Transform, const Spin>([](Transform& transform, const Spin& spin) {
        Rotation& turn = transform.rotation;
        turn = {turn.pitch + spin.pitch, turn.yaw + spin.yaw, turn.roll + spin.roll};
    });
}

template <class World>
bool shows_tile_map([[maybe_unused]] World& world) {
    if constexpr (World::template holds<TileMapView>) return world.template singleton<TileMapView>().size() != Size{};
    return false;
}

// Takes the screen or gives it up. It runs before sprites are drawn, since it decides where their tiles may lie.
template <class World>
void claim_screen_for_meshes(World& world) {
    auto& renderer = world.template singleton<MeshRenderer>();
    renderer.want_screen(!shows_tile_map(world) && world.template count<Camera3D, Transform>() != 0);
    if constexpr (World::template holds<SpriteRenderer>) {
        auto& sprites = world.template singleton<SpriteRenderer>();
        constexpr int panels = World::template holds<Panel> ? 1 : 0;
        if (renderer.state() == MeshRenderer::State::arriving) {
            sprites.leave_alone(mesh::first_sprite_tile_beside_bitmap + panels * mesh::PanelOverlay::sprite_tiles,
                                panels * mesh::PanelOverlay::sprite_palettes);
        }
        if (renderer.state() == MeshRenderer::State::leaving) sprites.leave_alone(0, 0);
    }
}

template <class World>
void draw_meshes(World& world) {
    auto& renderer = world.template singleton<MeshRenderer>();
    if (renderer.state() == MeshRenderer::State::clearing) renderer.clear_pages();
    if (renderer.state() != MeshRenderer::State::shown) return;
    world.template each<const Camera3D, const Transform>(
        [&](Entity entity, const Camera3D& camera, const Transform& at) {
            renderer.begin(camera, pose_in_world(world, entity, at));
        });
    world.template each<const AmbientLight>([&](const AmbientLight& light) { renderer.add(light); });
    world.template each<const DirectionalLight>([&](const DirectionalLight& light) { renderer.add(light); });
    world.template each<const PointLight, const Transform>(
        [&](Entity entity, const PointLight& light, const Transform& at) {
            renderer.add(light, pose_in_world(world, entity, at).position);
        });
    world.template each<const Mesh, const Transform>([&](Entity entity, const Mesh& mesh, const Transform& at) {
        renderer.add(mesh, pose_in_world(world, entity, at));
    });
    renderer.draw();
}

// `state` is the renderer's before its commit.
template <class World>
void commit_panel_overlay(World& world, MeshRenderer::State state) {
    auto& overlay = world.template singleton<mesh::PanelOverlay>();
    auto& panel = world.template singleton<Panel>();
    int game_sprites = 0;
    if constexpr (World::template holds<SpriteRenderer>) {
        game_sprites = world.template singleton<SpriteRenderer>().on_screen();
    } else if (state == MeshRenderer::State::arriving) {
        mesh::switch_on_hidden_sprites();
    }
    if (state == MeshRenderer::State::leaving) return overlay.close(panel, game_sprites);
    if (state == MeshRenderer::State::arriving) overlay.open(panel);
    overlay.commit(panel, game_sprites);
}

template <class World>
void commit_meshes(World& world) {
    using enum MeshRenderer::Successor;
    auto& renderer = world.template singleton<MeshRenderer>();
    const MeshRenderer::State state = renderer.state();
    if (state == MeshRenderer::State::hidden) return;
    MeshRenderer::Successor successor = none;
    if constexpr (World::template holds<TileMapView>) {
        if (shows_tile_map(world)) successor = world.template singleton<TileMapView>().ready() ? showing : loading;
    }
    renderer.commit(successor);
    if constexpr (World::template holds<Panel>) commit_panel_overlay(world, state);
}

template <class World>
using MeshSystems =
    Schedule<In<Phase::movement, move_transforms<World>>, In<Phase::camera, claim_screen_for_meshes<World>>,
             In<Phase::draw, draw_meshes<World>>, In<Phase::commit, commit_meshes<World>>>;

}  // namespace cw
