#pragma once

#include <map>

#include "engine/format/audio.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/import/audio/module.hpp"

namespace cw::tool::audio {

// A module's samples, fitted to the notes that are played on them.
class Instruments {
public:
    static constexpr size_t most_waves = INT16_MAX;

    // Notes are `volume` times as loud as the performance says.
    Instruments(const Performance& performance, double volume);

    // A note as a setting. One that is never heard has no step.
    format::Change setting_for(const Note& note);

    size_t wave_count() const { return waves_.size(); }
    // Gives the bytes that the samples take.
    size_t write(format::Score& score, RecordWriter& writer) const;

private:
    struct Instrument {
        float lowest_rate = 0;
        float highest_rate = 0;
        float loudest = 0;

        double stretch = 1;  // samples of ours for each of the module's
        double gain = 0;     // for a note at 1
        std::vector<int8_t> samples;
        size_t end = 0;
        size_t loop = 0;
    };

    static void fit(const ModuleSample& sample, double volume, Instrument& instrument);

    std::vector<Instrument> instruments_;
    std::map<std::pair<int32_t, int32_t>, int16_t> waves_;  // by sample and start
};

}  // namespace cw::tool::audio
