#include "engine/audio/recording_player.hpp"

namespace cw::audio {

// One that does not loop is a whole number of blocks long.
bool RecordingPlayer::mix(platform::StereoWord* sums, int volume) {
    const format::Recording& recording = *recording_;
    uint32_t packet = packet_;
    const auto decode = [&](const format::Recording::Side& side, platform::DecoderState& state, void* half_sums) {
        const uint16_t header = side.headers.get()[packet];
        platform::cw_decode_packet(half_sums, side.codes.get() + packet * (platform::sound_packet / 8), &state,
                                   platform::packet_scale(header, volume) | (header & 1));
    };
    for (const auto* end = sums + platform::sound_block; sums != end; sums += platform::sound_packet) {
        decode(recording.left, left_, sums);
        decode(recording.right, right_, reinterpret_cast<std::byte*>(sums) + 2);
        if (++packet == recording.packets) packet = recording.loop;
    }
    packet_ = packet;
    return packet != recording.packets;
}

}  // namespace cw::audio
