#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace cw::tool::audio {

// What is wrong with a sound's file or its settings.
struct Fault : std::runtime_error {
    explicit Fault(const std::string& message, std::string likely_fix = {})
        : std::runtime_error(message), fix(std::move(likely_fix)) {}

    std::string fix;
};

inline constexpr int longest_minutes = 20;

// Full scale is 1.
using Samples = std::vector<float>;

struct Waveform {
    size_t size() const { return sides.front().size(); }
    double seconds() const { return static_cast<double>(size()) / rate; }

    double rate = 0;
    std::vector<Samples> sides;  // one, or left and right
    // As the file marks them.
    std::optional<size_t> loop_start;
    std::optional<size_t> loop_end;
};

// Makes it `size` long: by going round the loop, which reaches to its end, or else with silence.
void extend(Samples& samples, std::optional<size_t> loop_start, size_t size);

// Gives `ratio` samples for each one, with no delay.
Samples resample(const Samples& samples, double ratio);

float peak_of(const Samples& samples);

}  // namespace cw::tool::audio
