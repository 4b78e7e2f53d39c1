// Builds projects of sounds, and listens to them on the emulator.
#pragma once

#include "engine/platform/desktop/sound.hpp"
#include "tests/support/scratch.hpp"
#include "tests/tool/bake/audio/sound_files.hpp"
#include "tool/bake/build.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::test {

using Heard = std::vector<platform::desktop::StereoSample>;
// The buttons that are down in each frame that has any.
using Presses = std::map<int, uint16_t>;

// Puts the cache in a folder of its own for as long as it lives.
struct OwnCache : Scratch {
    OwnCache();
    ~OwnCache();
};

// The mixer's samples in what the speakers played, from the first that is not silence.
Heard mixer_samples(const Heard& speakers);

// A project that is played by tests/rom/specimens/jukebox.hpp.
class SoundProject {
public:
    SoundProject() { settings(""); }

    void settings(const std::string& toml) const { folder.write("game.toml", toml); }
    void add(const std::string& name, const std::string& bytes) const { folder.write("audio/" + name, bytes); }

    // Throws with the messages if there is an error.
    tool::BuiltGame build() const;
    std::string errors() const;

    // It plays on the emulator and on the desktop, and expects the very same samples of both.
    Heard play(double seconds, const Presses& presses = {{0, 1}}) const;

    Scratch folder;
    OwnCache cache;
};

double level_at(const Heard& heard, size_t index, int side);

// By how many decibels the signal is above its difference from what was heard between two times, at the best of the
// delays that lost leading silence or a codec can explain.
double signal_to_noise(const Heard& heard, const Signal& signal, double from, double to);

// The amplitude of one tone in a stretch of a signal.
double amplitude_of(const Signal& signal, int side, double hertz, double from, double seconds);
Signal signal_of(const Heard& heard);

}  // namespace cw::test
