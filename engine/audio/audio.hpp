#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/core/fixed.hpp"
#include "engine/format/assets.hpp"

namespace cw {

// One piece of music and four effects. What a tick asks for starts at its commit(), together with its picture.
// A game has one, which starts as all zeros and is fastest in IWRAM.
class Audio {
public:
    static constexpr int usual_fade_frames = 15;

    // What is playing fades out, and then this starts. The music that is playing already just goes on.
    void play_music(MusicId id, Caller caller = {}) {
        play_music(id, mixer_.has_music() ? usual_fade_frames : 0, caller);
    }
    // With nothing to fade out, it fades in for that long.
    void play_music(MusicId id, int fade_frames, Caller caller = {}) {
        music_id_ = id;
        play_music(id == MusicId::none ? nullptr : &asset(id, caller), fade_frames);
    }
    void stop_music(int fade_frames = usual_fade_frames) { play_music(nullptr, fade_frames); }
    // What was last asked for; none once it has been stopped, or has ended.
    MusicId music() const { return music_ != nullptr ? music_id_ : MusicId::none; }

    // With four sounding, it takes the place of the one of lowest priority that is nearest its end.
    // False if all four have a higher priority than its own.
    bool play(EffectId id, Caller caller = {}) { return id != EffectId::none && play(asset(id, caller)); }
    void stop(EffectId id, Caller caller = {}) { stop(asset(id, caller)); }
    bool is_playing(EffectId id, Caller caller = {}) const { return is_playing(asset(id, caller)); }

    // From 0 to 1, which they start at.
    void set_music_volume(Fixed volume);
    void set_effect_volume(Fixed volume);
    Fixed music_volume() const { return 1 - music_damping_; }
    Fixed effect_volume() const { return 1 - effect_damping_; }

    // The samples that were mixed last, for a game that draws them. They stay for a frame.
    std::span<const int8_t> left_output() { return mixer_.left.block(mixer_.last_turn); }
    std::span<const int8_t> right_output() { return mixer_.right.block(mixer_.last_turn); }

    void commit() {
        if (is_awake_) update_mixer();
    }

    // For `cartwright run`, which carries it through a reload.
    const void* playing_music() const { return mixer_.playing_music(); }

    // For records that are not in the game's cartridge.
    void play_music(const format::Music* music, int fade_frames);
    bool play(const format::Effect& effect);
    void stop(const format::Effect& effect);
    bool is_playing(const format::Effect& effect) const;

private:
    struct Slot {
        const format::Effect* effect = nullptr;
        int blocks_left = 0;
    };

    void update_mixer();
    void hand_over();
    void note_change(uint8_t what);

    static constexpr uint8_t music_changed = 1 << audio::most_effects;  // the bits below it are for the slots
    static constexpr uint8_t volume_changed = music_changed << 1;

    bool is_awake_ = false;
    bool has_effects_ = false;
    uint8_t changes_ = 0;
    MusicId music_id_{};
    const format::Music* music_ = nullptr;
    int fade_frames_ = 0;
    Fixed music_damping_;
    Fixed effect_damping_;
    std::array<Slot, audio::most_effects> slots_;
    audio::Mixer mixer_;
};

}  // namespace cw
