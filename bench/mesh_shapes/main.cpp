// A lit cube, octahedron and cone, each turning on three axes and 50 pixels across or more even at its narrowest.
#include "bench/mesh_shared/scene.hpp"

using namespace cw::literals;

namespace {

bench::MeshWorld world;

void check(int /*frames*/) {
    bench::expect(bench::find_blot().shades >= 4);
    for (int colour = 1; colour <= 3; ++colour) {
        const bench::Blot shape = bench::find_blot(colour);
        bench::expect(shape.across >= 50 && shape.pixels >= 50 * 50 / 2);
        bench::expect(!shape.has_gap && !shape.touches_edge);
    }
}

}  // namespace

int main() {
    // A unit is 25 pixels.
    bench::set_stage(world, 18.14, 20_deg);
    world.create(cw::Transform{.position = {-2.9, 1.3, 0}}, cw::Mesh(cw::shapes::cube, cw::ramp<0xF05040>),
                 cw::Spin{{0.7_deg, 1.1_deg, 0.3_deg}});
    world.create(cw::Transform{.position = {0.05, -1.35, 0}, .scale = {1.75, 1.75, 1.75}},
                 cw::Mesh(cw::shapes::octahedron, cw::ramp<0x50E070>), cw::Spin{{1.3_deg, 0.5_deg, 0.9_deg}});
    world.create(cw::Transform{.position = {3, 1.35, 0}, .scale = {1.15, 1.15, 1.15}},
                 cw::Mesh(cw::shapes::cone, cw::ramp<0x5090F8>), cw::Spin{{0.9_deg, 0.6_deg, 1.2_deg}});
    bench::run_game_checked<cw::MeshSystems<bench::MeshWorld>>(world, check);
}
