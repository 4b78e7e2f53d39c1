// How far the mixer has got in its music, as that lies in a GBA's memory. The tool moves it from one release of a
// running game to the next, so it names the addresses in the cartridge, and little else. The classes are in
// engine/audio.
#pragma once

#include <array>
#include <cstdint>

#include "engine/format/audio.hpp"

namespace cw::format {

enum class RomAddress : uint32_t { null };

struct PlayingScore {
    struct Voice {
        RomAddress at;
        RomAddress end;
        std::array<uint32_t, 3> settings;
    };

    RomAddress score;
    RomAddress waves;
    RomAddress tick;
    std::array<uint32_t, 5> of_this_block;
    std::array<Voice, most_voices> voices;
};

struct PlayingRecording {
    struct Side {
        std::array<uint32_t, 2> filter;
        RomAddress headers;
        RomAddress codes;
    };

    RomAddress recording;
    int32_t packets_left;
    std::array<Side, 2> sides;
};

struct PlayingMusic {
    RomAddress music;
    RomAddress next_music;
    int32_t level;
    int32_t level_step;  // below 0 while `music` gives way to the next
    union {
        PlayingScore score;
        PlayingRecording recording;
    };
    uint32_t which_player;
};

}  // namespace cw::format
