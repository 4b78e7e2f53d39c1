#include "tool/import/audio/declared_size.hpp"

#include <algorithm>
#include <charconv>

namespace cw::tool::audio {
namespace {

// Reads a file's fields, and keeps the furthest place that was asked for. Past the end, all is 0.
class Extent {
public:
    explicit Extent(std::string_view bytes) : bytes_(bytes) {}

    void reach(uint64_t end) { size_ = std::max(size_, end); }
    uint64_t size() const { return size_; }
    bool is_past_end() const { return size_ > bytes_.size(); }

    std::string_view text(uint64_t at, size_t length) const {
        return bytes_.substr(std::min(at, bytes_.size()), length);
    }
    bool has(uint64_t at, std::string_view mark) const { return text(at, mark.size()) == mark; }

    uint64_t byte(uint64_t at) {
        reach(at + 1);
        return at < bytes_.size() ? static_cast<uint8_t>(bytes_[at]) : 0;
    }
    uint64_t little16(uint64_t at) { return byte(at) | byte(at + 1) << 8; }
    uint64_t little32(uint64_t at) { return little16(at) | little16(at + 2) << 16; }
    uint64_t big16(uint64_t at) { return byte(at) << 8 | byte(at + 1); }

private:
    std::string_view bytes_;
    uint64_t size_ = 0;
};

void measure_wav(Extent& file) {
    constexpr uint64_t unknown_length = 0x7FFF'0000;  // or more, from a program that wrote to a pipe
    uint64_t at = 12;
    while (!file.has(at, "data") && !file.is_past_end()) at += 8 + (file.little32(at + 4) + 1) / 2 * 2;
    if (const uint64_t length = file.little32(at + 4); length < unknown_length) file.reach(at + 8 + length);
}

void measure_ogg(Extent& file) {
    constexpr uint64_t ends_stream = 4;
    for (uint64_t page = 0; !file.is_past_end();) {
        const bool is_last = (file.byte(page + 5) & ends_stream) != 0;
        const uint64_t segments = file.byte(page + 26);
        uint64_t end = page + 27 + segments;
        for (uint64_t index = 0; index < segments; ++index) end += file.byte(page + 27 + index);
        file.reach(end);
        if (is_last || (!file.has(end, "OggS") && file.text(end, 4).size() == 4)) return;
        page = end;
    }
}

// Only an encoder's own header, in the first frame, gives the size.
void measure_mp3(Extent& file) {
    uint64_t start = 0;
    if (file.has(0, "ID3")) {
        for (uint64_t at = 6; at < 10; ++at) start = start << 7 | (file.byte(at) & 0x7F);
        start += 10;
    }
    for (const uint64_t header : {start + 13, start + 21, start + 36}) {
        if (!file.has(header, "Xing") && !file.has(header, "Info")) continue;
        const uint64_t fields = file.byte(header + 7);
        const uint64_t size = header + 8 + (fields & 1) * 4;
        // Some count the tags in, which may have been changed since.
        if ((fields & 2) != 0) file.reach(file.big16(size) << 16 | file.big16(size + 2));
    }
}

void measure_xm(Extent& file) {
    constexpr uint64_t usual_version = 0x104;  // older ones have another order
    constexpr uint64_t packed = 0xAD;
    if (file.little16(58) != usual_version) return;
    uint64_t at = 60 + file.little32(60);
    for (uint64_t patterns = file.little16(70); patterns > 0 && !file.is_past_end(); --patterns)
        at += file.little32(at) + file.little16(at + 7);
    for (uint64_t instruments = file.little16(72); instruments > 0 && !file.is_past_end(); --instruments) {
        const uint64_t header_size = file.little32(at);
        uint64_t samples = header_size < 29 ? 0 : file.little16(at + 27);
        uint64_t data = 0;
        for (at += header_size; samples > 0 && !file.is_past_end(); --samples, at += 40)
            data += file.byte(at + 17) == packed ? 16 + (file.little32(at) + 1) / 2 : file.little32(at);
        at += data;
    }
    file.reach(at);
}

void measure_s3m(Extent& file) {
    uint64_t pointer = 96 + file.little16(32);
    for (uint64_t samples = file.little16(34); samples > 0; --samples, pointer += 2) {
        const uint64_t header = 16 * file.little16(pointer);
        if (header == 0 || file.byte(header) != 1 || file.byte(header + 30) != 0) continue;  // no plain sample
        const uint64_t flags = file.byte(header + 31);
        const uint64_t length = file.little32(header + 16) << (flags >> 1 & 1) << (flags >> 2 & 1);
        if (length > 0) file.reach(16 * (file.byte(header + 13) << 16 | file.little16(header + 14)) + length);
    }
    for (uint64_t patterns = file.little16(36); patterns > 0; --patterns, pointer += 2) {
        if (const uint64_t at = 16 * file.little16(pointer); at != 0) file.reach(at + file.little16(at));
    }
}

void measure_it_sample(Extent& file, uint64_t header) {
    constexpr uint64_t compressed = 8;
    constexpr uint64_t packed = 0xFF;
    constexpr uint64_t block_bytes = 0x8000;
    const uint64_t flags = file.byte(header + 18);
    const uint64_t sides = file.little16(40) >= 0x214 && (flags & 4) != 0 ? 2 : 1;  // older ones set it for nothing
    const uint64_t length = file.little32(header + 48) << (flags >> 1 & 1);
    uint64_t at = file.little32(header + 72);
    if ((flags & compressed) != 0) {
        const uint64_t blocks = (length + block_bytes - 1) / block_bytes * sides;
        for (uint64_t block = 0; block < blocks; ++block) at += 2 + file.little16(at);
    } else if (file.byte(header + 46) != packed) {
        at += length * sides;
    }
    file.reach(at);
}

void measure_it(Extent& file) {
    uint64_t pointer = 192 + file.little16(32) + 4 * file.little16(34);
    uint64_t last = 0;  // the header of the sample whose data comes last
    for (uint64_t samples = file.little16(36); samples > 0; --samples, pointer += 4) {
        const uint64_t header = file.little32(pointer);
        if (header == 0 || (file.byte(header + 18) & 1) == 0 || file.little32(header + 48) == 0) continue;
        if (last == 0 || file.little32(header + 72) > file.little32(last + 72)) last = header;
    }
    if (last != 0) measure_it_sample(file, last);
    for (uint64_t patterns = file.little16(38); patterns > 0; --patterns, pointer += 4) {
        if (const uint64_t at = file.little32(pointer); at != 0) file.reach(at + 8 + file.little16(at));
    }
}

// 0 for a mark that is no MOD's.
uint64_t mod_channels(std::string_view mark) {
    uint64_t channels = mark == "M.K." || mark == "M!K!" || mark == "FLT4" ? 4 : 0;
    if (mark.ends_with("CHN") || mark.ends_with("CH")) std::from_chars(mark.begin(), mark.end(), channels);
    return channels;
}

void measure_mod(Extent& file, uint64_t channels) {
    uint64_t last_pattern = 0;
    for (uint64_t order = 0; order < 128; ++order) {
        if (const uint64_t pattern = file.byte(952 + order); pattern < 128)
            last_pattern = std::max(last_pattern, pattern);
    }
    uint64_t at = 1084 + (last_pattern + 1) * 256 * channels;
    for (uint64_t sample = 0; sample < 31; ++sample) {
        const uint64_t words = file.big16(42 + 30 * sample);
        if (words > 1) at += file.has(at, "ADPCM") ? 21 + words : 2 * words;  // one word stands for no sample
    }
    file.reach(at);
}

}  // namespace

uint64_t declared_size(std::string_view bytes) {
    Extent file(bytes);
    if (file.has(0, "RIFF") && file.has(8, "WAVE")) {
        measure_wav(file);
    } else if (file.has(0, "OggS")) {
        measure_ogg(file);
    } else if (file.has(0, "Extended Module: ")) {
        measure_xm(file);
    } else if (file.has(0, "IMPM")) {
        measure_it(file);
    } else if (file.has(44, "SCRM")) {
        measure_s3m(file);
    } else if (file.has(0, "ID3") || file.has(0, "\xFF")) {
        measure_mp3(file);
    } else if (const uint64_t channels = mod_channels(file.text(1080, 4)); channels > 0) {
        measure_mod(file, channels);
    }
    return file.size();
}

}  // namespace cw::tool::audio
