// Music and effects, ready to be mixed. All times are in the mixer's samples, groups, packets and blocks.
#pragma once

#include <cstdint>

#include "engine/format/ref.hpp"

namespace cw::format {

inline constexpr int most_voices = 12;

// Where a note starts in a sample. The samples go on past `end`, with the loop or with silence, for as far as any note
// of the score gets in a block, and a loop is at least that long: the mixer checks for the end once a block.
struct Wave {
    Ref<int8_t> start;
    Ref<int8_t> end;
    uint32_t loop;  // how far back to go from the end, or 0 to stop there
};

// What happens to a voice at a tick. A setting happens at its very group. A glide, which has no step, holds for the
// whole block that it falls in, and is the same record wherever a note swells or bends alike.
struct Change {
    static constexpr int16_t same_wave = -1;
    static constexpr int bend_bits = 11;

    constexpr bool is_glide() const { return step == 0; }
    constexpr uint32_t bent(uint32_t old_step) const {
        return old_step + (static_cast<int32_t>(old_step) * wave_or_bend >> bend_bits);
    }

    uint32_t step;         // through the wave for each sample, in 65,536ths
    int16_t wave_or_bend;  // a wave to start; in a glide, by how many 2,048ths the step grows
    uint8_t left;          // gains; in a glide they are added, and wrap
    uint8_t right;
};

// A module as it was played at build time. Each tick is:
//   two bytes, low first, with a bit for each voice that changes; or `end_of_ticks`, and nothing more
//   for each of those voices the number of its Change: a byte, or two from `short_changes` on
//   a byte with the groups until the next tick
struct Score {
    static constexpr uint32_t end_of_ticks = 0x8000;
    static constexpr uint32_t short_changes = 192;
    static constexpr uint32_t most_changes = short_changes + (256 - short_changes) * 256;

    uint32_t voices;
    Array<Wave> waves;
    Array<Change> changes;
    Ref<uint8_t> ticks;
    Ref<uint8_t> loop;  // the tick that follows the last, if one does
};

// engine/platform/mixing.hpp describes a packet. Both sides of a mono recording point at the same data.
struct Recording {
    struct Side {
        Ref<uint16_t> headers;
        Ref<uint32_t> codes;
    };

    uint32_t packets;
    uint32_t loop;  // the packet that follows the last, or `packets`
    Side left;
    Side right;
};

// It has one of the two.
struct Music {
    Ref<Score> score;
    Ref<Recording> recording;
};

struct Effect {
    Array<uint8_t> samples;  // unsigned, in whole blocks
    uint32_t priority;
};

// One file of audio/, as what it is used for.
struct Sound {
    Ref<Music> music;
    Ref<Effect> effect;
    uint32_t music_bytes;  // from `music` on; all that it points at lies within them
};

}  // namespace cw::format
