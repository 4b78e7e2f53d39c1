#pragma once

#include "engine/format/audio.hpp"
#include "engine/platform/mixing.hpp"

namespace cw::audio {

// Decodes a recording.
class RecordingPlayer {
public:
    RecordingPlayer() = default;
    explicit RecordingPlayer(const format::Recording& recording) : recording_(&recording) { seek(0); }

    // Writes the next block's sums, at a volume in 256ths. False if that was the last.
    bool mix(platform::StereoWord* sums, int volume);

private:
    void seek(uint32_t packet);

    const format::Recording* recording_ = nullptr;
    int packets_left_ = 0;
    platform::Decoder left_;
    platform::Decoder right_;
};

}  // namespace cw::audio
