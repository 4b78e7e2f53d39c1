#include "bench/sprites/bouncing.hpp"

namespace {

bench::World world;
int offset = 0;
int sweep = 1;

void sweep_camera(bench::World& game) {
    offset += sweep;
    if (offset == 4 || offset == -4) sweep = -sweep;
    game.singleton<cw::Camera>().centre_on({offset, offset});
}

}  // namespace

int main() {
    using Game =
        cw::Schedule<bench::Bouncing, cw::In<cw::Phase::camera, sweep_camera>, cw::SpriteSystems<bench::World>>;
    bench::create_balls(world);
    bench::run_game_checked<Game>(world, [](int frames) {
        const int phase = (frames + 4) % 16;
        const int expected = (phase <= 8 ? phase : 16 - phase) - 4;
        bench::check_balls(frames, {expected, expected});
    });
}
