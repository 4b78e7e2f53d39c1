#include <gmock/gmock.h>

#include <cmath>

#include "tests/tool/bake/audio/listener.hpp"
#include "tool/import/audio/module.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;
using enum Song::Effect;

// An intro, and a loop with a note that rings over the jump.
Song tune() {
    Song song{.orders = 2};
    song.cells = {{{0, 0}, {0}},
                  {{2, 1}, {7}},
                  {{4, 0}, {0}},
                  {{6, 1}, {-1, volume_slide, 6}},
                  {{7, 1}, {-1, volume_slide, 8}},
                  {{8, 2}, {19, vibrato, 0x63}},
                  {{9, 2}, {-1, vibrato, 0}},
                  {{10, 0}, {4, offset, 5}},
                  {{12, 2}, {-1, volume_slide, 15}},
                  {{14, 0}, {-1, volume_slide, 15}},
                  {{18, 0}, {12, slide_up, 2}},
                  {{20, 2}, {-1, volume_slide, 15}},
                  {{22, 1}, {5}},
                  {{26, 1}, {-1, volume_slide, 15}},
                  {{28, 0}, {-1, volume_slide, 15}},
                  {{30, 2}, {16}},
                  {{31, 3}, {-1, jump, 1}}};
    return song;
}

// How alike two sounds are, from 0 to 1, in the strength of each semitone on each side at each moment.
double likeness_to_libxmp(const Heard& heard, const std::string& module, double seconds) {
    tool::audio::Waveform source = tool::audio::render_module(module, tool::audio::Repeat::for_ever);
    for (auto& side : source.sides)
        tool::audio::extend(side, source.loop_start, std::lround((seconds + 1) * source.rate));
    const Signal reference = [&](double time, int side) {
        return source.sides[side % source.sides.size()][std::lround(time * source.rate)];
    };
    double both = 0;
    double ours = 0;
    double theirs = 0;
    for (int row = 0; row < static_cast<int>(seconds / Song::row_seconds); ++row) {
        for (int semitone = 0; semitone < 26; ++semitone) {
            const double hertz = 260 * std::exp2(semitone / 12.0);
            const double from = row * Song::row_seconds + 0.01;
            const double a = amplitude_of(signal_of(heard), row % 2, hertz, from, 0.05);
            const double b = amplitude_of(reference, row % 2, hertz, from, 0.05);
            both += a * b;
            ours += a * a;
            theirs += b * b;
        }
    }
    return both / std::sqrt(ours * theirs);
}

class Module : public testing::TestWithParam<std::string> {};

TEST_P(Module, SoundsAsLibxmpPlaysItAlsoOverItsJump) {
    const SoundProject project;
    project.add("a." + GetParam(), tune().bytes(GetParam()));
    EXPECT_THAT(project.build().report,
                testing::ContainsRegex("music   a: .* 3.8 s, looped from 1.9 s, 3 of 12 voices"));
    EXPECT_GT(likeness_to_libxmp(project.play(6.5), tune().bytes(GetParam()), 6.4), 0.995);
}

TEST_P(Module, OneThatDoesNotLoopEnds) {
    const Song song{.sample_loops = GetParam() != "mod", .ping_pong = true, .cells = {{{0, 0}, {0}}, {{8, 1}, {24}}}};
    const SoundProject project;
    project.settings("audio.a.loop = false");
    project.add("a." + GetParam(), song.bytes(GetParam()));
    EXPECT_THAT(project.build().report, HasSubstr("1.9 s, played once, 2 of 12 voices"));
    const Heard heard = project.play(2.3);
    EXPECT_GT(likeness_to_libxmp(heard, song.bytes(GetParam()), 1.9), 0.995);
    EXPECT_EQ(amplitude_of(signal_of(heard), 0, 260, 2.05, 0.2), 0);
}

INSTANTIATE_TEST_SUITE_P(Formats, Module, testing::Values("mod", "xm", "s3m", "it"),
                         [](const auto& one) { return one.param; });

TEST(Modules, OneThatNeedsMoreThanVoicesIsRecorded) {
    Song crowded{.channels = 14};
    for (int channel = 0; channel < 13; ++channel) crowded.cells[{channel, channel}] = {channel * 2};
    const Song filtered{.cells = {{{0, 0}, {0}}, {{4, 1}, {12, filter, 0x10}}}};
    for (const auto& [song, reason] :
         {std::pair(crowded, "it has more than 12 channels"), {filtered, "it uses filters"}}) {
        const SoundProject project;
        project.add("a.it", song.bytes("it"));
        EXPECT_THAT(project.build().report, HasSubstr(std::string("recorded in stereo, since ") + reason));
        EXPECT_GT(likeness_to_libxmp(project.play(2.5), song.bytes("it"), 2.4), 0.995);
    }
}

TEST(Modules, RandomEffectsAreTheSameInEveryBuild) {
    const Song song{.cells = {{{0, 0}, {0, random_vibrato, 0x33}}, {{1, 0}, {-1, vibrato, 0x8F}}}};
    const auto cold_build = [&] {
        const SoundProject project;
        project.settings("title = 'Random'");
        project.add("a.it", song.bytes("it"));
        return project.build().rom;
    };
    EXPECT_TRUE(cold_build() == cold_build());
}

TEST(Modules, TheBusiestTakesItsSamplesAndSixtyKilobytesAMinute) {
    Song song{.channels = 12, .orders = 8};
    for (int row = 0; row < song.orders * Song::rows; ++row) {
        for (int channel = 0; channel < song.channels; ++channel) {
            song.cells[{row, channel}] = {row % 4 == 0 ? (row + 5 * channel) % 24 : -1,
                                          channel % 2 == 0 ? vibrato : volume_slide, channel % 2 == 0 ? 0x52 : 2};
        }
    }
    const SoundProject project;
    const size_t empty = project.build().rom.size();
    project.add("a.xm", song.bytes("xm"));
    const tool::BuiltGame game = project.build();
    EXPECT_THAT(game.report, HasSubstr("12 of 12 voices"));
    EXPECT_LE(game.rom.size() - empty, 2048 + 60'000 * song.orders * Song::rows * Song::row_seconds / 60);
    EXPECT_GT(likeness_to_libxmp(project.play(1.5), song.bytes("xm"), 1.4), 0.99);
}

}  // namespace
}  // namespace cw::test
