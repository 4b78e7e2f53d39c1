#include "tool/project/sounds.hpp"

#include <algorithm>

#include "tool/import/audio/declared_size.hpp"
#include "tool/import/audio/waveform.hpp"

namespace cw::tool {
namespace {

constexpr size_t module_extensions = 4;  // the first ones
constexpr std::array<std::string_view, 8> sound_extensions{".mod", ".xm",  ".s3m",  ".it",
                                                           ".wav", ".ogg", ".flac", ".mp3"};
constexpr auto unplayable_extensions =
    std::to_array<std::string_view>({".mid", ".midi", ".m4a", ".aac", ".mp4", ".opus", ".oga", ".webm", ".wma", ".aif",
                                     ".aiff", ".caf", ".mptm", ".vgm", ".nsf", ".gbs", ".spc"});
constexpr std::array<std::string_view, 2> sound_kinds{"music", "effect"};
constexpr std::string_view no_music = "none";

void refuse_module_as_effect(Place place, Diagnostics& diagnostics) {
    diagnostics.error(place, "a module can only be music", "export it as a WAV file to use it as an effect");
}

void warn_if_cut_short(const SourceFile& file, Diagnostics& diagnostics) {
    const uint64_t declared = audio::declared_size(file.text());
    if (declared <= file.text().size()) return;
    diagnostics.warning(file.whole(),
                        fmt::format("the file is cut short, so a part of the sound is missing: it has {} bytes, and "
                                    "its headers call for at least {}",
                                    file.text().size(), declared),
                        "copy or export it again");
}

void warn_of_unplayable(const AssetFile& asset, Diagnostics& diagnostics) {
    diagnostics.warning(
        {},
        fmt::format("\"{}\" is left out, as {} files cannot be played", asset.path.string(), extension_of(asset.path)),
        "export it as WAV, OGG, FLAC or MP3, or as a MOD, XM, S3M or IT module");
}

void read_sound_settings(const TomlTable& table, SoundFile& sound) {
    SoundSettings& settings = sound.settings;
    if (const auto volume = table.number("volume", 0, 8)) settings.volume = volume->value;
    if (const auto priority = table.integer("priority", 0, UINT8_MAX)) settings.priority = priority->value;
    if (const auto loops = table.boolean("loop")) settings.loops = loops->value;
    if (const auto is_mono = table.boolean("mono")) settings.is_mono = is_mono->value;
    for (const auto& [key, setting] :
         {std::pair("loop_start", &settings.loop_start), {"loop_end", &settings.loop_end}}) {
        const auto seconds = table.number(key, 0, audio::longest_minutes * 60);
        if (!seconds) continue;
        *setting = seconds->value;
        if (sound.is_module) {
            table.diagnostics().error(seconds->place, "a module's loop is set in the module",
                                      "end it with a position jump (Bxx) to where the loop starts");
        } else if (!settings.loops) {
            table.diagnostics().error(seconds->place, fmt::format("\"{}\" has no use with loop = false", key),
                                      "remove one of the two");
        }
    }
    if (const auto kind = table.choice("kind", sound_kinds)) {
        (kind->value == 0 ? sound.is_music : sound.is_effect) = true;
        if (sound.is_module && sound.is_effect) refuse_module_as_effect(kind->place, table.diagnostics());
    } else if (sound.is_module || table.has("loop") || settings.loop_start || settings.loop_end) {
        sound.is_music = true;
    }
}

}  // namespace

void Sounds::read(const std::filesystem::path& folder, const TomlTable& settings, Inputs& inputs) {
    for (const AssetFile& asset : find_assets(folder / "audio", sound_extensions, inputs)) {
        names_.add(asset.name);
        SoundFile& sound = files.emplace_back();
        sound.file = inputs.read_bytes(asset.path);
        if (sound.file != nullptr) warn_if_cut_short(*sound.file, inputs.diagnostics());
        sound.is_module =
            std::ranges::count(std::span(sound_extensions).first(module_extensions), extension_of(asset.path)) > 0;
        read_sound_settings(settings.table(asset.name), sound);
        if (asset.name == no_music && sound.file != nullptr) {
            inputs.diagnostics().error(sound.file->whole(), "the name \"none\" stands for no music", "rename the file");
        }
    }
    for (const AssetFile& asset : find_files(folder / "audio", unplayable_extensions, inputs, Search::all_below)) {
        // Beside a sound of its name, it is what that was exported from.
        if (!names_.find(asset.name)) warn_of_unplayable(asset, inputs.diagnostics());
    }
    for (const Placed<std::string>& name : settings.keys()) {
        if (!names_.find(name, inputs.diagnostics())) settings.ignore(name.value);
    }
}

std::optional<MusicId> Sounds::find_music(const Placed<std::string>& name, Diagnostics& diagnostics) {
    if (lower_case(name.value) == no_music) return MusicId::none;
    const std::optional<MusicId> id = names_.find(name, diagnostics);
    if (id) files[index_of(*id)].is_music = true;
    return id;
}

std::optional<EffectId> Sounds::find_effect(const Placed<std::string>& name, Diagnostics& diagnostics) {
    const std::optional<MusicId> id = names_.find(name, diagnostics);
    if (!id) return std::nullopt;
    SoundFile& sound = files[index_of(*id)];
    if (sound.is_module) {
        refuse_module_as_effect(name.place, diagnostics);
        return std::nullopt;
    }
    sound.is_effect = true;
    return static_cast<EffectId>(*id);
}

}  // namespace cw::tool
