// The three kinds of light, on models from meshes/. A firefly carries a point light around an island.
#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

struct Evening {
    bool has_sun = true;
    bool has_firefly = true;
    cw::Entity camera_arm;
    cw::Entity status;
};

using World = cw::World<cw::Capacity<16>, cw::InputComponents, cw::MeshComponents, cw::TextComponents, cw::Hierarchy<>,
                        cw::Singleton<Evening>>;
World game;

void build_scene(World& world) {
    world.create(cw::Transform{}, cw::Mesh(cw::asset(assets::meshes::island)));
    world.create(cw::Transform{.position = {0, 0.5, 0}}, cw::Mesh(cw::asset(assets::meshes::lighthouse)));
    world.create(cw::AmbientLight{}, cw::DirectionalLight{.direction = {3, -2, -2}});

    // What should go round the island is the child of something that turns at its middle.
    const cw::Entity orbit = world.create(cw::Transform{}, cw::Spin{{.yaw = 1.2_deg}});
    const cw::Entity firefly = world.create(
        cw::Transform{.position = {0, 1.7, 2.3}, .scale = {0.12, 0.12, 0.12}}, cw::PointLight{.range = 4.5},
        cw::Mesh(cw::shapes::octahedron, cw::ramp<0xF8F8B0>).unlit(), cw::Spin{{5_deg, 7_deg}});
    cw::attach(world, firefly, orbit);

    auto& evening = world.singleton<Evening>();
    evening.camera_arm = world.create(cw::Transform{});
    const cw::Vec3 eye{0, 4.8, 9.6};
    const cw::Transform view{eye, cw::facing(cw::Vec3{0, 0.9, 0} - eye)};
    cw::attach(world, world.create(view, cw::Camera3D{.field_of_view = 40_deg}), evening.camera_arm);
    evening.status = world.create(cw::Text({4, 2}, ""));
}

void control(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    auto& evening = world.singleton<Evening>();
    world.get<cw::Transform>(evening.camera_arm).rotation.yaw += 1.5_deg * buttons.horizontal();
    if (buttons.pressed(cw::Button::a)) evening.has_sun = !evening.has_sun;
    if (buttons.pressed(cw::Button::b)) evening.has_firefly = !evening.has_firefly;
    world.get<cw::Text>(evening.status)
        .set("A: sun {}\nB: firefly {}", evening.has_sun ? "on" : "off", evening.has_firefly ? "on" : "off");
}

void set_lights(World& world) {
    const auto& evening = world.singleton<Evening>();
    world.each<cw::AmbientLight, cw::DirectionalLight>([&](cw::AmbientLight& sky, cw::DirectionalLight& sun) {
        sky.intensity = evening.has_sun ? 0.3_fx : 0.22_fx;
        sun.intensity = evening.has_sun ? 0.45_fx : 0_fx;
    });
    world.each<cw::PointLight>([&](cw::PointLight& light) { light.intensity = evening.has_firefly ? 1.2_fx : 0_fx; });
    world.each<cw::Camera3D>([&](cw::Camera3D& camera) { camera.backdrop = evening.has_sun ? 0x504078 : 0x080820; });
}

using Frame = cw::Schedule<cw::InputSystems<World>, cw::In<cw::Phase::update, control, set_lights>,
                           cw::MeshSystems<World>, cw::TextSystems<World>>;

}  // namespace

int main() {
    build_scene(game);
    cw::run<Frame>(game);
}
