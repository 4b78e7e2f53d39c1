#include "bench/music/listening.hpp"

namespace {

bench::World world;

}  // namespace

// In second s of its 8, the recording has 400 + 50s Hz on the left and 1,000 + 50s on the right, at 15% of full scale.
int main() {
    world.singleton<cw::Audio>().play_music(assets::music::recording);
    bench::listen_at<cw::AudioSystems<bench::World>>(32, world, [](const bench::Excerpt& excerpt) {
        bench::expect(excerpt.amplitude(0, 400) >= 17 && excerpt.amplitude(1, 1000) >= 17);
        bench::expect(excerpt.amplitude(1, 400) < 2 && excerpt.amplitude(0, 1000) < 2 && excerpt.amplitude(0, 450) < 2);
    });
}
