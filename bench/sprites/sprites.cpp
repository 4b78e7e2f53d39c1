#include "bench/sprites/bouncing.hpp"

namespace {

bench::World world;

}  // namespace

int main() {
    using Game = cw::Schedule<bench::Bouncing, cw::SpriteSystems<bench::World>>;
    bench::create_balls(world);
    bench::run_game_checked<Game>(world, [](int frames) { bench::check_balls(frames, {}); });
}
