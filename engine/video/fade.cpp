#include "engine/video/fade.hpp"

#include "engine/video/layout.hpp"

namespace cw {

void Fade::out(int frames, Colour colour, Text text) {
    colour_ = colour;
    text_ = text;
    head_for(16 << 16, frames);
}

void Fade::head_for(int goal, int frames) {
    if (is_changing() && goal == goal_ && frames == frames_) return;
    goal_ = goal;
    frames_ = frames;
    frames_left_ = frames > 0 && level_ != goal ? frames : 0;
    if (frames_left_ == 0) level_ = goal;
    step_ = frames_left_ > 0 ? (goal - level_) / frames : 0;
    is_pending_ = true;
}

void Fade::advance() {
    constexpr int all_layers = 0x3F;
    constexpr int brighten = 2 << 6;
    constexpr int darken = 3 << 6;

    if (frames_left_ > 0) level_ = --frames_left_ == 0 ? goal_ : level_ + step_;
    is_pending_ = frames_left_ > 0;
    const int layers = text_ == Text::stays ? all_layers & ~(1 << video::panel_background) : all_layers;
    platform::VideoRegisters& registers = platform::video_registers();
    registers.blend_control =
        static_cast<uint16_t>(level_ == 0 ? 0 : layers | (colour_ == Colour::white ? brighten : darken));
    registers.blend_brightness = static_cast<uint16_t>(level_ >> 16);
}

}  // namespace cw
