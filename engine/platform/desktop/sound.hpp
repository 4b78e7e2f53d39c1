#pragma once

#include <cstdint>
#include <vector>

namespace cw::platform::desktop {

struct StereoSample {
    int8_t left = 0;
    int8_t right = 0;

    friend bool operator==(StereoSample, StereoSample) = default;
};

// Has the game mix the next frame's block, at sound_rate. It is silence while the sound is stopped.
std::vector<StereoSample> next_sound_block();

}  // namespace cw::platform::desktop
