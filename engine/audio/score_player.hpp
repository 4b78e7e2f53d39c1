#pragma once

#include <array>

#include "engine/format/audio.hpp"
#include "engine/platform/mixing.hpp"
#include "engine/platform/placement.hpp"

namespace cw::audio {

// Plays a module: it follows the score's changes, and mixes its voices.
class ScorePlayer {
public:
    explicit ScorePlayer(const format::Score& score);

    // Writes the next block's sums, at a volume in 256ths. False if that was the last.
    bool mix(platform::StereoWord* sums, int volume, std::array<int8_t*, 2> scratch);

private:
    static constexpr int groups_a_block = platform::sound_block / platform::sound_group;

    struct Voice {
        const int8_t* at;  // null when it has ended
        const int8_t* end;
        uint32_t step;
        uint16_t fraction;
        uint16_t wave;
        uint8_t left;
        uint8_t right;
        uint8_t groups_done;  // in this block
    };

    void play_tick();
    void apply(const format::Change& change, Voice& voice);
    // Gives where the voice is, and moves it on.
    platform::SampleCursor advance(Voice& voice, int samples) const;
    // For a voice that is set anew within a block: mixes it as far as that group.
    void mix_part(Voice& voice, int last_group);
    CW_IWRAM_CODE void mix_whole_voices(const Voice* end);

    const format::Score* score_;
    const format::Wave* waves_;
    const uint8_t* tick_;  // null after the end
    int tick_group_ = 0;   // when it is due, from this block's start
    platform::StereoWord* sums_ = nullptr;
    uint32_t volume_ = 0;
    std::array<int8_t*, 2> scratch_{};
    std::array<Voice, format::most_voices> voices_{};
};

}  // namespace cw::audio
