#include "tool/bake/audio/recording.hpp"

#include <algorithm>
#include <cmath>

#include "engine/platform/mixing.hpp"

namespace cw::tool::audio {
namespace {

using platform::DecoderState;
using platform::sound_block;
using platform::sound_packet;

constexpr double full_level = 128.0 * platform::unit_gain * 65536;  // of DecoderState
constexpr int32_t header_unit = platform::full_decoder_volume / 2;

size_t round_up(size_t count, size_t unit) { return (count + unit - 1) / unit * unit; }

struct Packet {
    uint16_t header = 0;
    std::array<uint32_t, sound_packet / 8> codes{};
    DecoderState after;
    double error = 0;
};

// It runs the decoder, so errors do not add up. It gives up once it is worse than `best`.
void try_header(uint16_t header, std::span<const float, sound_packet> wanted, DecoderState state, Packet& best) {
    const int32_t scale = platform::packet_scale(header, platform::full_decoder_volume);
    const bool is_smooth = (header & 1) != 0;
    const float per_scale = scale == 0 ? 0 : 1 / static_cast<float>(scale);
    Packet packet{header};
    for (size_t at = 0; at < wanted.size() && packet.error < best.error; ++at) {
        const float missing = wanted[at] - static_cast<float>(state.next(0, scale, is_smooth).level);
        const int code = static_cast<int>(std::clamp(missing * per_scale + 8.5F, 0.F, 15.F)) - 8;
        state = state.next(code, scale, is_smooth);
        packet.codes[at / 8] |= static_cast<uint32_t>(code & 15) << (28 - at % 8 * 4);
        const double error = wanted[at] - static_cast<float>(state.level);
        packet.error += error * error;
    }
    packet.after = state;
    if (packet.error < best.error) best = packet;
}

Packet encode_packet(std::span<const float, sound_packet> wanted, DecoderState state) {
    Packet best{.error = HUGE_VAL};
    for (const int is_smooth : {1, 0}) {
        float largest = 0;
        auto level = static_cast<float>(state.level);
        auto slope = static_cast<float>(state.slope);
        for (const float next : wanted) {
            const float next_slope = next - level * 15 / 16;
            largest = std::max(largest, std::abs(next_slope - (is_smooth != 0 ? slope * 3 / 4 : 0)));
            level = next;
            slope = next_slope;
        }
        // A scale that cuts off the largest step is often the better one.
        for (const float codes : {7.F, 7.7F, 6.3F, 8.5F, 9.5F, 11.F}) {
            const auto scale = static_cast<int>(std::min(largest / codes / header_unit + 1, 65535.F));
            try_header(static_cast<uint16_t>((scale & ~1) | is_smooth), wanted, state, best);
        }
    }
    return best;
}

void write_side(Samples samples, format::Recording::Side& side, RecordWriter& writer) {
    for (float& sample : samples) sample = static_cast<float>(std::clamp(sample, -1.F, 1.F) * full_level);
    std::vector<uint16_t> headers;
    std::vector<uint32_t> codes;
    DecoderState state;
    for (size_t at = 0; at < samples.size(); at += sound_packet) {
        const Packet packet = encode_packet(std::span(samples).subspan(at).first<sound_packet>(), state);
        headers.push_back(packet.header);
        codes.insert(codes.end(), packet.codes.begin(), packet.codes.end());
        state = packet.after;
    }
    side.headers.point_at(writer.add_copy(headers).data());
    side.codes.point_at(writer.add_copy(codes).data());
}

// A loop must be a whole number of packets. The pitch gives way for that, by two cents at most: a loop that is too
// short for it is written out several times.
struct FittedLoop {
    double ratio;
    size_t start;
    size_t end;
};

FittedLoop fit_loop(const Waveform& sound) {
    constexpr double two_cents = 0.00116;
    const double ratio = platform::sound_rate / sound.rate;
    const double packets = static_cast<double>(sound.size() - *sound.loop_start) * ratio / sound_packet;
    double wanted = packets;
    while (std::abs(std::round(wanted) / wanted - 1) > two_cents) wanted += packets;
    const double fitted = ratio * std::round(wanted) / wanted;
    // The resampler's filter has forgotten the intro by then.
    const size_t settled = static_cast<size_t>(static_cast<double>(*sound.loop_start) * fitted) + sound_packet;
    const size_t start = round_up(settled, sound_packet);
    return {fitted, start, start + std::lround(wanted) * sound_packet};
}

}  // namespace

const format::Recording& write_recording(Waveform sound, RecordWriter& writer) {
    FittedLoop loop{platform::sound_rate / sound.rate};
    if (sound.loop_start) {
        loop = fit_loop(sound);
    } else {
        loop.start = loop.end = round_up(std::lround(sound.seconds() * platform::sound_rate) + 1, sound_block);
    }
    auto& recording = writer.add<format::Recording>();
    recording.packets = static_cast<uint32_t>(loop.end / sound_packet);
    recording.loop = static_cast<uint32_t>(loop.start / sound_packet);
    for (Samples& side : sound.sides) {
        constexpr double filter_reach = 1024;
        extend(side, sound.loop_start, std::lround((static_cast<double>(loop.end) + filter_reach) / loop.ratio));
        side = resample(side, loop.ratio);
        side.resize(loop.end);
    }
    write_side(std::move(sound.sides[0]), recording.left, writer);
    if (sound.sides.size() == 2) {
        write_side(std::move(sound.sides[1]), recording.right, writer);
    } else {
        recording.right.headers.point_at(recording.left.headers.get());
        recording.right.codes.point_at(recording.left.codes.get());
    }
    return recording;
}

void write_effect_samples(const Waveform& sound, format::Effect& effect, RecordWriter& writer) {
    constexpr uint8_t silence = 128;
    std::vector<uint8_t> bytes;
    for (const float sample : resample(sound.sides[0], platform::sound_rate / sound.rate)) {
        bytes.push_back(static_cast<uint8_t>(std::clamp(std::lround(sample * 128) + silence, 0L, 255L)));
    }
    while (bytes.size() > 1 && bytes.back() == silence) bytes.pop_back();
    bytes.resize(round_up(bytes.size(), sound_block), silence);
    effect.samples.point_at(writer.add_copy(bytes));
}

}  // namespace cw::tool::audio
