#pragma once

#include <filesystem>

#include "tool/bake/audio/convert.hpp"

namespace cw::tool::audio {

// Converted sounds, kept between builds. Whatever goes wrong with it only costs time. Threads may share one.
class Cache {
public:
    static constexpr uintmax_t usual_bytes = uintmax_t{256} << 20;

    // The user's: cartwright/audio in $XDG_CACHE_HOME, or else in ~/.cache.
    Cache();
    explicit Cache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // It stands for all that convert() depends on, and for this build of the tool.
    static std::string key_of(const SoundFile& sound);

    std::optional<ConvertedSound> find(const std::string& key) const;
    void keep(const std::string& key, const ConvertedSound& sound) const;
    // Removes the entries that have gone unused for longest, until it is no larger than this.
    void trim(uintmax_t most_bytes = usual_bytes) const;

private:
    std::filesystem::path folder_;  // or none
};

}  // namespace cw::tool::audio
