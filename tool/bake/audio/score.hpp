#pragma once

#include "engine/format/audio.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/import/audio/module.hpp"

namespace cw::tool::audio {

struct WrittenScore {
    const format::Score* score;
    size_t sample_bytes;
};

// Notes are `volume` times as loud as the performance says. With more different notes than a score can number it
// writes nothing.
std::optional<WrittenScore> write_score(const Performance& performance, double volume, RecordWriter& writer);

}  // namespace cw::tool::audio
