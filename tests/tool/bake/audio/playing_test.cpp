#include <gmock/gmock.h>

#include "tests/rom/specimens.hpp"
#include "tests/rom/specimens/jukebox.hpp"
#include "tests/tool/bake/audio/listener.hpp"
#include "tool/bake/rom/runtime.hpp"

namespace cw::test {
namespace {

constexpr uint16_t press_a = bit_of(Button::a);
constexpr uint16_t whole_pad = 0xF0;

std::string tone_file(double hertz, double seconds) {
    return SampledFile{[=](double time, int) { return 0.15 * tone(hertz, time); }, seconds, 0, 8'000}.bytes();
}

// Music at 200 Hz and 300 Hz, and effects at 500 to 900 Hz.
struct Playing : testing::Test {
    Playing() {
        project.add("a.wav", tone_file(200, 1));
        for (int effect = 0; effect < 5; ++effect) {
            project.add("effect_" + std::to_string(effect) + ".wav",
                        tone_file(500 + 100 * effect, effect == 2 ? 0.6 : 0.8));
        }
        project.add("z.wav", tone_file(300, 1));
        set("");
    }

    void set(const std::string& toml) const { project.settings("audio.a.loop = true\naudio.z.loop = true\n" + toml); }

    // Which of the hundreds of hertz are there.
    static std::string tones_at(const Heard& heard, double seconds) {
        std::string tones;
        for (int hundreds = 2; hundreds <= 9; ++hundreds) {
            if (amplitude_of(signal_of(heard), 0, 100 * hundreds, seconds, 0.05) > 0.02)
                tones += std::to_string(hundreds);
        }
        return tones;
    }

    SoundProject project;
};

TEST_F(Playing, AnEffectIsItsFileInEightBits) {
    const Heard heard = project.play(1, {{0, bit_of(Button::right)}});
    EXPECT_GT(signal_to_noise(heard, [](double time, int) { return 0.15 * tone(500, time); }, 0.01, 0.79), 32);
    EXPECT_EQ(tones_at(heard, 0.82), "");
}

TEST_F(Playing, AFifthEffectTakesThePlaceOfTheLeastImportant) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "25689"},  // the one nearest its end
        {"audio.effect_2.priority = 1", "26789"},
    };
    for (const auto& [settings, tones] : cases) {
        set(settings);
        const Heard heard = project.play(0.4, {{0, press_a | whole_pad}, {10, bit_of(Button::select)}});
        EXPECT_EQ(tones_at(heard, 0.05), "25678");
        EXPECT_EQ(tones_at(heard, 0.25), tones);
    }
    std::string all_higher;
    for (int effect = 0; effect < 4; ++effect)
        all_higher += "audio.effect_" + std::to_string(effect) + ".priority = 1\n";
    set(all_higher);
    EXPECT_EQ(tones_at(project.play(0.4, {{0, whole_pad}, {10, bit_of(Button::select)}}), 0.25), "5678");
}

TEST_F(Playing, MusicFadesOutBeforeTheNextStarts) {
    const Heard heard =
        project.play(2.2, {{0, press_a}, {12, press_a}, {30, bit_of(Button::start)}, {90, bit_of(Button::b)}});
    const Signal signal = signal_of(heard);
    EXPECT_NEAR(amplitude_of(signal, 0, 200, 0.1, 0.3), 0.15, 0.005);
    EXPECT_NEAR(amplitude_of(signal, 0, 200, 0.72, 0.05), 0.075, 0.01);
    EXPECT_NEAR(amplitude_of(signal, 0, 300, 1.05, 0.1), 0.15, 0.005);
    EXPECT_NEAR(amplitude_of(signal, 0, 300, 1.72, 0.05), 0.075, 0.01);
    EXPECT_EQ(amplitude_of(signal, 0, 300, 2.05, 0.1), 0);
}

TEST_F(Playing, MusicFadesInAfterSilenceAndComesBackFromAFade) {
    const Heard heard =
        project.play(1.5, {{0, bit_of(Button::start)}, {40, bit_of(Button::b)}, {55, bit_of(Button::start)}});
    for (const auto& [seconds, amplitude] : {std::pair(0.21, 0.075), {0.55, 0.15}, {0.9, 0.08}, {1.3, 0.15}}) {
        EXPECT_NEAR(amplitude_of(signal_of(heard), 0, 300, seconds, 0.04), amplitude, 0.012) << seconds;
    }
}

TEST_F(Playing, VolumesScaleMusicAndEffects) {
    const Heard heard = project.play(0.3, {{0, press_a | bit_of(Button::right) | bit_of(Button::r)}});
    for (const int hertz : {200, 500}) EXPECT_NEAR(amplitude_of(signal_of(heard), 1, hertz, 0.1, 0.1), 0.075, 0.004);
}

TEST_F(Playing, TheHardwareRestsBetweenSoundsAndStartsAgainCleanly) {
    tool::Emulator emulator(project.build().rom);
    emulator.finish_booting();
    emulator.run_frame();
    const int idle = emulator.run_frame();
    emulator.run_frame(bit_of(Button::up));
    emulator.run_frames(10);
    EXPECT_GT(emulator.run_frame(), idle + 2'000);
    emulator.run_frames(40);
    EXPECT_NEAR(emulator.run_frame(), idle, 20);

    emulator.run_frame(bit_of(Button::right));
    Heard speakers;
    for (int frame = 0; frame < 20; ++frame) {
        emulator.run_frame();
        speakers.insert(speakers.end(), emulator.sound().begin(), emulator.sound().end());
    }
    EXPECT_GT(signal_to_noise(
                  mixer_samples(speakers), [](double time, int) { return 0.15 * tone(500, time); }, 0.005, 0.25),
              32);
}

TEST(SoundBudget, CodeAndDataFitFourKibibytesOfIwram) {
    tool::Inputs inputs;
    const auto iwram_of = [&](std::filesystem::path rom) {
        return tool::read_runtime(*inputs.read_bytes(rom.replace_extension(".elf")), inputs.diagnostics())->iwram_used;
    };
    EXPECT_LE(iwram_of(specimen("jukebox")) - iwram_of(output_dir() / "bench/empty.gba"), 4096);
}

// play() compares with the desktop, where nothing is ever late.
TEST(Busy, NotASampleChangesWhereverTheHardwareWasStopped) {
    const SoundProject project;
    for (const char* name : {"a.wav", "b.wav"}) project.add(name, tone_file(500, 0.06));
    Presses presses;
    for (int frame = 0; frame < 100; ++frame)
        presses[frame] = bit_of(Button::b) | (frame % 11 == 0 ? bit_of(Button::right) : 0);
    EXPECT_GT(amplitude_of(signal_of(project.play(1.6, presses)), 0, 500, 88 / 59.73, 0.04), 0.1);
}

TEST(Busy, NotASampleChangesWhileFramesRunLong) {
    const Song song{.cells = {{{0, 0}, {0}}, {{0, 1}, {4}}, {{3, 2}, {7}}}};
    const SoundProject project;
    project.add("a.mod", song.bytes("mod"));
    Presses presses{{0, press_a}};
    for (int frame = 5; frame < 85; ++frame) presses[frame] = frame % 17 == 0 ? 0 : bit_of(Button::l);
    EXPECT_GT(amplitude_of(signal_of(project.play(1.5, presses)), 0, 260, 1.2, 0.1), 0.1);
}

}  // namespace
}  // namespace cw::test
