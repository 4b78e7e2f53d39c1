#include "tool/import/audio/waveform.hpp"

#include <soxr.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "engine/platform/desktop/shared_library.hpp"

namespace cw::tool::audio {
namespace {

struct Soxr {
    platform::desktop::SharedLibrary library{"libsoxr.so.0", "libsoxr0"};
    CW_IMPORT(soxr_create);
    CW_IMPORT(soxr_delete);
    CW_IMPORT(soxr_process);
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
    soxr_error_t error = nullptr;
    const std::unique_ptr<struct soxr, void (*)(soxr_t)> resampler(
        soxr.soxr_create(1, ratio, 1, &error, nullptr, &quality, nullptr), soxr.soxr_delete);
    // In pieces, since it keeps a copy of all that it is given. An empty one at the end brings out the rest.
    constexpr size_t piece = 1 << 16;
    for (size_t read = 0, written = 0, given = piece; given > 0 && error == nullptr; read += given) {
        given = std::min(piece, samples.size() - read);
        size_t made = 0;
        error = soxr.soxr_process(resampler.get(), given > 0 ? &samples[read] : nullptr, given, nullptr,
                                  result.data() + written, result.size() - written, &made);
        written += made;
    }
    if (error != nullptr) throw Fault(std::string("cannot change the sample rate: ") + error);
    return result;
}

float peak_of(const Samples& samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace cw::tool::audio
