#include "engine/video/sprites/animator.hpp"

#include "engine/format/assets.hpp"

namespace cw {
namespace {

void show_step(const format::Animation& animation, size_t step, Sprite& sprite) {
    if (sprite.sheet() != animation.sheet) sprite.set_sheet(animation.sheet);
    sprite.set_frame(animation.steps[step].frame);
}

}  // namespace

Animator::Animator(AnimationId animation, Repeat repeat, Caller caller)
    : animation_(animation), ticks_left_(1), repeat_(repeat) {
    asset(animation, caller);
}

void Animator::switch_to(AnimationId animation, Sprite& sprite, Caller caller) {
    const format::Animation& record = asset(animation, caller);
    animation_ = animation;
    if (step_ >= record.steps.size() || ticks_left_ == 0) {
        step_ = 0;
        ticks_left_ = record.steps[0].ticks;
        finished_ = false;
    }
    show_step(record, step_, sprite);
}

void Animator::advance(Sprite& sprite) {
    const format::Animation& animation = cartridge().animations[index_of(animation_)];
    const bool starts_paused = step_ == before_a_paused_start;
    const auto next = static_cast<uint16_t>(starts_paused ? 0 : step_ + 1);
    const bool is_over = next == animation.steps.size();
    if (is_over && repeat_ == Repeat::once) {
        finished_ = true;
        return;
    }
    step_ = is_over ? 0 : next;
    ticks_left_ = animation.steps[step_].ticks;
    finished_ = ticks_left_ == 0 && repeat_ == Repeat::once;
    if (starts_paused) set_paused(true);
    show_step(animation, step_, sprite);
}

}  // namespace cw
