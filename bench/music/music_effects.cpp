#include "bench/music/listening.hpp"

namespace {

// A second of 1,150, 1,250, 1,350 and 1,450 Hz, at a tenth of full scale.
constexpr std::array tones{assets::effects::tone_0, assets::effects::tone_1, assets::effects::tone_2,
                           assets::effects::tone_3};

bench::World world;
int frames_to_wait = 0;

void keep_four_sounding(bench::World& game) {
    if (frames_to_wait-- > 0) return;
    frames_to_wait = 54;
    for (const cw::EffectId tone : tones) game.singleton<cw::Audio>().play(tone);
}

}  // namespace

int main() {
    using Game = cw::Schedule<cw::In<cw::Phase::update, keep_four_sounding>, cw::AudioSystems<bench::World>>;
    world.singleton<cw::Audio>().play_music(assets::music::module);
    bench::listen_at<Game>(bench::module_frame, world, [](const bench::Excerpt& excerpt) {
        bench::check_module(excerpt);
        for (int hertz = 1150; hertz <= 1450; hertz += 100) bench::expect(excerpt.amplitude(0, hertz) >= 7);
    });
}
