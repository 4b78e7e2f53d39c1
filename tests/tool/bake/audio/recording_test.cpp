#include <gmock/gmock.h>
#include <sndfile.h>

#include "tests/tool/bake/audio/listener.hpp"

namespace cw::test {
namespace {

// Each half second holds whole waves, so any loop between half seconds is smooth in the source.
double two_chords(double seconds, int side) {
    return 0.3 * tone(side == 0 ? 220 : 330, seconds) + 0.2 * tone(side == 0 ? 554 : 880, seconds) +
           0.05 * tone(1760, seconds);
}

double one_chord(double seconds, int /*side*/) { return two_chords(seconds, 0); }

TEST(Recording, EveryFormatComesOutAsItWentIn) {
    const struct {
        const char* name;
        int format;
        int rate;
        int channels;
        double least_decibels;
    } files[] = {
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44'100, 2, 32},
        {"a.WAV", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8'000, 1, 30},
        {"a.wav", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96'000, 6, 32},
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 15'768, 2, 32},
        {"a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 48'000, 2, 32},
        {"a.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 32'000, 2, 25},
        {"a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44'100, 2, 25},
    };
    for (const auto& [name, format, rate, channels, least_decibels] : files) {
        SCOPED_TRACE(testing::Message() << name << " at " << rate);
        const Signal source = channels == 2 ? two_chords : one_chord;
        const SoundProject project;
        project.settings("audio.a.loop = false");
        project.add(name, SampledFile{source, 0.5, format, rate, channels}.bytes());
        const Heard heard = project.play(0.7);
        EXPECT_GT(signal_to_noise(heard, source, 0.01, 0.49), least_decibels);
        EXPECT_EQ(amplitude_of(signal_of(heard), 0, 220, 0.55, 0.1), 0);
    }
}

TEST(Recording, LoopsWithoutASeamAfterItsIntro) {
    // A quarter second of intro, 1.1 of loop, which is 197.1 packets, and an end that is never reached.
    const auto source = [](double seconds, int) {
        return seconds < 0.25 ? 0.4 * tone(200, seconds) : (seconds < 1.35 ? 0.4 * tone(400, seconds) : 0.9);
    };
    const SampledFile wav{source, 1.5, 0, 20'000};
    SampledFile looped_wav = wav;
    looped_wav.loop = {5'000, 27'000};
    SampledFile flac = wav;
    flac.format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
    const std::tuple<const char*, std::string, const char*> ways[] = {
        {"a.wav", looped_wav.bytes(), ""},
        {"a.flac", with_comments(flac.bytes(), {"LOOPSTART=5000", "LOOPLENGTH=22000"}), ""},
        {"a.flac", with_comments(flac.bytes(), {"loop_end=27000", "LoopStart=5000"}), ""},
        {"a.wav", wav.bytes(), "[audio.a]\nloop_start = 0.25\nloop_end = 1.35"},
    };
    for (const auto& [name, bytes, settings] : ways) {
        const SoundProject project;
        project.settings(settings);
        project.add(name, bytes);
        const Heard heard = project.play(2.6);
        EXPECT_NEAR(amplitude_of(signal_of(heard), 0, 200, 0.05, 0.1), 0.4, 0.02);
        const auto fitted = [](double seconds, int) { return 0.4 * tone(400, seconds * (1.1 * 15'768.06 / 88 / 197)); };
        for (const double seam : {1.35, 2.45})
            EXPECT_GT(signal_to_noise(heard, fitted, seam - 0.01, seam + 0.03), 27) << settings;
    }
}

TEST(Recording, AnMp3HasItsLoopInEitherEncodingOfId3) {
    using namespace std::string_literals;
    const auto utf16 = [](const std::string& ascii) {
        std::string text = "\xFF\xFE";
        for (const char letter : ascii) text += {letter, '\0'};
        return text;
    };
    const std::string mp3 = SampledFile{one_chord, 1, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 32'000}.bytes();
    for (const std::string& tag : {"\0LOOPSTART\0"s + "16000", "\1" + utf16("LOOPSTART\0"s) + utf16("16000")}) {
        std::string file = "ID3\3\0\0\0\0\0"s + static_cast<char>(tag.size() + 10);
        file.append("TXXX\0\0\0"s + static_cast<char>(tag.size())).append(2, '\0').append(tag).append(mp3);
        const SoundProject project;
        project.add("a.mp3", file);
        EXPECT_THAT(project.build().report, testing::HasSubstr("1.0 s, looped from 0.5 s"));
    }
}

TEST(Recording, AVeryShortLoopKeepsItsPitch) {
    const SoundProject project;
    project.settings("audio.a.kind = 'music'");
    project.add("a.wav", SampledFile{[](double seconds, int) { return 0.5 * tone(500, seconds); }, 0.02}.bytes());
    EXPECT_NEAR(amplitude_of(signal_of(project.play(0.5)), 0, 500, 0.1, 0.3), 0.5, 0.04);
}

TEST(Recording, TakesAMegabyteAMinuteAndHalfThatInMono) {
    const SoundProject project;
    const size_t empty = project.build().rom.size();
    project.add("a.wav", SampledFile{two_chords, 10, 0, 8'000, 2}.bytes());
    EXPECT_LE(project.build().rom.size() - empty, 1'000'000 / 6);
    project.settings("audio.a.mono = true");
    EXPECT_LE(project.build().rom.size() - empty, 500'000 / 6);
}

TEST(Recording, TheLoudestNoiseClipsAndDoesNotWrap) {
    const auto square = [](double seconds, int) { return tone(100, seconds) >= 0 ? 1 : -1; };
    const SoundProject project;
    project.settings("[audio.a]\nkind = 'music'\nvolume = 8");
    for (const char* name : {"a.wav", "b.wav", "c.wav", "d.wav", "e.wav"})
        project.add(name, SampledFile{square, 0.2}.bytes());
    const Heard heard = project.play(0.2, {{0, 0xF1}});
    for (size_t at = 0; at < 2000; ++at) {
        const double wanted = tone(100, static_cast<double>(at) / 15'768);
        if (std::abs(wanted) > 0.3) {
            ASSERT_NEAR(level_at(heard, at, 1), wanted > 0 ? 1 : -1, 0.01) << at;
        }
    }
}

}  // namespace
}  // namespace cw::test
