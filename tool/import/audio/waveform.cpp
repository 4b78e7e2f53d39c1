#include "tool/import/audio/waveform.hpp"

#include <soxr.h>

#include <algorithm>
#include <cmath>

#include "engine/platform/desktop/shared_library.hpp"

namespace cw::tool::audio {
namespace {

struct Soxr {
    platform::desktop::SharedLibrary library{"libsoxr.so.0", "libsoxr0"};
    CW_IMPORT(soxr_oneshot);
    CW_IMPORT(soxr_quality_spec);
};

}  // namespace

void extend(Samples& samples, std::optional<size_t> loop_start, size_t size) {
    const size_t old_size = samples.size();
    samples.resize(size);
    if (!loop_start) return;
    for (size_t at = old_size; at < size; ++at) samples[at] = samples[at - (old_size - *loop_start)];
}

Samples resample(const Samples& samples, double ratio) {
    static const Soxr soxr;
    Samples result(static_cast<size_t>(std::ceil(static_cast<double>(samples.size()) * ratio)));
    // In double precision, so that the processor's kind does not show in eight bits.
    const soxr_quality_spec_t quality = soxr.soxr_quality_spec(SOXR_HQ, SOXR_DOUBLE_PRECISION);
    const soxr_error_t error = soxr.soxr_oneshot(1, ratio, 1, samples.data(), samples.size(), nullptr, result.data(),
                                                 result.size(), nullptr, nullptr, &quality, nullptr);
    if (error != nullptr) throw Fault(std::string("cannot change the sample rate: ") + error);
    return result;
}

float peak_of(const Samples& samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace cw::tool::audio
