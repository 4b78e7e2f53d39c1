#include "bench/sprites/bouncing.hpp"

namespace {

bench::World world;

}  // namespace

int main() {
    using Game = cw::Schedule<bench::Bouncing, cw::SpriteSystems<bench::World, cw::SpriteOrder::by_height>>;
    bench::create_balls(world);
    bench::run_game_checked<Game>(world, [](int frames) {
        bench::check_balls(frames, {});
        for (int index = 1; index < bench::balls; ++index) {
            bench::expect(bench::shown_sprite(index - 1).top_left.y >= bench::shown_sprite(index).top_left.y);
        }
    });
}
