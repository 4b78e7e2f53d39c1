#pragma once

#include "engine/format/audio.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/project/sounds.hpp"

namespace cw::tool::audio {

struct ConvertedSound {
    Baked<format::Sound> record;
    std::string summary;  // what it has become, for the author
};

// It depends on nothing but the file's bytes, its settings and its uses. Throws Fault.
ConvertedSound convert(const SoundFile& sound);

}  // namespace cw::tool::audio
