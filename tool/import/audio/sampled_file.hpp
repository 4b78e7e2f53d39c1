#pragma once

#include <string_view>

#include "tool/import/audio/waveform.hpp"

namespace cw::tool::audio {

// Decodes WAV, Ogg, FLAC or MP3. More than two channels, or two that are the same, become one. Throws Fault.
Waveform read_sampled_file(std::string_view bytes);

}  // namespace cw::tool::audio
