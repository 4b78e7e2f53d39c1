#include "tests/tool/bake/audio/listener.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <numbers>
#include <set>

#include "tests/rom/specimens.hpp"
#include "tests/rom/specimens/jukebox.hpp"
#include "tool/bake/bake_cartridge.hpp"

namespace cw::test {
namespace {

using platform::sound_rate;
using platform::desktop::StereoSample;

Heard from_first_sound(const Heard& heard) {
    return {std::ranges::find_if(heard, [](StereoSample sample) { return sample != StereoSample{}; }), heard.end()};
}

uint16_t buttons_in(const Presses& presses, int frame) { return presses.contains(frame) ? presses.at(frame) : 0; }

Heard play_on_desktop(const std::filesystem::path& folder, int frames, const Presses& presses) {
    tool::Inputs inputs;
    tool::Project project = tool::read_project(folder, tool::Purpose::any, inputs);
    const auto baked = tool::bake_cartridge(project, inputs);
    Audio audio;
    Heard heard;
    for (int frame = 0; frame < frames; ++frame) {
        obey_jukebox(buttons_in(presses, frame), *baked->record, audio);
        const Heard block = platform::desktop::next_sound_block();
        heard.insert(heard.end(), block.begin(), block.end());
        audio.commit();
    }
    platform::stop_sound();
    return from_first_sound(heard);
}

std::optional<tool::BuiltGame> build_jukebox(const std::filesystem::path& folder, tool::Inputs& inputs) {
    return tool::build_project({folder, specimen("jukebox").replace_extension(".elf")}, inputs);
}

}  // namespace

OwnCache::OwnCache() { setenv("XDG_CACHE_HOME", path().c_str(), 1); }
OwnCache::~OwnCache() { unsetenv("XDG_CACHE_HOME"); }

// Each is held for about two of the speakers' samples, and is taken in the middle.
Heard mixer_samples(const Heard& speakers) {
    constexpr double held_for = double{platform::cycles_per_sample} / platform::desktop::Console::cycles_per_output;
    const Heard held = from_first_sound(speakers);
    double lateness = 0;
    int steps = 1;
    for (size_t at = 1; at < held.size(); ++at) {
        if (held[at] == held[at - 1]) continue;
        lateness += std::remainder(static_cast<double>(at), held_for);
        ++steps;
    }
    Heard samples;
    for (size_t index = 0;; ++index) {
        const auto at = static_cast<size_t>(lateness / steps + (static_cast<double>(index) + 0.5) * held_for);
        if (at >= held.size()) return samples;
        samples.push_back(held[at]);
    }
}

tool::BuiltGame SoundProject::build() const {
    tool::Inputs inputs;
    std::optional<tool::BuiltGame> game = build_jukebox(folder.path(), inputs);
    if (!game) throw std::runtime_error(inputs.diagnostics().report());
    return *game;
}

std::string SoundProject::errors() const {
    tool::Inputs inputs;
    build_jukebox(folder.path(), inputs);
    return inputs.diagnostics().report();
}

Heard SoundProject::play(double seconds, const Presses& presses) const {
    const int frames = static_cast<int>(seconds * 60) + 4;
    tool::Emulator emulator(build().rom);
    emulator.finish_booting();
    Heard speakers;
    for (int frame = 0; frame < frames; ++frame) {
        emulator.run_frame(buttons_in(presses, frame));
        speakers.insert(speakers.end(), emulator.sound().begin(), emulator.sound().end());
    }
    EXPECT_EQ(emulator.fault(), std::nullopt);
    Heard heard = mixer_samples(speakers);
    const Heard on_desktop = play_on_desktop(folder.path(), frames, presses);
    // A few samples in 128 start just before mGBA takes its own, and it misses them if an instruction is under way.
    std::set<size_t> missed;
    for (size_t at = 0; at < heard.size(); ++at) {
        if (heard[at] == on_desktop.at(at)) continue;
        missed.insert(at % 128);
        if (missed.size() > 3 || heard[at] != heard.at(at - 1)) {
            ADD_FAILURE() << "sample " << at << " differs on the desktop";
            break;
        }
        heard[at] = on_desktop[at];
    }
    return heard;
}

double level_at(const Heard& heard, size_t index, int side) {
    return (side == 0 ? heard.at(index).left : heard.at(index).right) / 128.0;
}

double signal_to_noise(const Heard& heard, const Signal& signal, double from, double to) {
    double best = -HUGE_VAL;
    for (int delay = 0; delay < 3; ++delay) {
        double power = 0;
        double noise = 0;
        for (auto at = static_cast<size_t>(from * sound_rate); at < static_cast<size_t>(to * sound_rate); ++at) {
            for (const int side : {0, 1}) {
                const double wanted = signal(static_cast<double>(at + delay) / sound_rate, side);
                power += wanted * wanted;
                noise += std::pow(level_at(heard, at, side) - wanted, 2);
            }
        }
        best = std::max(best, 10 * std::log10(power / noise));
    }
    return best;
}

double amplitude_of(const Signal& signal, int side, double hertz, double from, double seconds) {
    const int count = static_cast<int>(seconds * sound_rate);
    std::complex<double> sum;
    for (int at = 0; at < count; ++at) {
        const double time = at / sound_rate;
        sum += signal(from + time, side) * std::polar(1.0, 2 * std::numbers::pi * hertz * time);
    }
    return 2 * std::abs(sum) / count;
}

Signal signal_of(const Heard& heard) {
    return [&heard](double seconds, int side) {
        return level_at(heard, static_cast<size_t>(seconds * sound_rate + 0.01), side);
    };
}

}  // namespace cw::test
