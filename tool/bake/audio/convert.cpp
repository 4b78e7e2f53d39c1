#include "tool/bake/audio/convert.hpp"

#include <algorithm>
#include <cmath>

#include "tool/bake/audio/recording.hpp"
#include "tool/bake/audio/score.hpp"
#include "tool/import/audio/sampled_file.hpp"

namespace cw::tool::audio {
namespace {

constexpr double longest_unnamed_effect = 6;  // seconds
constexpr double longest_effect = 60;
constexpr double module_peak = 0.75;  // which leaves room for an effect

// A module has no level of its own: each tracker mixes at another.
double module_volume(const SoundSettings& settings, float peak) {
    return std::min(module_peak * settings.volume, 1.0) / peak;
}

void make_mono(Waveform& sound) {
    if (sound.sides.size() == 1) return;
    std::ranges::transform(sound.sides[0], sound.sides[1], sound.sides[0].begin(),
                           [](float left, float right) { return (left + right) / 2; });
    sound.sides.pop_back();
}

void amplify(Waveform& sound, double factor) {
    for (Samples& side : sound.sides) {
        for (float& sample : side) sample *= static_cast<float>(factor);
    }
}

// Leaves it with a loop that reaches to its end, or with none.
void settle_loop(Waveform& sound, const SoundSettings& settings) {
    if (!settings.loops) return sound.loop_start.reset();
    const auto seconds = [&](size_t frames) { return static_cast<double>(frames) / sound.rate; };
    const double start = settings.loop_start.value_or(seconds(sound.loop_start.value_or(0)));
    const double end = settings.loop_end.value_or(seconds(sound.loop_end.value_or(sound.size())));
    constexpr double rounding = 0.01;  // of a length that the author has read off an editor
    constexpr double shortest = 0.001;
    if (end > sound.seconds() + rounding || start + shortest > std::min(end, sound.seconds())) {
        throw Fault(fmt::format("the loop from {:.3f} to {:.3f} seconds is no part of a sound of {:.3f} seconds", start,
                                end, sound.seconds()),
                    "set loop_start and loop_end, in seconds, under [audio.NAME] in game.toml");
    }
    sound.loop_start = std::lround(start * sound.rate);
    for (Samples& side : sound.sides) side.resize(std::min<size_t>(side.size(), std::lround(end * sound.rate)));
}

std::string describe_length(double seconds, std::optional<double> loop_start) {
    if (!loop_start) return fmt::format("{:.1f} s, played once", seconds);
    return *loop_start < 0.05 ? fmt::format("{:.1f} s, looped", seconds)
                              : fmt::format("{:.1f} s, looped from {:.1f} s", seconds, *loop_start);
}

std::string add_recording(Waveform sound, const SoundSettings& settings, format::Music& music, RecordWriter& writer) {
    if (settings.is_mono) make_mono(sound);
    std::optional<double> loop_start;
    if (sound.loop_start) loop_start = static_cast<double>(*sound.loop_start) / sound.rate;
    const std::string summary = fmt::format("{}, recorded in {}", describe_length(sound.seconds(), loop_start),
                                            sound.sides.size() == 1 ? "mono" : "stereo");
    music.recording.point_at(&write_recording(std::move(sound), writer));
    return summary;
}

std::string describe_score(const Performance& performance, const WrittenScore& written) {
    double seconds = 0;
    std::optional<double> loop_start;
    for (size_t index = 0; index < performance.ticks.size() - performance.ticks_played_twice; ++index) {
        if (index + performance.ticks_played_twice == performance.loop_tick) loop_start = seconds;
        seconds += performance.ticks[index].seconds;
    }
    return fmt::format("{}, {} of {} voices, {:.1f} KiB of it samples", describe_length(seconds, loop_start),
                       written.score->voices, format::most_voices, static_cast<double>(written.sample_bytes) / 1024);
}

std::string add_module(const SoundFile& file, format::Music& music, RecordWriter& writer) {
    const SoundSettings& settings = file.settings;
    const Repeat repeat = settings.loops ? Repeat::for_ever : Repeat::once;
    Performance performance = perform_module(file.file->text(), repeat, format::most_voices);
    if (performance.beyond_voices.empty()) {
        if (settings.is_mono) {
            for (Tick& tick : performance.ticks) {
                for (Note& note : tick.channels) note.left = note.right = (note.left + note.right) / 2;
            }
        }
        if (const auto written = write_score(performance, module_volume(settings, performance.peak), writer)) {
            music.score.point_at(written->score);
            return describe_score(performance, *written);
        }
        performance.beyond_voices = "it has too many different notes";
    }
    Waveform sound = render_module(file.file->text(), repeat);
    amplify(sound,
            module_volume(settings, std::max({peak_of(sound.sides.front()), peak_of(sound.sides.back()), 0.001F})));
    return add_recording(std::move(sound), settings, music, writer) + ", since " + performance.beyond_voices;
}

std::string add_effect(Waveform sound, const SoundSettings& settings, format::Effect& effect, RecordWriter& writer) {
    if (sound.seconds() > longest_effect) {
        throw Fault(fmt::format("an effect may last {} seconds, and this has {:.1f}", longest_effect, sound.seconds()),
                    "play it as music, or shorten it");
    }
    make_mono(sound);
    write_effect_samples(sound, effect, writer);
    effect.priority = settings.priority;
    return fmt::format("{:.2f} s, priority {}", sound.seconds(), settings.priority);
}

}  // namespace

ConvertedSound convert(const SoundFile& file) {
    RecordWriter writer;
    auto& record = writer.add<format::Sound>();
    const auto music = [&]() -> format::Music& {
        auto& added = writer.add<format::Music>();
        record.music.point_at(&added);
        return added;
    };
    std::string summary;
    if (file.is_module) {
        summary = add_module(file, music(), writer);
        return {writer.finish<format::Sound>(), summary};
    }

    Waveform sound = read_sampled_file(file.file->text());
    amplify(sound, file.settings.volume);
    const bool seems_music = sound.seconds() > longest_unnamed_effect || sound.loop_start || sound.loop_end;
    const bool is_music = file.is_music || (!file.is_effect && seems_music);
    if (file.is_effect || !is_music) {
        auto& effect = writer.add<format::Effect>();
        record.effect.point_at(&effect);
        summary = add_effect(sound, file.settings, effect, writer);
    }
    if (is_music) {
        settle_loop(sound, file.settings);
        summary = add_recording(std::move(sound), file.settings, music(), writer) +
                  (file.is_effect ? "; as an effect " + summary : "");
    }
    return {writer.finish<format::Sound>(), summary};
}

}  // namespace cw::tool::audio
