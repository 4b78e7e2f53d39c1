// An entry is a hash of its key and the rest, the summary, a newline, and the record.
#include "tool/bake/audio/cache.hpp"

#include <xxhash.h>

#include <algorithm>
#include <cstring>

#include "tool/support/output.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::audio {
namespace {

namespace fs = std::filesystem;

constexpr size_t hash_digits = 32;
constexpr std::string_view entry_extension = ".sound";

std::string hash_of(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string seal_of(const std::string& key, std::string_view contents) { return hash_of(key + hash_of(contents)); }

fs::path folder_in(const char* variable, const char* below) {
    const char* value = std::getenv(variable);
    return value != nullptr && value[0] == '/' ? fs::path(value) / below : fs::path();
}

}  // namespace

Cache::Cache() : folder_(folder_in("XDG_CACHE_HOME", "cartwright/audio")) {
    if (folder_.empty()) folder_ = folder_in("HOME", ".cache/cartwright/audio");
}

std::string Cache::key_of(const SoundFile& sound) {
    std::error_code ignored;
    const auto tool_time = fs::last_write_time("/proc/self/exe", ignored).time_since_epoch().count();
    const auto& [volume, priority, loops, is_mono, loop_start, loop_end] = sound.settings;
    return hash_of(fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", tool_time,
                               fs::file_size("/proc/self/exe", ignored), hash_of(sound.file->text()), sound.is_module,
                               sound.is_music, sound.is_effect, volume, priority, loops, is_mono,
                               loop_start.value_or(-1), loop_end.value_or(-1))) +
           std::string(entry_extension);
}

std::optional<ConvertedSound> Cache::find(const std::string& key) const {
    if (folder_.empty()) return std::nullopt;
    Inputs inputs;
    const SourceFile* file = inputs.read_bytes(folder_ / key);
    if (file == nullptr || file->text().size() < hash_digits) return std::nullopt;
    const std::string_view contents = file->text().substr(hash_digits);
    if (!file->text().starts_with(seal_of(key, contents))) return std::nullopt;

    std::error_code ignored;
    fs::last_write_time(folder_ / key, fs::file_time_type::clock::now(), ignored);
    ConvertedSound sound{.summary = std::string(contents.substr(0, contents.find('\n')))};
    const std::string_view record = contents.substr(sound.summary.size() + 1);
    sound.record.words.resize(record.size() / 4);
    std::memcpy(sound.record.words.data(), record.data(), sound.record.bytes().size());
    return sound;
}

void Cache::keep(const std::string& key, const ConvertedSound& sound) const try {
    if (folder_.empty()) return;
    std::string contents = sound.summary + '\n';
    contents.append(as_text(sound.record.bytes()));
    write_file(folder_ / key, seal_of(key, contents) + contents);
} catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the next build converts it again
}

void Cache::trim(uintmax_t most_bytes) const {
    std::error_code error;
    std::vector<std::tuple<fs::file_time_type, uintmax_t, fs::path>> entries;
    for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const uintmax_t size = entry->file_size(error);
        // The draft of an entry, which a killed build may have left, counts too.
        if (error || entry->path().filename().string().find(entry_extension) == std::string::npos) continue;
        entries.emplace_back(entry->last_write_time(error), size, entry->path());
    }
    std::ranges::sort(entries, std::greater());
    uintmax_t total = 0;
    for (const auto& [time, size, path] : entries) {
        total += size;
        if (total > most_bytes) fs::remove(path, error);
    }
}

}  // namespace cw::tool::audio
