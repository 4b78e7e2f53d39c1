// The mixer's inner loops. desktop/mixing.cpp is their definition, and gba/mixing.S gives the same bits.
#pragma once

#include <cstdint>

#include "engine/platform/placement.hpp"
#include "engine/platform/sound.hpp"

namespace cw::platform {

// Two numbers in a word, the left speaker's in the low half, so that one multiplication serves both.
using StereoWord = uint32_t;

// A sample times this gain comes out unchanged. Sums may reach four times full scale.
inline constexpr int unit_gain = 64;
// What a sum starts from. It makes those that need no clipping the ones with two clear top bits, and rounds them.
inline constexpr uint32_t silent_sum = 128 * unit_gain + unit_gain / 2;

inline constexpr int sound_group = 8;    // samples; the loops work in whole groups
inline constexpr int sound_packet = 88;  // samples of a recording that share one scale

// Sample `i` of a cursor is at[(fraction + i * step) >> 16].
struct SampleCursor {
    const int8_t* at;
    uint32_t fraction;
    uint32_t step;
    StereoWord gains;
};

// A recording is a 4-bit code a sample, the first in a word's top bits, which drives a filter:
//   slope = code * scale, plus three quarters of the last slope in a smooth packet
//   level = fifteen sixteenths of the last level, plus the slope
// The top half of `level` is the sample times its gain.
struct DecoderState {
    int32_t slope = 0;
    int32_t level = 0;

    constexpr DecoderState next(int code, int32_t scale, bool is_smooth) const {
        const int32_t new_slope = code * scale + (is_smooth ? slope - (slope >> 2) : 0);
        return {new_slope, level - (level >> 4) + new_slope};
    }
};

// A packet's header is its scale, but for the lowest bit, which is set if it is smooth.
inline constexpr int32_t full_decoder_volume = 4096;
constexpr int32_t packet_scale(uint16_t header, int32_t volume) { return (header >> 1) * volume; }

struct Decoder {
    DecoderState state;
    const uint16_t* headers = nullptr;
    const uint32_t* codes = nullptr;
};

// Unless they take a count, these do one block.
extern "C" {
void cw_clear_sums(StereoWord* sums);
CW_KERNEL void cw_mix_one(StereoWord* sums, const SampleCursor* cursor, int groups);
// Both steps are below one. It is made for samples that stage_samples has brought near.
CW_KERNEL void cw_mix_two(StereoWord* sums, const SampleCursor* cursors);
// Adds unsigned samples at the mixer's rate. A null ends the list, which has one to four before it.
CW_KERNEL void cw_mix_effects(StereoWord* sums, const uint8_t* const* effects, StereoWord gains, int count);
// Writes to every second halfword.
CW_KERNEL void cw_decode_packets(void* half_sums, Decoder* decoder, int32_t volume, int packets);
// Clips the sums and splits them.
CW_KERNEL void cw_write_block(StereoWord* sums, int8_t* left, int8_t* right);
}

// Copies what a cursor with a step below one will read in a block, since a byte of ROM takes twice as long as one of
// IWRAM. The scratch is a SoundRing's.
inline const int8_t* stage_samples(const int8_t* at, [[maybe_unused]] uint32_t step, [[maybe_unused]] int8_t* scratch) {
#ifdef CW_GBA
    const uintptr_t skew = reinterpret_cast<uintptr_t>(at) & 3;
    volatile uint32_t* dma3 = reinterpret_cast<uint32_t*>(0x0400'00D4);
    dma3[0] = reinterpret_cast<uintptr_t>(at) - skew;
    dma3[1] = reinterpret_cast<uintptr_t>(scratch);
    dma3[2] = 0x8400'0002 + (step * (sound_block / 8) >> 15);
    return scratch + skew;
#else
    return at;
#endif
}

}  // namespace cw::platform
