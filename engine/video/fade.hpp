#pragma once

#include <cstdint>

namespace cw {

// Darkens or whitens the picture over time.
class Fade {
public:
    enum class Colour : uint8_t { black, white };
    enum class Text : bool { fades, stays };

    // With 0 frames the change is made at once. Asking again for the fade that is under way does not start it anew.
    void out(int frames, Colour colour = Colour::black, Text text = Text::fades);
    void in(int frames) { head_for(0, frames); }

    bool is_changing() const { return frames_left_ > 0; }
    // Out, or on its way there.
    bool is_out() const { return goal_ != 0; }

    // Takes the fade one frame on, and shows it. Call it in VBlank.
    void commit() {
        if (is_pending_) advance();
    }

private:
    void head_for(int goal, int frames);
    void advance();

    bool is_pending_ = false;
    Colour colour_ = Colour::black;
    Text text_ = Text::fades;
    int level_ = 0;  // the hardware's 0 to 16, with 16 more bits
    int goal_ = 0;
    int step_ = 0;
    int frames_ = 0;  // that were asked for
    int frames_left_ = 0;
};

}  // namespace cw
