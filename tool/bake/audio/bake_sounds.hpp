#pragma once

#include "engine/format/cartridge.hpp"
#include "tool/bake/audio/cache.hpp"

namespace cw::tool {

// Converts every sound, or takes it from the cache, and notes in its SoundFile what it has become.
// Gives a line about each, for the report.
std::string bake_sounds(Sounds& sounds, format::Cartridge& cartridge, RecordWriter& writer, Diagnostics& diagnostics,
                        const audio::Cache& cache = {});

}  // namespace cw::tool
