#include "tool/bake/audio/instruments.hpp"

#include <algorithm>
#include <cmath>

#include "engine/platform/mixing.hpp"

namespace cw::tool::audio {
namespace {

constexpr double fastest_step = 32;
constexpr double fastest_paired_step = 65535 / 65536.0;

// A gain has few bits, and a sample that is played softly does not need all of its own.
constexpr double least_top_gain = 24;

// How far a block can get at this step, with what a bend may add and what is read ahead.
size_t block_reach(double step) {
    return static_cast<size_t>(std::min(step, fastest_step) * 1.01 * platform::sound_block) + 8;
}

}  // namespace

Instruments::Instruments(const Performance& performance, double volume) : instruments_(performance.samples.size()) {
    for (const Tick& tick : performance.ticks) {
        for (const Note& note : tick.channels) {
            if (!note.is_heard()) continue;
            Instrument& instrument = instruments_[note.sample];
            instrument.lowest_rate = instrument.loudest == 0 ? note.rate : std::min(instrument.lowest_rate, note.rate);
            instrument.highest_rate = std::max(instrument.highest_rate, note.rate);
            instrument.loudest = std::max({instrument.loudest, note.left, note.right});
        }
    }
    for (size_t index = 0; index < instruments_.size(); ++index) {
        if (instruments_[index].loudest > 0) fit(performance.samples[index], volume, instruments_[index]);
    }
}

void Instruments::fit(const ModuleSample& sample, double volume, Instrument& instrument) {
    Samples samples = sample.samples;
    std::optional<size_t> loop_start = sample.loop_start;
    const double top_step = instrument.highest_rate / platform::sound_rate;
    if (loop_start) {
        const size_t length = samples.size() - *loop_start;
        extend(samples, loop_start, *loop_start + (block_reach(top_step) / length + 1) * length);
    }

    // A sample that is no faster than the mixer is much cheaper to mix, so it is brought down to that where it loses
    // next to nothing, and where it has only one pitch, as a drum has, which then comes out exactly.
    const bool has_one_pitch = instrument.highest_rate < instrument.lowest_rate * 1.01;
    if (top_step > fastest_paired_step && (top_step < 1.25 || has_one_pitch || top_step > fastest_step)) {
        double stretch = (has_one_pitch || top_step < 1.25 ? fastest_paired_step : fastest_step) / top_step;
        if (loop_start) {
            constexpr size_t filter_reach = 128;
            const auto length = static_cast<double>(samples.size() - *loop_start);
            const auto new_length = static_cast<size_t>(length * stretch);
            stretch = static_cast<double>(new_length) / length;
            const size_t new_start = static_cast<size_t>(static_cast<double>(*loop_start) * stretch) + filter_reach;
            extend(samples, loop_start,
                   std::lround(static_cast<double>(new_start + new_length + filter_reach) / stretch));
            samples = resample(samples, stretch);
            samples.resize(new_start + new_length);
            loop_start = new_start;
        } else {
            samples = resample(samples, stretch);
        }
        instrument.stretch = stretch;
    }

    instrument.end = samples.size();
    instrument.loop = samples.size() - loop_start.value_or(samples.size());
    const size_t reach = block_reach(top_step * instrument.stretch);
    if (loop_start) {
        instrument.loop *= (reach - 1) / instrument.loop + 1;
        instrument.end = *loop_start + instrument.loop;
    }
    extend(samples, loop_start, instrument.end + reach);

    const double whole_gain = volume * platform::unit_gain;
    const double least_gain = whole_gain * peak_of(samples) * 128 / 127;  // with which the sample fills its eight bits
    instrument.gain = std::max(least_gain, least_top_gain / instrument.loudest);
    for (const float value : samples) {
        instrument.samples.push_back(static_cast<int8_t>(std::lround(value * 128 * whole_gain / instrument.gain)));
    }
}

format::Change Instruments::setting_for(const Note& note) {
    format::Change change{.wave_or_bend = format::Change::same_wave};
    if (note.sample < 0 || instruments_[note.sample].loudest == 0) return change;
    const Instrument& instrument = instruments_[note.sample];
    const double step = std::min(note.rate, instrument.highest_rate) * instrument.stretch / platform::sound_rate;
    const auto gain = [&](float share) {
        return static_cast<uint8_t>(std::min(std::lround(share * instrument.gain), 127L));
    };
    change.step = std::max(static_cast<uint32_t>(std::lround(step * 65536)), 1U);
    change.left = gain(note.left);
    change.right = gain(note.right);
    if (note.start != Note::goes_on) {
        change.wave_or_bend = waves_.try_emplace({note.sample, note.start}, waves_.size()).first->second;
    }
    return change;
}

size_t Instruments::write(format::Score& score, RecordWriter& writer) const {
    const size_t before = writer.size();
    std::vector<const int8_t*> data;
    data.reserve(instruments_.size());
    for (const Instrument& instrument : instruments_) data.push_back(writer.add_copy(instrument.samples).data());
    const size_t sample_bytes = writer.size() - before;

    const std::span<format::Wave> waves = writer.fill(score.waves, waves_.size());
    for (const auto& [place, number] : waves_) {
        const Instrument& instrument = instruments_[place.first];
        const auto start = std::min(static_cast<size_t>(place.second * instrument.stretch), instrument.end - 1);
        waves[number].start.point_at(data[place.first] + start);
        waves[number].end.point_at(data[place.first] + instrument.end);
        waves[number].loop = static_cast<uint32_t>(instrument.loop);
    }
    return sample_bytes;
}

}  // namespace cw::tool::audio
