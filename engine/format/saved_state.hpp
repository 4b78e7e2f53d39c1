// What a story game keeps in a save, and under which keys. docs/saves.md describes the record.
#pragma once

#include <cstdint>

#include "engine/format/ref.hpp"

namespace cw::format {

// Who holds a saved value while the game runs. Each numbers its values as it likes.
enum class SavedPartId : uint8_t { scripts, items, party, game, count };

}  // namespace cw::format
