// Every 60 frames a town that shares nothing with the last. None comes twice while it is measured.
#include "bench/town/walkers.hpp"

namespace {

constexpr int frames_a_town = 60;

bench::World world;
int frames_left = 0;
int next_town = 0;

void switch_towns(bench::World& game) {
    if (frames_left-- > 0) return;
    frames_left = frames_a_town - 1;
    bench::enter_town(game, next_town);
    next_town = (next_town + 1) % bench::towns;
}

}  // namespace

int main() {
    using Game = cw::Schedule<cw::In<cw::Phase::update, switch_towns>, bench::Town>;
    // The second check comes in the very frame of a switch, which must be whole by then.
    bench::run_game_checked<Game, 691>(world, [](int frames) {
        const int town = (frames - 1) / frames_a_town % bench::towns;
        const int walked = (frames - 1) % frames_a_town + 1;
        bench::check_town(town, {walked, walked});
        bench::check_walkers(town, walked);
    });
}
