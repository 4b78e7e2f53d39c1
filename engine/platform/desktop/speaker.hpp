#pragma once

#include <cstdint>
#include <span>

#include "engine/platform/desktop/sound.hpp"

namespace cw::platform::desktop {

// The computer's sound output. Make it after the Window, whose end closes SDL. With no sound device it says so once,
// and the game goes on in silence.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    // One frame's samples, at any rate. The device is opened when the first of them is not silence.
    void play(std::span<const StereoSample> frame);

private:
    void open();

    bool was_opened_ = false;
    uint32_t device_ = 0;
};

}  // namespace cw::platform::desktop
