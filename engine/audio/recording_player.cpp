#include "engine/audio/recording_player.hpp"

#include <algorithm>

namespace cw::audio {

[[gnu::noinline]] void RecordingPlayer::seek(uint32_t packet) {
    packets_left_ = static_cast<int>(recording_->packets - packet);
    for (const auto& [decoder, side] : {std::pair(&left_, &recording_->left), {&right_, &recording_->right}}) {
        decoder->headers = side->headers.get() + packet;
        decoder->codes = side->codes.get() + packet * (platform::sound_packet / 8);
    }
}

// One that does not loop is a whole number of blocks long.
bool RecordingPlayer::mix(platform::StereoWord* sums, int volume) {
    volume *= platform::full_decoder_volume / 256;
    for (int wanted = platform::sound_block / platform::sound_packet; wanted > 0;) {
        const int packets = std::min(wanted, packets_left_);
        platform::cw_decode_packets(sums, &left_, volume, packets);
        platform::cw_decode_packets(reinterpret_cast<std::byte*>(sums) + 2, &right_, volume, packets);
        sums += packets * platform::sound_packet;
        wanted -= packets;
        packets_left_ -= packets;
        if (packets_left_ == 0) seek(recording_->loop);
    }
    return packets_left_ > 0;
}

}  // namespace cw::audio
