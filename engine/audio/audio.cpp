#include "engine/audio/audio.hpp"

#include <algorithm>
#include <utility>

namespace cw {
namespace {

Fixed damping_for(Fixed volume) { return 1 - std::clamp<Fixed>(volume, 0, 1); }

}  // namespace

void Audio::play_music(const format::Music* music, int fade_frames) {
    if (std::exchange(music_, music) == music) return;
    fade_frames_ = fade_frames;
    note_change(music_changed);
}

bool Audio::play(const format::Effect& effect) {
    const auto worth = [](const Slot& slot) {
        return std::pair(slot.effect != nullptr ? slot.effect->priority + 1 : 0, slot.blocks_left);
    };
    Slot* least = slots_.data();
    for (Slot& slot : slots_) {
        // Twice in one tick would only be twice as loud.
        if (slot.effect == &effect && (changes_ >> (&slot - slots_.data()) & 1) != 0) return true;
        if (worth(slot) < worth(*least)) least = &slot;
    }
    if (least->effect != nullptr && least->effect->priority > effect.priority) return false;
    *least = {&effect, static_cast<int>(effect.samples.size() / platform::sound_block)};
    has_effects_ = true;
    note_change(static_cast<uint8_t>(1 << (least - slots_.data())));
    return true;
}

void Audio::stop(const format::Effect& effect) {
    for (Slot& slot : slots_) {
        if (slot.effect != &effect) continue;
        slot = {};
        note_change(static_cast<uint8_t>(1 << (&slot - slots_.data())));
    }
}

bool Audio::is_playing(const format::Effect& effect) const {
    return std::ranges::count(slots_, &effect, &Slot::effect) > 0;
}

void Audio::set_music_volume(Fixed volume) {
    music_damping_ = damping_for(volume);
    changes_ |= volume_changed;
}

void Audio::set_effect_volume(Fixed volume) {
    effect_damping_ = damping_for(volume);
    changes_ |= volume_changed;
}

void Audio::note_change(uint8_t what) {
    changes_ |= what;
    is_awake_ = true;
}

void Audio::update_mixer() {
    if (changes_ != 0) hand_over();
    if (has_effects_) {
        has_effects_ = false;
        for (size_t index = 0; index < slots_.size(); ++index) {
            slots_[index].blocks_left = mixer_.effects[index].blocks_left;
            if (slots_[index].blocks_left == 0) slots_[index].effect = nullptr;
            has_effects_ |= slots_[index].effect != nullptr;
        }
    }
    if (mixer_.has_music()) return;
    music_ = nullptr;
    is_awake_ = !mixer_.sleep_if_silent();
}

[[gnu::noinline]] void Audio::hand_over() {
    {
        const platform::SoundLock lock;
        if ((changes_ & music_changed) != 0) mixer_.change_music(music_, fade_frames_);
        for (size_t index = 0; index < slots_.size(); ++index) {
            if ((changes_ >> index & 1) == 0) continue;
            const Slot& slot = slots_[index];
            mixer_.effects[index] = {slot.effect != nullptr ? slot.effect->samples.data() : nullptr, slot.blocks_left};
        }
        mixer_.music_damping = static_cast<int16_t>((music_damping_ * audio::full_volume).round());
        mixer_.effect_damping = static_cast<int16_t>((effect_damping_ * audio::full_volume).round());
    }
    changes_ = 0;
    mixer_.wake();
}

}  // namespace cw
