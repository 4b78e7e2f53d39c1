#pragma once

#include <cstdint>

#include "engine/format/saved_state.hpp"

namespace cw::story {

// A part of the game whose state is saved. The tool gives each of its values a name, which is what a save holds, and an
// index, which is what the part sees. Saving and loading take some ticks, in which the game stands still.
class SavedPart {
public:
    // Back to how a new game starts. It comes before each load too: a value that the save lacks stays so.
    virtual void reset() = 0;

    virtual int32_t get(uint32_t index) const = 0;
    // In no particular order. The value may be from another release of the game, so expect any.
    virtual void set(uint32_t index, int32_t value) = 0;
    // After the last set(): the place to bring values that depend on each other into range.
    virtual void finish_loading() {}

protected:
    ~SavedPart() = default;
};

}  // namespace cw::story
