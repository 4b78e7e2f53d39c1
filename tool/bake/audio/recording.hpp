#pragma once

#include "engine/format/audio.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/import/audio/waveform.hpp"

namespace cw::tool::audio {

// It loops from `loop_start` to its end, if it has one.
const format::Recording& write_recording(Waveform sound, RecordWriter& writer);

// Eight bits a sample, at the mixer's rate, with no silence at the end. The sound must be mono.
void write_effect_samples(const Waveform& sound, format::Effect& effect, RecordWriter& writer);

}  // namespace cw::tool::audio
