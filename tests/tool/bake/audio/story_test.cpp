#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"
#include "tests/story/saves/console.hpp"
#include "tests/tool/bake/audio/listener.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

double low_hum(double seconds, int /*side*/) { return 0.3 * tone(200, seconds); }

// A row of maps, each with a warp to the next, one step to the right of its start.
struct StorySound : testing::Test {
    StorySound() {
        project.folder.write("audio/low.wav", SampledFile{low_hum, 3, 0, 8'000}.bytes());
        project.folder.write("audio/high.wav",
                             SampledFile{[](double time, int) { return 0.3 * tone(300, time); }}.bytes());
        project.folder.write("audio/theme.mod", Song{.cells = {{{0, 0}, {0}}}}.bytes("mod"));
    }

    void map(const std::string& name, const TiledProperties& properties, const std::string& next = "field") const {
        project.map(
            name, {open_field(30, 20),
                   map_object("entrance", "start", {1, 1}) + map_object("warp", "", {2, 1}, {{"to", next + ".start"}}),
                   "", properties});
    }

    // The amplitudes of 200 and 300 Hz at the end of a second that starts with a step, in tenths.
    std::pair<long, long> listen(tool::Emulator& emulator, uint16_t buttons) {
        for (int frame = 0; frame < 60; ++frame) {
            emulator.run_frame(frame < 4 ? buttons : 0);
            speakers.insert(speakers.end(), emulator.sound().begin(), emulator.sound().end());
        }
        const Heard heard = mixer_samples(speakers);
        if (heard.empty()) return {0, 0};
        const auto tenths = [&](double hertz) {
            return std::lround(
                10 * amplitude_of(signal_of(heard), 0, hertz, static_cast<double>(heard.size()) / 15'768 - 0.11, 0.1));
        };
        return {tenths(200), tenths(300)};
    }

    static constexpr uint16_t step = bit_of(Button::right);

    OwnCache cache;
    StoryProject project;
    Heard speakers;
};

TEST_F(StorySound, MusicGoesOnUnbrokenUntilAMapNamesAnother) {
    map("field", {{"music", "low"}}, "same");
    map("same", {{"music", "low"}}, "unset");
    map("unset", {}, "other");
    map("other", {{"music", "high"}}, "quiet");
    map("quiet", {{"music", "none"}});
    tool::Emulator emulator(project.build().rom);
    for (const uint16_t buttons : {uint16_t{0}, step, step}) EXPECT_EQ(listen(emulator, buttons), std::pair(3L, 0L));
    for (int tenth = 1; tenth < 27; ++tenth) {
        EXPECT_GT(signal_to_noise(
                      mixer_samples(speakers),
                      [](double time, int side) { return low_hum(time * (3 * 15'768.06 / 88 / 538), side); },
                      tenth / 10.0, (tenth + 1) / 10.0),
                  30);
    }
    EXPECT_EQ(listen(emulator, step), std::pair(0L, 3L));
    EXPECT_EQ(listen(emulator, step), std::pair(0L, 0L));
    EXPECT_EQ(emulator.fault(), std::nullopt);
    EXPECT_THAT(emulator.dropped_frames(), testing::IsEmpty());
}

TEST_F(StorySound, ASaveKeepsAScriptsMusicAndFollowsTheMaps) {
    const auto continues_with = [&](const std::string& command, const std::string& maps_next_music) {
        const auto field = [&](const std::string& music) {
            TestMap map = field_with_clerk();
            map.properties = {{"music", music}};
            project.map("field", map);
        };
        field("low");
        project.script({{"Clerk", command + "\n<<save>>"}});
        Console console(project);
        EXPECT_TRUE(console.plays(talk_to_clerk + "{'op': 'advance', 'frames': 60}"));
        field(maps_next_music);
        if (command == "<<music gone>>") {
            std::filesystem::remove(project.folder / "audio/gone.mod");
            project.script({{"Clerk", "<<save>>"}});
        }
        console.insert(project);
        speakers.clear();
        return listen(console.emulator(), 0);
    };
    copy(project.folder / "audio/theme.mod", project.folder / "audio/gone.mod");
    project.settings("audio.high.kind = 'music'");
    EXPECT_EQ(continues_with("<<music high>>", "low"), std::pair(0L, 3L));
    EXPECT_EQ(continues_with("<<music none>>", "low"), std::pair(0L, 0L));
    EXPECT_EQ(continues_with("<<music low>>", "high"), std::pair(0L, 3L));
    EXPECT_EQ(continues_with("<<music gone>>", "low"), std::pair(3L, 0L));
}

TEST_F(StorySound, ScriptsPlayMusicAndEffects) {
    map("field", {{"enter", "Start"}});
    project.script({{"Start", "<<music low>>\n<<wait 1.3>>\n<<sfx high>>\n<<wait 1>>\n<<music none 1>>"}});
    const tool::BuiltGame game = project.build();
    EXPECT_THAT(game.report, HasSubstr("  effect  high: 15.5 KiB, 1.00 s, priority 0\n  music   low: 24."));
    tool::Emulator emulator(game.rom);
    for (const auto& tenths : {std::pair(3L, 0L), {3, 3}, {1, 0}, {0, 0}}) EXPECT_EQ(listen(emulator, 0), tenths);
}

TEST_F(StorySound, NamesAreCheckedAtBuildTime) {
    map("field", {{"music", "them"}});
    project.script({{"Start", "<<music low.wav>>\n<<sfx hihg>>\n<<sfx theme>>"}});
    const std::string report = project.report();
    for (const char* message :
         {"did you mean \"theme\"?", "did you mean \"low\"?", "did you mean \"high\"?", "a module can only be music"}) {
        EXPECT_THAT(report, HasSubstr(message));
    }
}

}  // namespace
}  // namespace cw::test
