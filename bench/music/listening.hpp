// The sound benchmarks check which tones come out of the mixer.
#pragma once

#include <algorithm>

#include "assets.hpp"
#include "bench/harness.hpp"
#include "engine/audio/systems.hpp"
#include "engine/core/angle.hpp"
#include "engine/ecs/world.hpp"

namespace bench {

using World = cw::World<cw::Capacity<1>, cw::AudioComponents>;

// An eighth of a second, which tells tones apart that differ by 8 Hz.
class Excerpt {
public:
    static constexpr int frames = 8;

    void add(cw::Audio& audio, int frame) {
        std::ranges::copy(audio.left_output(), &sides_[0][frame * cw::platform::sound_block]);
        std::ranges::copy(audio.right_output(), &sides_[1][frame * cw::platform::sound_block]);
    }

    // A tone's amplitude in samples, to within an eighth.
    int amplitude(int side, int hertz) const {
        const uint32_t step = hertz * static_cast<uint32_t>(4'294'967'296 / cw::platform::sound_rate);
        uint32_t phase = 0;
        int sine = 0;
        int cosine = 0;
        for (const int8_t sample : sides_[side]) {
            sine += sample * sines_[phase >> 26];
            cosine += sample * sines_[(phase + (1U << 30)) >> 26];
            phase += step;
        }
        const auto [less, more] = std::minmax({std::abs(sine), std::abs(cosine)});
        return (more + less / 2) / (samples * cw::Fixed::one / 2);
    }

    void prepare() {
        for (int at = 0; at < 64; ++at)
            sines_[at] = cw::sin(cw::Angle::from_raw(static_cast<uint16_t>(at << 10))).raw();
    }

private:
    static constexpr int samples = frames * cw::platform::sound_block;

    std::array<int, 64> sines_{};
    std::array<std::array<int8_t, samples>, 2> sides_{};
};

// Runs for ever. Before the measured frames it calls check(excerpt) with what is heard from `frame` on.
template <class Game>
[[noreturn]] void listen_at(int frame, World& world, void (*check)(const Excerpt&)) {
    static constinit Excerpt excerpt;
    for (int left = frame; left != 0; --left) cw::run_frame<Game>(world);
    for (int index = 0; index < Excerpt::frames; ++index) {
        cw::run_frame<Game>(world);
        excerpt.add(world.singleton<cw::Audio>(), index);
    }
    excerpt.prepare();
    check(excerpt);
    cw::run<Game>(world);
}

// module.mod has a note on each of its 8 channels every 0.48 seconds. Note n of channel c is (5c + 3n) mod 13 semitones
// above the period 428, on a sample with a wave every 16 bytes. Its channels are left, right, right, left, and again.
inline constexpr int module_frame = 32;  // just into note 1

inline void check_module(const Excerpt& excerpt) {
    constexpr std::array<int, 13> periods{428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226, 214};
    constexpr int pal_clock = 3'546'895;
    for (int channel = 0; channel < 13; ++channel) {
        const int hertz = pal_clock / periods[(5 * channel + 3) % 13] / 16;
        const int own_side = (channel + 1) / 2 % 2;
        const int own = excerpt.amplitude(own_side, hertz);
        expect(channel < 8 ? own >= 12 && excerpt.amplitude(1 - own_side, hertz) < own * 2 / 3 : own < 5);
    }
}

}  // namespace bench
