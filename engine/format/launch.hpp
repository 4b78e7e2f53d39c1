// How the tool starts a story game somewhere else than at its beginning, and takes the state out of a running one.
// Both go by the record of a save, but neither touches a slot.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/format/ref.hpp"

namespace cw::format {

inline constexpr uint8_t no_own_slot = 0xFF;

// The tool appends one to a copy of the ROM. No ROM that it writes has any.
struct Launch {
    enum class Kind : uint8_t {
        new_game,  // as if picked on the title screen; it has no record
        arrive,    // as a save is loaded
        go_on,     // the same, but the map's `enter` node only sets the stage
    };

    Array<std::byte> record;  // of any size
    Kind kind;
    uint8_t own_slot;
    uint16_t unused;
};

// Part of the debug block. The tool sets `wanted` and the byte at `hold`, and from the next tick on the game gives its
// record, a piece at a time. That spoils the game, so the tool asks a copy.
struct Handover {
    enum class Wanted : uint8_t {
        nothing,  // again after the last piece
        this_game,
        new_game,  // as its `new_game` node leaves it
    };

    uint32_t music;  // the address of the PlayingMusic, which the tool reads and writes between frames
    uint32_t hold;
    uint32_t piece;       // its address
    uint32_t piece_size;  // the tool clears it for the next
    Wanted wanted;
    uint8_t own_slot;
};

}  // namespace cw::format
