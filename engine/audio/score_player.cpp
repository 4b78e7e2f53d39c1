#include "engine/audio/score_player.hpp"

#include <utility>

namespace cw::audio {

using format::Change;
using format::Score;

ScorePlayer::ScorePlayer(const Score& score) : score_(&score), waves_(score.waves.data()), tick_(score.ticks.get()) {}

bool ScorePlayer::mix(platform::StereoWord* sums, int volume, std::array<int8_t*, 2> scratch) {
    sums_ = sums;
    volume_ = volume;
    scratch_ = scratch;
    platform::cw_clear_sums(sums);
    const std::span voices(voices_.data(), score_->voices);
    if (tick_group_ < groups_a_block) {
        while (tick_group_ < groups_a_block && tick_ != nullptr) play_tick();
        for (Voice& voice : voices) {
            if (voice.groups_done != 0) mix_part(voice, groups_a_block);
        }
    }
    tick_group_ -= groups_a_block;
    mix_whole_voices(voices.data() + voices.size());
    return tick_ != nullptr;
}

void ScorePlayer::play_tick() {
    const uint8_t* at = tick_;
    uint32_t changing = at[0] | at[1] << 8;
    if (changing == Score::end_of_ticks) {
        tick_ = score_->loop ? score_->loop.get() : nullptr;
        return;
    }
    at += 2;
    const Change* changes = score_->changes.data();
    for (Voice* voice = voices_.data(); changing != 0; changing >>= 1, ++voice) {
        if ((changing & 1) == 0) continue;
        uint32_t number = *at++;
        if (number >= Score::short_changes) number += (number - Score::short_changes) * 255 + *at++;
        apply(changes[number], *voice);
    }
    tick_group_ += *at++;
    tick_ = at;
}

inline void ScorePlayer::apply(const Change& change, Voice& voice) {
    if (change.is_glide()) {
        voice.step = change.bent(voice.step);
        voice.left += change.left;
        voice.right += change.right;
        return;
    }
    if (tick_group_ > voice.groups_done) mix_part(voice, tick_group_);
    voice.step = change.step;
    voice.left = change.left;
    voice.right = change.right;
    if (change.wave_or_bend == Change::same_wave) return;
    voice.wave = change.wave_or_bend;
    voice.at = waves_[voice.wave].start.get();
    voice.end = waves_[voice.wave].end.get();
    voice.fraction = 0x8000;  // so that the nearest sample is taken
}

inline platform::SampleCursor ScorePlayer::advance(Voice& voice, int samples) const {
    const platform::StereoWord gains = (voice.left | voice.right << 16) * volume_ + 0x0080'0080;
    const platform::SampleCursor cursor{voice.at, voice.fraction, voice.step, gains >> 8 & 0x00FF'00FF};
    const uint32_t distance = cursor.fraction + cursor.step * samples;
    const int8_t* at = cursor.at + (distance >> 16);
    if (at >= voice.end) {
        const uint32_t loop = waves_[voice.wave].loop;
        at = loop != 0 ? at - loop : nullptr;
    }
    voice.fraction = static_cast<uint16_t>(distance);
    voice.at = at;
    return cursor;
}

[[gnu::noinline]] void ScorePlayer::mix_part(Voice& voice, int last_group) {
    const int first_group = std::exchange(voice.groups_done, static_cast<uint8_t>(last_group));
    if (voice.at == nullptr) return;
    const platform::SampleCursor cursor = advance(voice, (last_group - first_group) * platform::sound_group);
    if (cursor.gains == 0) return;
    platform::cw_mix_one(sums_ + first_group * platform::sound_group, &cursor, last_group - first_group);
}

// Voices that are slower than the mixer go two at a time, which takes three fifths as long.
void ScorePlayer::mix_whole_voices(const Voice* end) {
    std::array<platform::SampleCursor, 2> cursors;
    int waiting = 0;
    for (Voice* voice = voices_.data(); voice != end; ++voice) {
        if (std::exchange(voice->groups_done, 0) != 0 || voice->at == nullptr) continue;
        platform::SampleCursor& cursor = cursors[waiting] = advance(*voice, platform::sound_block);
        if (cursor.gains == 0) continue;
        if (cursor.step > 0xFFFF) {
            platform::cw_mix_one(sums_, &cursor, groups_a_block);
            continue;
        }
        cursor.at = platform::stage_samples(cursor.at, cursor.step, scratch_[waiting]);
        waiting ^= 1;
        if (waiting == 0) platform::cw_mix_two(sums_, cursors.data());
    }
    if (waiting != 0) platform::cw_mix_one(sums_, cursors.data(), groups_a_block);
}

}  // namespace cw::audio
