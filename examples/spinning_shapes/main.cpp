// The four built-in shapes. Three ride a turntable, which is their parent, and text stands over them.
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

struct Turntable {};

using World = cw::World<cw::Capacity<12>, cw::InputComponents, cw::MeshComponents, cw::TextComponents, cw::Hierarchy<>,
                        Turntable>;
World game;

void add_rider(World& world, cw::Entity turntable, cw::Angle seat, cw::Fixed scale, cw::Mesh mesh, cw::Spin spin) {
    const cw::Transform transform{.position = {cw::sin(seat) * 3, 0, cw::cos(seat) * 3},
                                  .scale = {scale, scale, scale}};
    cw::attach(world, world.create(transform, mesh, spin), turntable);
}

void steer(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    world.each<Turntable, cw::Spin>([&](cw::Spin& spin) { spin.yaw = 0.5_deg + 2_deg * buttons.horizontal(); });
}

using Frame = cw::Schedule<cw::InputSystems<World>, cw::In<cw::Phase::update, steer>, cw::MeshSystems<World>,
                           cw::TextSystems<World>>;

}  // namespace

int main() {
    const cw::Vec3 eye{0, 4, 9.5};
    game.create(cw::Transform{eye, cw::facing(cw::Vec3{0, -0.4, 0} - eye)},
                cw::Camera3D{.field_of_view = 36_deg, .backdrop = 0x201838});
    game.create(cw::AmbientLight{0.35}, cw::DirectionalLight{.direction = {2, -3, -2}, .intensity = 0.75});

    const cw::Entity turntable =
        game.create(cw::Transform{}, cw::Spin{}, Turntable{}, cw::Mesh(cw::shapes::sphere, cw::ramp<0xF8D048>));
    add_rider(game, turntable, 0_deg, 0.7, {cw::shapes::cube, cw::ramp<0xF85858>}, {{0.7_deg, 1.1_deg, 0.3_deg}});
    add_rider(game, turntable, 120_deg, 1.2, {cw::shapes::octahedron, cw::ramp<0x58E088>},
              {{1.3_deg, 0.5_deg, 0.9_deg}});
    add_rider(game, turntable, 240_deg, 0.9, {cw::shapes::cone, cw::ramp<0x58A8F8>}, {{0.9_deg, 0.6_deg, 1.2_deg}});

    game.create(cw::Text({120, 3}, "Left and Right turn the table", cw::TextColour::normal, cw::Align::centre));
    cw::run<Frame>(game);
}
