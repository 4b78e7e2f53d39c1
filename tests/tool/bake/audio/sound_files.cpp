#include "tests/tool/bake/audio/sound_files.hpp"

#include <sndfile.h>

#include <array>
#include <cmath>
#include <numbers>

#include "engine/platform/desktop/shared_library.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

struct SndfileWriter {
    platform::desktop::SharedLibrary library{"libsndfile.so.1", "libsndfile1"};
    CW_IMPORT(sf_close);
    CW_IMPORT(sf_command);
    CW_IMPORT(sf_open);
    CW_IMPORT(sf_writef_double);
};

struct Bytes : std::string {
    // Each value as so many bytes, low first.
    Bytes& put(int width, std::initializer_list<size_t> values) {
        for (const size_t value : values) {
            for (int byte = 0; byte < width; ++byte) push_back(static_cast<char>(value >> 8 * byte));
        }
        return *this;
    }
    Bytes& text(std::string words, size_t width) {
        words.resize(width);
        append(words);
        return *this;
    }
    Bytes& pad_to(size_t offset) { return text("", offset - size()); }
};

constexpr size_t sample_size = 2048;
constexpr size_t sample_loop = 1024;

// It starts loud and settles, so that a note that is struck again can be told from one that goes on.
int sample_at(size_t at) {
    const double level = 50 + 70 * std::max(0.0, 1 - static_cast<double>(at) / sample_loop);
    return static_cast<int>(std::lround(level * tone(1, (static_cast<double>(at) + 0.5) / 32)));
}

Bytes sample_bytes(const std::function<int(size_t)>& value) {
    Bytes bytes;
    for (size_t at = 0; at < sample_size; ++at) bytes.push_back(static_cast<char>(value(at)));
    return bytes;
}

struct FileCell {
    std::optional<size_t> note;
    size_t effect;
    size_t amount;
};

FileCell cell_of(const Song& song, int row, int channel, bool has_letters) {
    constexpr std::array<size_t, 9> numbers{0, 0xB, 0xD, 4, 0xA, 1, 9, 0, 0};
    constexpr std::string_view letters = "@BCHDFOZS";
    const auto found = song.cells.find({row, channel});
    const Song::Cell cell = found != song.cells.end() ? found->second : Song::Cell{};
    const auto effect = static_cast<size_t>(cell.effect);
    return {cell.note < 0 ? std::nullopt : std::optional<size_t>(cell.note),
            has_letters ? letters[effect] - '@' : numbers[effect], static_cast<size_t>(cell.amount)};
}

// A MOD's and an S3M's patterns have 64 rows, so the last channel breaks off.
Song broken_off(Song song) {
    for (int order = 1; order <= song.orders; ++order) {
        const std::pair place(order * Song::rows - 1, song.channels - 1);
        if (!song.cells.contains(place)) song.cells[place] = {.effect = Song::Effect::pattern_break};
    }
    return song;
}

Bytes mod_file(const Song& song) {
    const auto words = [](size_t bytes) { return bytes >> 9 | (bytes >> 1 & 0xFF) << 8; };
    Bytes file;
    file.pad_to(42).put(2, {words(sample_size), 64 << 8, words(song.sample_loops ? sample_loop : 0)});
    file.put(2, {words(song.sample_loops ? sample_size - sample_loop : 2)}).pad_to(950);
    file.put(1, {static_cast<size_t>(song.orders), 127});
    for (int order = 0; order < song.orders; ++order) file.push_back(static_cast<char>(order));
    file.pad_to(1080).text(song.channels == 4 ? "M.K." : std::to_string(song.channels) + "CHN", 4);
    for (int order = 0; order < song.orders; ++order) {
        for (int index = 0; index < Song::rows * song.channels; ++index) {
            const FileCell cell =
                cell_of(song, order * Song::rows + index / song.channels, index % song.channels, false);
            const size_t period = cell.note ? std::lround(428 / std::exp2(static_cast<double>(*cell.note) / 12)) : 0;
            file.put(1, {period >> 8, period, (cell.note ? 0x10U : 0) | cell.effect, cell.amount});
        }
        file.text("", (64 - Song::rows) * song.channels * 4);
    }
    file += sample_bytes(sample_at);
    return file;
}

Bytes xm_file(const Song& song) {
    const size_t orders = song.orders;
    const size_t channels = song.channels;
    Bytes file;
    file.text("Extended Module: ", 37).put(1, {0x1A}).text("FastTracker v2.00   ", 20).put(2, {0x104}).put(4, {276});
    file.put(2, {orders, 0, channels, orders, 1, 1, 6, 125});
    for (size_t order = 0; order < orders; ++order) file.put(1, {order});
    file.pad_to(336);
    for (int order = 0; order < song.orders; ++order) {
        file.put(4, {9}).put(1, {0}).put(2, {Song::rows, Song::rows * channels * 5});
        for (int index = 0; index < Song::rows * song.channels; ++index) {
            const FileCell cell =
                cell_of(song, order * Song::rows + index / song.channels, index % song.channels, false);
            file.put(1, {cell.note ? 49 + *cell.note : 0, cell.note ? 1U : 0, 0, cell.effect, cell.amount});
        }
    }
    const size_t instrument = file.size();
    file.put(4, {263}).text("", 23).put(2, {1}).put(4, {40}).pad_to(instrument + 263);
    const size_t loop_kind = song.ping_pong ? 2 : (song.sample_loops ? 1 : 0);
    file.put(4, {sample_size, sample_loop, sample_size - sample_loop})
        .put(1, {64, 0, loop_kind, 96, 0, 0})
        .text("", 22);
    file += sample_bytes([](size_t at) { return sample_at(at) - (at > 0 ? sample_at(at - 1) : 0); });
    return file;
}

// In S3M and IT files, parts are found by their offsets. Each pattern has this much room.
constexpr size_t sample_header_at = 0x100;
constexpr size_t sample_data_at = 0x200;
constexpr size_t pattern_room = 0x1000;

Bytes s3m_file(const Song& song) {
    const size_t orders = song.orders;
    Bytes file;
    file.pad_to(28).put(1, {0x1A, 16, 0, 0}).put(2, {4, 1, orders, 0, 0x1320, 2}).text("SCRM", 4);
    file.put(1, {64, 6, 125, 0xB0}).pad_to(64);
    for (int channel = 0; channel < 32; ++channel)
        file.put(1, {channel < song.channels ? channel / 2 + channel % 2 * 8U : 255});
    for (size_t order = 0; order < 4; ++order) file.put(1, {order < orders ? order : 255});
    file.put(2, {sample_header_at / 16});
    for (size_t order = 1; order <= orders; ++order) file.put(2, {order * pattern_room / 16});
    file.pad_to(sample_header_at).put(1, {1}).text("", 13).put(2, {sample_data_at / 16});
    file.put(4, {sample_size, sample_loop, sample_size}).put(1, {64, 0, 0, song.sample_loops ? 1U : 0}).put(4, {8363});
    file.pad_to(sample_header_at + 76).text("SCRS", 4).pad_to(sample_data_at);
    file += sample_bytes([](size_t at) { return sample_at(at) + 128; });
    for (int order = 0; order < song.orders; ++order) {
        Bytes rows;
        for (int row = 0; row < Song::rows; ++row) {
            for (int channel = 0; channel < song.channels; ++channel) {
                const FileCell cell = cell_of(song, order * Song::rows + row, channel, true);
                const size_t note = cell.note ? (4 + *cell.note / 12) << 4 | *cell.note % 12 : 255;
                rows.put(1, {0xA0U | channel, note, cell.note ? 1U : 0, cell.effect, cell.amount});
            }
            rows.put(1, {0});
        }
        rows.text("", 64 - Song::rows);
        file.pad_to((order + 1) * pattern_room).put(2, {rows.size() + 2}) += rows;
    }
    return file;
}

Bytes it_file(const Song& song) {
    const size_t orders = song.orders;
    Bytes file;
    file.text("IMPM", 32)
        .put(2, {orders + 1, 0, 1, orders, 0x214, 0x214, 9, 0})
        .put(1, {128, 48, 6, 125, 128})
        .pad_to(64);
    for (int channel = 0; channel < 64; ++channel) file.put(1, {channel % 2 == 0 ? 16U : 48U});
    file.append(64, 64);
    for (size_t order = 0; order <= orders; ++order) file.put(1, {order < orders ? order : 255});
    file.put(4, {sample_header_at});
    for (size_t order = 1; order <= orders; ++order) file.put(4, {order * pattern_room});
    const size_t flags = 1 | (song.sample_loops ? 0x10 : 0) | (song.ping_pong ? 0x40 : 0);
    file.pad_to(sample_header_at).text("IMPS", 17).put(1, {64, flags, 64}).text("", 26).put(1, {1, 32});
    file.put(4, {sample_size, sample_loop, sample_size, 11'025, 0, 0, sample_data_at}).pad_to(sample_data_at);
    file += sample_bytes(sample_at);
    for (int order = 0; order < song.orders; ++order) {
        Bytes rows;
        for (int row = 0; row < Song::rows; ++row) {
            for (int channel = 0; channel < song.channels; ++channel) {
                const FileCell cell = cell_of(song, order * Song::rows + row, channel, true);
                rows.put(1, {0x81U + channel, cell.note ? 11U : 8U});
                if (cell.note) rows.put(1, {60 + *cell.note, 1});
                rows.put(1, {cell.effect, cell.amount});
            }
            rows.put(1, {0});
        }
        file.pad_to((order + 1) * pattern_room).put(2, {rows.size(), Song::rows, 0, 0}) += rows;
    }
    return file;
}

}  // namespace

double tone(double hertz, double seconds) { return std::sin(2 * std::numbers::pi * hertz * seconds); }

std::string SampledFile::bytes() const {
    static const SndfileWriter sndfile;
    std::vector<double> samples;
    const sf_count_t frames = std::lround(seconds * rate);
    for (int at = 0; at < frames; ++at) {
        for (int side = 0; side < channels; ++side) samples.push_back(signal(static_cast<double>(at) / rate, side));
    }
    const Scratch scratch;
    SF_INFO info{
        .samplerate = rate, .channels = channels, .format = format != 0 ? format : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE* file = sndfile.sf_open((scratch / "sound").c_str(), SFM_WRITE, &info);
    if (file == nullptr) throw std::runtime_error("libsndfile cannot write this format");
    if (loop) {
        SF_INSTRUMENT instrument{.loop_count = 1, .loops = {{SF_LOOP_FORWARD, loop->first, loop->second, 0}}};
        sndfile.sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof(instrument));
    }
    sndfile.sf_writef_double(file, samples.data(), frames);
    sndfile.sf_close(file);
    return scratch.read("sound");
}

std::string with_comments(const std::string& flac, const std::vector<std::string>& comments) {
    constexpr size_t end_of_stream_info = 42;
    Bytes block;
    block.put(4, {0, comments.size()});
    for (const std::string& comment : comments) block.put(4, {comment.size()}) += comment;
    return flac.substr(0, end_of_stream_info) + Bytes().put(1, {4, 0, 0, block.size()}) + block +
           flac.substr(end_of_stream_info);
}

std::string Song::bytes(const std::string& extension) const {
    if (extension == "mod") return mod_file(broken_off(*this));
    if (extension == "s3m") return s3m_file(broken_off(*this));
    return extension == "xm" ? xm_file(*this) : it_file(*this);
}

}  // namespace cw::test
