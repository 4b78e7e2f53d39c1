#pragma once

#include <cstdint>
#include <string>

#include "engine/format/saved_state.hpp"
#include "tool/support/source.hpp"

namespace cw::tool {

// One whole number that a story::SavedPart keeps in saves.
struct SavedName {
    // "item:potion", "member:ada:level". Saves know the value by this alone. A declared rename of "member:ada" also
    // holds for every name that goes on from it with a colon.
    std::string name;
    format::SavedPartId part{};
    uint32_t index = 0;
    Place place;  // where the author declared it
};

}  // namespace cw::tool
