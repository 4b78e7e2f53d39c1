#pragma once

#include <array>
#include <variant>

#include "engine/audio/recording_player.hpp"
#include "engine/audio/score_player.hpp"

namespace cw::audio {

inline constexpr int most_effects = 4;
inline constexpr int full_volume = 256;

// Makes one block of sound each frame. That happens in an interrupt, so anyone else who changes it holds a SoundLock.
class Mixer : public platform::SoundOutput {
public:
    struct EffectVoice {
        const uint8_t* at = nullptr;
        int blocks_left = 0;
    };

    // Starts the hardware, unless it is running.
    void wake();
    // Stops it, if all that there was to hear has been played. True if it is stopped.
    bool sleep_if_silent();

    // What is playing fades out over that many frames, and then `music`, if there is any, starts.
    // With nothing to fade out, it fades in instead.
    void change_music(const format::Music* music, int fade_frames);
    bool has_music() const { return music_ != nullptr || next_music_ != nullptr; }
    // On the GBA, a format::PlayingMusic.
    const void* playing_music() const { return static_cast<const void*>(&music_); }

    std::array<EffectVoice, most_effects> effects;
    // What is taken off full volume.
    int16_t music_damping = 0;
    int16_t effect_damping = 0;
    uint8_t last_turn = 0;

private:
    static constexpr int32_t full_level = 1 << 22;

    void mix(int turn);
    void start_music(const format::Music* music);
    void fade();
    void mix_effects();

    uint8_t silent_blocks_ = 0;
    const format::Music* music_ = nullptr;
    const format::Music* next_music_ = nullptr;
    int32_t level_ = 0;  // of the fade
    int32_t level_step_ = 0;
    std::variant<RecordingPlayer, ScorePlayer> player_;
    std::array<platform::StereoWord, platform::sound_block> sums_{};
};

}  // namespace cw::audio
