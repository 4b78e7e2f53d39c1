// The files of audio/, with their settings and what they are used for. They are not decoded until they are baked.
#pragma once

#include "tool/import/toml.hpp"
#include "tool/project/catalogue.hpp"

namespace cw::tool {

// [audio.NAME] in game.toml. Times are in seconds.
struct SoundSettings {
    double volume = 1;
    int priority = 0;
    bool loops = true;
    bool is_mono = false;
    std::optional<double> loop_start;
    std::optional<double> loop_end;
};

struct SoundFile {
    const SourceFile* file = nullptr;  // null after a fault
    bool is_module = false;
    SoundSettings settings;
    // With neither, the baker decides by what is in the file.
    bool is_music = false;
    bool is_effect = false;
};

class Sounds {
public:
    void read(const std::filesystem::path& folder, const TomlTable& settings, Inputs& inputs);

    // These also note what the file is used for. The music "none" is MusicId::none.
    std::optional<MusicId> find_music(const Placed<std::string>& name, Diagnostics& diagnostics);
    std::optional<EffectId> find_effect(const Placed<std::string>& name, Diagnostics& diagnostics);

    const std::vector<std::string>& names() const { return names_.names(); }

    std::vector<SoundFile> files;

private:
    Catalogue<MusicId> names_{"sound", "sounds are the MOD, XM, S3M, IT, WAV, OGG, FLAC and MP3 files in audio/"};
};

}  // namespace cw::tool
