#include "tool/bake/audio/bake_sounds.hpp"

#include "tool/bake/audio/progress.hpp"
#include "tool/import/audio/waveform.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool {
namespace {

using Converted = std::vector<std::optional<audio::ConvertedSound>>;

Converted convert_all(std::span<const SoundFile> files, const audio::Cache& cache, Diagnostics& diagnostics) {
    Converted converted(files.size());
    // Files that are alike are converted once.
    std::map<std::string, std::vector<size_t>> by_key;
    for (size_t index = 0; index < files.size(); ++index) {
        if (files[index].file == nullptr) continue;
        const std::string key = audio::Cache::key_of(files[index]);
        converted[index] = cache.find(key);
        if (!converted[index]) by_key[key].push_back(index);
    }
    if (by_key.empty()) return converted;

    const std::vector<std::pair<std::string, std::vector<size_t>>> missing(by_key.begin(), by_key.end());
    audio::Progress progress(missing.size());
    for_each_in_parallel(missing.size(), [&](size_t job) {
        const auto& [key, alike] = missing[job];
        const SoundFile& first = files[alike.front()];
        progress.begin(first.file->path().string());
        try {
            const audio::ConvertedSound sound = audio::convert(first);
            cache.keep(key, sound);
            for (const size_t index : alike) converted[index] = sound;
        } catch (const audio::Fault& fault) {
            for (const size_t index : alike) diagnostics.error(files[index].file->whole(), fault.what(), fault.fix);
        }
        progress.end(first.file->path().string());
    });
    cache.trim();
    return converted;
}

}  // namespace

std::string bake_sounds(Sounds& sounds, format::Cartridge& cartridge, RecordWriter& writer, Diagnostics& diagnostics,
                        const audio::Cache& cache) {
    const Converted converted = convert_all(sounds.files, cache, diagnostics);
    const std::span<format::Sound> records = writer.fill(cartridge.sounds, converted.size());
    std::string report;
    for (size_t index = 0; index < converted.size(); ++index) {
        if (!converted[index]) continue;
        const format::Sound& sound = *writer.embed(converted[index]->record);
        if (sound.music) {
            records[index].music.point_at(sound.music.get());
            const auto* end = reinterpret_cast<const std::byte*>(&sound) + converted[index]->record.bytes().size();
            records[index].music_bytes =
                static_cast<uint32_t>(end - reinterpret_cast<const std::byte*>(sound.music.get()));
        }
        if (sound.effect) records[index].effect.point_at(sound.effect.get());
        sounds.files[index].is_music = static_cast<bool>(sound.music);
        sounds.files[index].is_effect = static_cast<bool>(sound.effect);
        report +=
            fmt::format("  {:<7} {}: {:.1f} KiB, {}\n", sound.music ? "music" : "effect", sounds.names()[index],
                        static_cast<double>(converted[index]->record.bytes().size()) / 1024, converted[index]->summary);
    }
    return report;
}

}  // namespace cw::tool
