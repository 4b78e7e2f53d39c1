// MOD, XM, S3M and IT files. libxmp plays them, and what each channel does is written down.
#pragma once

#include <cstdint>
#include <string_view>

#include "tool/import/audio/waveform.hpp"

namespace cw::tool::audio {

struct ModuleSample {
    Samples samples;
    std::optional<size_t> loop_start;  // a loop goes forwards, and to the end
};

// One channel for the length of one tick.
struct Note {
    static constexpr int32_t goes_on = -1;

    bool is_heard() const { return left > 0 || right > 0; }

    int32_t sample = -1;
    int32_t start = goes_on;  // or where in the sample it starts now
    float rate = 0;           // of the sample, in Hz
    float left = 0;           // 1 leaves the sample as it is
    float right = 0;
};

struct Tick {
    double seconds = 0;
    std::vector<Note> channels;  // those that are ever heard
};

struct Performance {
    std::vector<ModuleSample> samples;
    std::vector<Tick> ticks;
    // What follows the last tick. Notes that ring on over the module's jump have ended by then.
    std::optional<size_t> loop_tick;
    size_t ticks_played_twice = 0;  // to that end
    float peak = 0;                 // of all notes together
    // If it is not empty, the ticks do not tell the whole truth: "it uses filters".
    std::string beyond_voices;
};

enum class Repeat : bool { once, for_ever };

// Both throw Fault.
Performance perform_module(std::string_view bytes, Repeat repeat, size_t most_channels);
Waveform render_module(std::string_view bytes, Repeat repeat);

}  // namespace cw::tool::audio
