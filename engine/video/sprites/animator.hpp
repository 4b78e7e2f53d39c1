#pragma once

#include <cstdint>

#include "engine/format/ids.hpp"
#include "engine/video/sprites/sprite.hpp"

namespace cw {

// Plays an animation on the entity's Sprite, which it gives the animation's sheet.
class Animator {
public:
    enum class Repeat : uint8_t { always, once };

    Animator() = default;  // plays nothing
    explicit Animator(AnimationId animation, Repeat repeat = Repeat::always, Caller caller = {});

    AnimationId animation() const { return animation_; }
    // An animation that plays once has finished when its last frame's time is up. That frame stays.
    bool finished() const { return finished_; }

    // Starts an animation, unless it is the one that is playing.
    void play(AnimationId animation, Repeat repeat = Repeat::always, Caller caller = {}) {
        if (animation != animation_ || finished_) *this = Animator(animation, repeat, caller);
    }

    // Goes on at the same point of another animation, as a walk does when it turns, and shows it at once.
    void switch_to(AnimationId animation, Sprite& sprite, Caller caller = {});

    // An animation that has yet to start still shows its first frame.
    void set_paused(bool paused) {
        if (step_ >= before_a_paused_start) {
            step_ = paused ? before_a_paused_start : before_the_start;
        } else if (paused != (ticks_left_ < 0)) {
            ticks_left_ = static_cast<int16_t>(-ticks_left_);
        }
    }

    void tick(Sprite& sprite) {
        if (ticks_left_ > 0 && --ticks_left_ == 0) advance(sprite);
    }

private:
    static constexpr uint16_t before_the_start = UINT16_MAX;
    static constexpr uint16_t before_a_paused_start = before_the_start - 1;

    void advance(Sprite& sprite);

    AnimationId animation_ = AnimationId::none;
    uint16_t step_ = before_the_start;
    int16_t ticks_left_ = 0;  // 0 rests for good, and below that it is paused
    Repeat repeat_ = Repeat::always;
    bool finished_ = false;
};

}  // namespace cw
