// Eight lit spheres of 80 triangles, each turning on three axes. In every frame 300 or more triangles face the camera,
// none hides another, and they cover a third of the screen.
#include "bench/mesh_shared/scene.hpp"

using namespace cw::literals;

namespace {

bench::MeshWorld world;
int fewest_triangles = 1000;

void count_triangles(bench::MeshWorld& in) {
    if (const int count = in.singleton<cw::MeshRenderer>().triangles())
        fewest_triangles = std::min(fewest_triangles, count);
}

void check(int /*frames*/) {
    const bench::Blot all = bench::find_blot();
    constexpr int third = cw::screen_size.width * cw::screen_size.height / 3;
    // 24 pixels is the radius of each sphere's vertices.
    bench::expect(all.pixels >= third && all.pixels <= 8 * 24 * 24 * 22 / 7 && all.shades >= 8);
    bench::expect(fewest_triangles >= 300);
}

using Game = cw::Schedule<cw::MeshSystems<bench::MeshWorld>, cw::In<cw::Phase::draw, count_triangles>>;

}  // namespace

int main() {
    bench::set_stage(world, 39, 10_deg);
    const std::array colours{&cw::ramp<0xF05040>, &cw::ramp<0xF0C040>, &cw::ramp<0x50E070>, &cw::ramp<0x5090F8>};
    for (int ball = 0; ball < 8; ++ball) {
        world.create(cw::Transform{.position = {2.5_fx * (ball % 4) - 3.75, ball < 4 ? 1.6_fx : -1.6_fx, 0}},
                     cw::Mesh(cw::shapes::sphere, *colours[(ball + ball / 4) % 4]),
                     cw::Spin{{0.3_deg * (ball + 1), 2_deg - 0.2_deg * ball, 0.7_deg}});
    }
    bench::run_game_checked<Game>(world, check);
}
