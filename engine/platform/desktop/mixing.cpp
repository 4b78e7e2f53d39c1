#include "engine/platform/mixing.hpp"

#include <algorithm>
#include <cstring>

namespace cw::platform {
namespace {

int8_t clip_half(uint32_t half) {
    const int sum = static_cast<int16_t>(half - 128 * unit_gain);
    return static_cast<int8_t>(std::clamp(sum >> 6, -128, 127));
}

}  // namespace

void cw_clear_sums(StereoWord* sums) { std::fill_n(sums, sound_block, silent_sum * 0x1'0001); }

void cw_mix_one(StereoWord* sums, const SampleCursor* cursor, int groups) {
    for (int index = 0; index < groups * sound_group; ++index) {
        sums[index] += cursor->at[(cursor->fraction + index * cursor->step) >> 16] * cursor->gains;
    }
}

void cw_mix_two(StereoWord* sums, const SampleCursor* cursors) {
    for (const SampleCursor& cursor : std::span(cursors, 2)) cw_mix_one(sums, &cursor, sound_block / sound_group);
}

void cw_mix_effects(StereoWord* sums, const uint8_t* const* effects, StereoWord gains, int count) {
    for (const uint8_t* effect : std::span(effects, count)) {
        for (int index = 0; index < sound_block; ++index) sums[index] += (effect[index] - 128) * gains;
    }
}

void cw_decode_packets(void* half_sums, Decoder* decoder, int32_t volume, int packets) {
    for (int index = 0; index < packets * sound_packet; ++index) {
        const uint16_t header = decoder->headers[index / sound_packet];
        const int code = static_cast<int32_t>(decoder->codes[index / 8] << index % 8 * 4) >> 28;
        decoder->state = decoder->state.next(code, packet_scale(header, volume), (header & 1) != 0);
        const auto half = static_cast<uint16_t>(silent_sum + (decoder->state.level >> 16));
        std::memcpy(static_cast<std::byte*>(half_sums) + index * sizeof(StereoWord), &half, sizeof(half));
    }
    decoder->headers += packets;
    decoder->codes += packets * sound_packet / 8;
}

void cw_write_block(StereoWord* sums, int8_t* left, int8_t* right) {
    for (int index = 0; index < sound_block; ++index) {
        left[index] = clip_half(sums[index]);
        right[index] = clip_half(sums[index] >> 16);
    }
}

}  // namespace cw::platform
