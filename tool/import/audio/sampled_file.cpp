#include "tool/import/audio/sampled_file.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <mutex>
#include <span>
#include <utility>

#include "engine/platform/desktop/shared_library.hpp"

namespace cw::tool::audio {
namespace {

struct Sndfile {
    platform::desktop::SharedLibrary library{"libsndfile.so.1", "libsndfile1"};
    CW_IMPORT(sf_close);
    CW_IMPORT(sf_command);
    CW_IMPORT(sf_open_virtual);
    CW_IMPORT(sf_readf_float);
};

const Sndfile& sndfile() {
    static const Sndfile functions;
    return functions;
}

constexpr int lowest_rate = 1'000;
constexpr size_t most_frames = size_t{longest_minutes} * 60 * 48'000;
constexpr const char* export_again = "export it again as WAV, Ogg Vorbis, FLAC or MP3";

struct MemoryFile {
    std::string_view bytes;
    sf_count_t at = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }

    SF_VIRTUAL_IO access{
        .get_filelen = [](void* file) -> sf_count_t { return std::ssize(of(file).bytes); },
        .seek =
            [](sf_count_t offset, int whence, void* file) {
                const sf_count_t size = std::ssize(of(file).bytes);
                const sf_count_t from = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? of(file).at : size);
                return of(file).at = from + std::clamp(offset, -from, size - from);
            },
        .read =
            [](void* to, sf_count_t count, void* file) {
                const auto copied =
                    static_cast<sf_count_t>(of(file).bytes.copy(static_cast<char*>(to), count, of(file).at));
                of(file).at += copied;
                return copied;
            },
        .tell = [](void* file) { return of(file).at; }};
};

void refuse_length(size_t frames, int rate) {
    const size_t most = std::min(most_frames, size_t{longest_minutes} * 60 * rate);
    if (frames <= most) return;
    throw Fault(fmt::format("the sound is longer than {} minutes, which is the limit at {} Hz", most / 60 / rate, rate),
                "cut it into shorter tracks");
}

std::vector<Samples> read_sides(SNDFILE* file, const SF_INFO& info) {
    std::vector<Samples> sides(info.channels == 2 ? 2 : 1);
    const float share = info.channels == 2 ? 1 : 1 / static_cast<float>(info.channels);
    constexpr sf_count_t frames_at_once = 4096;
    Samples buffer(frames_at_once * info.channels);
    while (const sf_count_t frames = sndfile().sf_readf_float(file, buffer.data(), frames_at_once)) {
        const size_t first = sides[0].size();
        refuse_length(first + frames, info.samplerate);
        for (Samples& side : sides) side.resize(first + frames);
        for (int channel = 0; channel < info.channels; ++channel) {
            float* to = &sides[channel % sides.size()][first];
            for (sf_count_t frame = 0; frame < frames; ++frame) {
                const float sample = buffer[frame * info.channels + channel];
                if (std::isfinite(sample)) to[frame] += std::clamp(sample, -16.F, 16.F) * share;
            }
        }
    }
    if (sides.size() == 2 && sides[0] == sides[1]) sides.pop_back();
    return sides;
}

// An MP3's tags, without what UTF-16 adds to ASCII. A value then follows its name directly.
std::string id3_text(std::string_view bytes) {
    constexpr size_t header_bytes = 10;
    if (!bytes.starts_with("ID3") || bytes.size() < header_bytes) return {};
    size_t size = 0;
    for (const char seven_bits : bytes.substr(6, 4)) size = size << 7 | (seven_bits & 0x7F);
    std::string text(bytes.substr(0, header_bytes + size));
    std::erase_if(text, [](uint8_t byte) { return byte == 0 || byte >= 0xFE; });
    return text;
}

// libsndfile gives only the tags that it knows. A Vorbis comment is its length, and NAME=value.
std::optional<size_t> loop_tag(std::string_view bytes, bool is_vorbis, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        const auto found = std::ranges::search(bytes, name, [](char a, char b) { return (a & ~0x20) == b; });
        std::string_view value(found.end(), bytes.end());
        if (value.empty() || found.begin() - bytes.begin() < 4 || (is_vorbis && value[0] != '=')) continue;
        if (is_vorbis) value = value.substr(1, static_cast<uint8_t>(found.begin()[-4]) - name.size() - 1);

        size_t frames = 0;
        const auto [end, error] = std::from_chars(value.begin(), value.end(), frames);
        const bool is_whole = end == value.end() || (!is_vorbis && *end != ':' && *end != '.');
        if (error == std::errc() && is_whole) return frames;
        throw Fault(fmt::format("the tag {} is not a whole number of samples", name),
                    fmt::format("write it as in {}=88200", name));
    }
    return std::nullopt;
}

void read_loop(SNDFILE* file, const SF_INFO& info, std::string_view bytes, Waveform& sound) {
    SF_INSTRUMENT instrument{};
    const int container = info.format & SF_FORMAT_TYPEMASK;
    if (container == SF_FORMAT_OGG || container == SF_FORMAT_FLAC || container == SF_FORMAT_MPEG) {
        const std::string id3 = id3_text(bytes);
        const bool is_vorbis = container != SF_FORMAT_MPEG;
        if (!is_vorbis) bytes = id3;
        sound.loop_start = loop_tag(bytes, is_vorbis, {"LOOPSTART", "LOOP_START"});
        sound.loop_end = loop_tag(bytes, is_vorbis, {"LOOPEND", "LOOP_END"});
        if (const auto length = loop_tag(bytes, is_vorbis, {"LOOPLENGTH", "LOOP_LENGTH"})) {
            sound.loop_end = sound.loop_start.value_or(0) + *length;
        }
    } else if (sndfile().sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof(instrument)) == SF_TRUE &&
               instrument.loop_count > 0) {
        sound.loop_start = instrument.loops[0].start;
        sound.loop_end = instrument.loops[0].end;
    }
}

}  // namespace

Waveform read_sampled_file(std::string_view bytes) {
    MemoryFile memory{bytes};
    SF_INFO info{};
    static std::mutex opening;  // it writes to the library's globals
    std::unique_lock lock(opening);
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sndfile().sf_open_virtual(&memory.access, SFM_READ, &info, &memory), sndfile().sf_close);
    lock.unlock();
    if (!file) throw Fault("this is not a sound file, or it is damaged", export_again);
    if (info.samplerate < lowest_rate) {
        throw Fault(fmt::format("the sample rate is {} Hz, and must be {} or more", info.samplerate, lowest_rate),
                    export_again);
    }
    // An MP3 may only know about how long it is.
    const bool knows_length = (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG && info.frames != SF_COUNT_MAX;
    if (knows_length) refuse_length(info.frames, info.samplerate);

    Waveform sound{static_cast<double>(info.samplerate), read_sides(file.get(), info)};
    if (knows_length && std::cmp_less(sound.size(), info.frames)) {
        throw Fault(fmt::format("the file is damaged after {:.2f} seconds", sound.seconds()), export_again);
    }
    if (sound.size() == 0) throw Fault("the file has no samples", export_again);
    read_loop(file.get(), info, bytes, sound);
    return sound;
}

}  // namespace cw::tool::audio
