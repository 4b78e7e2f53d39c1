#include "bench/music/listening.hpp"

namespace {

bench::World world;

}  // namespace

// In second s of its 8, the recording has 400 + 50s Hz on the left and 1,000 + 50s on the right, at 15% of full scale.
int main() {
    constexpr int frame = 690;  // in second 3 of the second time round
    world.singleton<cw::Audio>().play_music(assets::music::recording);
    bench::listen_at<cw::AudioSystems<bench::World>>(frame, world, [](const bench::Excerpt& excerpt) {
        bench::expect(excerpt.amplitude(0, 550) >= 17 && excerpt.amplitude(1, 1150) >= 17);
        bench::expect(excerpt.amplitude(1, 550) < 2 && excerpt.amplitude(0, 1150) < 2 && excerpt.amplitude(0, 500) < 2);
    });
}
