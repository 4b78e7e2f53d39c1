#pragma once

#include "engine/format/audio.hpp"
#include "engine/platform/mixing.hpp"

namespace cw::audio {

// Decodes a recording.
class RecordingPlayer {
public:
    void start(const format::Recording& recording) {
        recording_ = &recording;
        packet_ = 0;
        left_ = right_ = {};
    }

    // Writes the next block's sums, at a volume in 256ths. False if that was the last.
    bool mix(platform::StereoWord* sums, int volume);

private:
    const format::Recording* recording_ = nullptr;
    uint32_t packet_ = 0;
    platform::DecoderState left_;
    platform::DecoderState right_;
};

}  // namespace cw::audio
