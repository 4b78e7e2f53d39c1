// One lit cube that turns on three axes. Its side is 80 pixels at its middle, so it is 80 to 140 across.
#include "bench/mesh_shared/scene.hpp"

using namespace cw::literals;

namespace {

bench::MeshWorld world;

void check(int /*frames*/) {
    const bench::Blot cube = bench::find_blot();
    // A cube's shadow is 1 to 1.73 times a face, and perspective adds to that.
    bench::expect(cube.across >= 80 && cube.pixels >= 80 * 80 && cube.pixels <= 2 * 80 * 80);
    bench::expect(!cube.has_gap && cube.shades >= 2 && cube.shades <= 3);
}

}  // namespace

int main() {
    bench::set_stage(world, 7.44, 30_deg);
    world.create(cw::Transform{}, cw::Mesh(cw::shapes::cube, cw::ramp<0xF08030>),
                 cw::Spin{{0.7_deg, 1.1_deg, 0.3_deg}});
    bench::run_game_checked<cw::MeshSystems<bench::MeshWorld>>(world, check);
}
