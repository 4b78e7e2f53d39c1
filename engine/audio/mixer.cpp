#include "engine/audio/mixer.hpp"

#include <algorithm>

#include "engine/format/playing_music.hpp"

namespace cw::audio {

static_assert(sizeof(void*) != 4 || (sizeof(ScorePlayer) == sizeof(format::PlayingScore) &&
                                     sizeof(RecordingPlayer) == sizeof(format::PlayingRecording)),
              "format/playing_music.hpp must follow the players' members");

void Mixer::wake() {
    silent_blocks_ = 0;
    if (fill != nullptr) return;
    fill = [](platform::SoundOutput& output, int turn) { static_cast<Mixer&>(output).mix(turn); };
    platform::start_sound(*this);
}

bool Mixer::sleep_if_silent() {
    constexpr int blocks_on_their_way = 3;  // the rings, and the hardware's own few samples
    if (silent_blocks_ < blocks_on_their_way) return false;
    platform::stop_sound();
    fill = nullptr;
    return true;
}

void Mixer::change_music(const format::Music* music, int fade_frames) {
    const int32_t step = full_level / std::max(fade_frames, 1) + 1;
    if (music_ == nullptr) {
        start_music(music);
        level_ = 0;
        level_step_ = step;
    } else {
        // Music that is asked for again while it fades out comes back from where it is.
        next_music_ = music == music_ ? nullptr : music;
        level_step_ = music == music_ ? step : -step;
    }
}

void Mixer::start_music(const format::Music* music) {
    music_ = music;
    next_music_ = nullptr;
    level_ = full_level;
    level_step_ = 0;
    if (music == nullptr) return;
    if (music->score) {
        player_.emplace<ScorePlayer>(*music->score);
    } else {
        player_.emplace<RecordingPlayer>(*music->recording);
    }
}

[[gnu::noinline]] void Mixer::fade() {
    level_ += level_step_;
    if (level_ <= 0) {
        start_music(next_music_);
    } else if (level_ >= full_level) {
        level_ = full_level;
        level_step_ = 0;
    }
}

inline void Mixer::mix(int turn) {
    last_turn = static_cast<uint8_t>(turn);
    if (level_step_ != 0) fade();
    ++silent_blocks_;
    if (music_ == nullptr) {
        platform::cw_clear_sums(sums_.data());
    } else {
        silent_blocks_ = 0;
        const int volume = level_ * (full_volume - music_damping) >> 22;
        auto* score = std::get_if<ScorePlayer>(&player_);
        const bool goes_on = score != nullptr
                                 ? score->mix(sums_.data(), volume, {left.scratch(turn), right.scratch(turn)})
                                 : std::get_if<RecordingPlayer>(&player_)->mix(sums_.data(), volume);
        if (!goes_on) start_music(next_music_);
    }
    if ((effects[0].blocks_left | effects[1].blocks_left | effects[2].blocks_left | effects[3].blocks_left) != 0) {
        mix_effects();
    }
    platform::cw_write_block(sums_.data(), left.block(turn).data(), right.block(turn).data());
}

[[gnu::noinline]] void Mixer::mix_effects() {
    silent_blocks_ = 0;
    std::array<const uint8_t*, most_effects + 1> sounding;
    int count = 0;
    for (EffectVoice& effect : effects) {
        if (effect.blocks_left == 0) continue;
        sounding[count++] = effect.at;
        effect.at += platform::sound_block;
        --effect.blocks_left;
    }
    sounding[count] = nullptr;
    // A sum has room for four times full scale, and the music may take a little over one.
    static constexpr std::array<uint8_t, most_effects> most_gain{64, 64, 58, 44};
    const int gain =
        std::min<int>((full_volume - effect_damping) / (full_volume / platform::unit_gain), most_gain[count - 1]);
    platform::cw_mix_effects(sums_.data(), sounding.data(), gain * 0x1'0001, count);
}

}  // namespace cw::audio
