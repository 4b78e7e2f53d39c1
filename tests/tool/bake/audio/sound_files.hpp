// Small sound files of every format, made in code.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cw::test {

// A side's level at a time in seconds.
using Signal = std::function<double(double seconds, int side)>;

double tone(double hertz, double seconds);

struct SampledFile {
    Signal signal;
    double seconds = 1;
    int format = 0;  // libsndfile's; 16-bit WAV if there is none
    int rate = 22'050;
    int channels = 1;
    std::optional<std::pair<unsigned, unsigned>> loop;  // for WAV's `smpl`

    std::string bytes() const;
};

// Gives a FLAC file these Vorbis comments.
std::string with_comments(const std::string& flac, const std::vector<std::string>& comments);

// One pattern of 16 rows for each order, at speed 6 and 125 BPM, on one sample with a wave every 32 bytes.
struct Song {
    enum class Effect { none, jump, pattern_break, vibrato, volume_slide, slide_up, offset, filter, random_vibrato };
    struct Cell {
        int note = -1;  // in semitones above the sample's own pitch
        Effect effect = Effect::none;
        int amount = 0;
    };
    static constexpr int rows = 16;
    static constexpr double row_seconds = 0.12;

    int channels = 4;
    int orders = 1;
    bool sample_loops = true;
    bool ping_pong = false;                     // XM and IT
    std::map<std::pair<int, int>, Cell> cells;  // by row of the whole song, and channel

    // `extension` is mod, xm, s3m or it.
    std::string bytes(const std::string& extension) const;
};

}  // namespace cw::test
