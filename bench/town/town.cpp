#include "bench/town/walkers.hpp"

namespace {

// The town then starts again, before the screen reaches the map's edge.
constexpr int longest_way = bench::town_side * 8 - 256;

bench::World world;

void start_again_at_the_edge(bench::World& game) {
    if (game.singleton<cw::Camera>().top_left.x == longest_way) bench::enter_town(game, 0);
}

}  // namespace

int main() {
    using Game = cw::Schedule<cw::In<cw::Phase::update, start_again_at_the_edge>, bench::Town>;
    bench::enter_town(world, 0);
    bench::run_game_checked<Game>(world, [](int frames) {
        const int walked = (frames - 1) % longest_way + 1;
        bench::check_town(0, {walked, walked});
        bench::check_walkers(0, walked);
    });
}
