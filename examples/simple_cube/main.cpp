// The least that a 3D scene needs: a camera, some light and a mesh.
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

using World = cw::World<cw::Capacity<4>, cw::MeshComponents>;
World game;

}  // namespace

int main() {
    game.create(cw::Transform{.position = {0, 0, 5}}, cw::Camera3D{.field_of_view = 45_deg, .backdrop = 0x182848});
    game.create(cw::AmbientLight{0.35}, cw::DirectionalLight{.direction = {1, -3, -2}, .intensity = 0.75});
    game.create(cw::Transform{.rotation = {.pitch = 20_deg}}, cw::Mesh(cw::shapes::cube, cw::ramp<0xF89838>),
                cw::Spin{{.pitch = 0.3_deg, .yaw = 1_deg}});
    cw::run<cw::MeshSystems<World>>(game);
}
