#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "tests/fixtures/story_game.hpp"
#include "tests/rom/specimens.hpp"
#include "tool/import/json.hpp"
#include "tool/play/profile/recorder.hpp"
#include "tool/play/profile/short_names.hpp"
#include "tool/play/profile/subject.hpp"

namespace cw::tool::profile {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::Ge;
using testing::Le;

struct ProfiledRom {
    ProfiledRom(const std::filesystem::path& rom, int frames)
        : subject(load_subject(rom, {}, inputs).value()), emulator(subject.rom->bytes()), code(subject.code) {
        emulator.run_frames(frames);
    }

    // The most cycles in one frame.
    int most_of_system(std::string_view name, std::string_view when) const {
        for (size_t id = 0; id < profile.systems.size(); ++id) {
            const System& system = tree[static_cast<SystemId>(id)];
            if (system.name == name && system.when == when) return profile.systems[id].most;
        }
        return 0;
    }

    int most_of_function(std::string_view name) const {
        int most = 0;
        for (size_t id = 0; id < profile.functions.size(); ++id) {
            if (code[static_cast<FunctionId>(id)].name == name) most += profile.functions[id].most;
        }
        return most;
    }

    Inputs inputs;
    Subject subject;
    Emulator emulator;
    CodeMap code;
    CallTree tree{code};
    Recorder recorder{emulator, tree, std::nullopt, {.stack_room = 3584}};
    const Profile& profile = recorder.profile();
};

auto a_little_over(int least) { return AllOf(Ge(least - 2), Le(least + 300)); }

TEST(Profile, GivesEachSystemItsCyclesWhetherInlinedOrCalled) {
    const ProfiledRom rom(test::specimen("profiled"), 15);
    EXPECT_THAT(rom.most_of_system("inlined", "update"), a_little_over(8000));
    EXPECT_THAT(rom.most_of_system("called", "update"), a_little_over(4000));
    EXPECT_THAT(rom.most_of_system("generic<World>", "draw"), a_little_over(2000));
    EXPECT_THAT(rom.most_of_system("transfer", "commit"), a_little_over(3 * 256));
    EXPECT_THAT(rom.most_of_system("(interrupts)", "interrupt"), a_little_over(50));
    EXPECT_THAT(rom.most_of_function("shared_work"), a_little_over(6000));
    EXPECT_THAT(rom.most_of_function("(DMA)"), a_little_over(3 * 256));
    EXPECT_THAT(rom.most_of_function("(BIOS)"), a_little_over(50));
    EXPECT_EQ(rom.most_of_system("(in no system)", ""), 0);
}

TEST(Profile, FindsTheDroppedFrameTheDeepestCallAndTheBusiestScanline) {
    const ProfiledRom rom(test::specimen("profiled"), 40);
    const Profile& profile = rom.profile;
    EXPECT_EQ(std::ranges::count_if(profile.frames, &Frame::is_dropped), 1);
    EXPECT_TRUE(profile.frames[profile.worst_frames.front().index].is_dropped);
    EXPECT_THAT(profile.longest_stretch, AllOf(Ge(412'000), Le(415'000)));

    EXPECT_THAT(profile.stack.program.used, AllOf(Ge(1000), Le(1100)));
    std::vector<std::string> chain;
    std::ranges::transform(rom.tree.chain_to(profile.stack.deepest), std::back_inserter(chain),
                           [&](FunctionId function) { return rom.code[function].name; });
    EXPECT_THAT(chain, ElementsAre("main", "called", "dig"));

    const auto line = [&](int index) {
        return std::pair(profile.scanlines.lines[index].sprites, profile.scanlines.lines[index].cycles);
    };
    EXPECT_EQ(line(23), std::pair(1, 16));
    EXPECT_EQ(line(24), std::pair(0, 0));
    EXPECT_EQ(line(103), std::pair(6, 64 + 138 + 4 * 266));
    EXPECT_EQ(line(159), std::pair(4, 4 * 266));
    EXPECT_EQ(profile.scanlines.overloaded_frames, 1);
    EXPECT_EQ(profile.sprites.used, 7);
    EXPECT_EQ(profile.sprite_memory.used, (64 + 64 + 8) * 32);
    EXPECT_EQ(profile.sprite_palettes.used, 3);
    EXPECT_EQ(profile.background_memory.used, 2048 + 2 * 32);
    EXPECT_EQ(profile.background_palettes.used, 2);
}

TEST(Profile, CountsTheCyclesOfAnUnwatchedRunAndLosesNone) {
    for (const char* name : {"bench/music_effects.gba", "examples/bullets.gba", "examples/spinning_shapes.gba"}) {
        const ProfiledRom rom(test::output_dir() / name, 70);
        Emulator unwatched(rom.subject.rom->bytes());
        unwatched.finish_booting();
        int64_t unclaimed = 0;
        for (const Frame& frame : rom.profile.frames) {
            ASSERT_EQ(frame.busy, unwatched.run_frame()) << name << ", frame " << frame.number;
            unclaimed += frame.busy;
        }
        EXPECT_EQ(unwatched.frames_run(), 70) << name;
        EXPECT_EQ(unwatched.screen(), rom.emulator.screen()) << name;
        for (const Cost& cost : rom.profile.systems) unclaimed -= cost.cycles;
        EXPECT_EQ(unclaimed, 0) << name;
        EXPECT_EQ(rom.most_of_function("(no name)"), 0) << name;
    }
}

TEST(Profile, GivesAFastLoopInIwramToTheSystemInRomThatBeganIt) {
    const ProfiledRom rom(test::output_dir() / "examples/bullets.gba", 30);
    for (size_t id = 0; id < rom.profile.systems.size(); ++id) {
        const System& system = rom.tree[static_cast<SystemId>(id)];
        EXPECT_TRUE(!system.when.empty() || rom.profile.systems[id].most < 500) << system.name;
    }
    EXPECT_GT(rom.most_of_system("draw_sprites", "draw"), 2000);
}

TEST(Profile, ShortensNames) {
    const std::vector<std::array<const char*, 3>> functions{
        {"advance", "_ZN2cw5story8Director7advanceEv", "Director::advance"},
        {"commit<cw::W<cw::A, cw::B>, cw::Panel>", "_ZN2cw6commitINS_1WEEv", "commit<Panel>"},
        {"sort<(cw::Order)1, 4, int*>", "", "sort"},
        {"each<const cw::Position, (anonymous namespace)::Fuse, f()::<lambda(A&, B&)> >", "", "each<Position, Fuse>"},
        {"get", "_ZNK2cw3ecs5WorldIiE3getEv", "World::get"},
        {"operator<", "", "operator<"},
        {"operator()", "_ZZN2cw5story6detail4drawIiEEvvENKUlvE_clEv", "lambda in story::draw"},
        {"operator()<cw::World>", "_ZNK2cw6family6UnlinkclIiEEvv", "Unlink::operator()<World>"},
        {"cut", "_ZN99short", "cut"},
    };
    for (const auto& [name, mangled, expected] : functions) EXPECT_EQ(short_function_name(name, mangled), expected);
    EXPECT_EQ(short_symbol_name("_ZN12_GLOBAL__N_1L5worldE"), "world");
    EXPECT_EQ(short_symbol_name("_ZN2cw8platform11ewram_zerosINS_3ecs6ColumnINS2_5ActorELj65EEEJEEE"), "Actor");
    EXPECT_EQ(short_symbol_name("memcpy"), "memcpy");
}

// Gives the names of the slices on each track, having checked that they nest.
std::map<std::string, std::set<std::string>> slices_of_trace(const std::string& text) {
    Diagnostics diagnostics;
    const SourceFile file("trace.json", text);
    const json::Document trace = json::parse(file, diagnostics).value();
    std::map<int64_t, std::string> tracks;
    std::map<std::string, std::set<std::string>> names;
    std::map<int64_t, std::map<std::pair<int64_t, int64_t>, int64_t>> ends;  // by track, then by start and -end
    for (const json::Value event : trace.root().require("traceEvents")->items()) {
        const std::string name = event.require("name")->string().value();
        if (name == "thread_name") tracks[*event.find("tid")->integer()] = *event.find("args")->find("name")->string();
        if (event.require("ph")->string() != "X") continue;
        const auto nanoseconds = [&](const char* key) { return std::llround(1000 * *event.require(key)->number()); };
        const int64_t track = *event.require("tid")->integer();
        const int64_t end = nanoseconds("ts") + nanoseconds("dur");
        ends[track][{nanoseconds("ts"), -end}] = end;
        names[tracks.at(track)].insert(name);
    }
    for (const auto& [track, slices] : ends) {
        std::vector<int64_t> open;
        for (const auto& [order, end] : slices) {
            while (!open.empty() && open.back() <= order.first) open.pop_back();
            EXPECT_TRUE(open.empty() || end <= open.back()) << tracks[track] << " at " << order.first;
            open.push_back(end);
        }
    }
    EXPECT_EQ(diagnostics.report(), "");
    return names;
}

TEST(Profile, TellsWhatHappenedInAStory) {
    const test::StoryProject project;
    project.map("field", {test::open_field(4, 4), test::map_object("entrance", "start", {0, 0}) +
                                                      test::map_object("actor", "ann", {1, 0}, {{"talk", "Greet"}})});
    project.map("cave", {test::open_field(4, 4), test::map_object("entrance", "in", {0, 0}), "", {{"enter", "Brief"}}});
    project.script({{"Greet", "Say \"hi\" \\\\ bye\n<<warp cave.in>>"}, {"Brief", "<<set $seen = true>>"}});
    project.folder.write("tests/talk.json", R"({"steps": [{"op": "talk",
        "to": "ann"}, {"op": "continue"}, {"op": "power_cycle"}, {"op": "advance", "frames": 3}]})");

    const test::Outcome outcome =
        project.folder.cartwright({"profile", "tests/talk.json", "--worst", "99", "--trace", "t.json"});
    ASSERT_EQ(outcome.status, 0) << outcome.output;
    for (const char* pattern :
         {"scenario +step 1: op: talk, to: ann\n", "map +cave, just entered from field\n", "script +Brief\n",
          "line +Say \"hi\" \\\\ bye\n", "update +story::update_dialogue\n", "commit +commit<TileMapView>\n",
          "IWRAM +[0-9,]+ of 28,928 bytes", "largest: .*Panel [(][0-9]"}) {
        EXPECT_THAT(outcome.output, ContainsRegex(pattern));
    }
    auto slices = slices_of_trace(project.folder.read("t.json"));
    EXPECT_THAT(slices["Line"], ElementsAre("Say \"hi\" \\ bye"));
    EXPECT_THAT(slices["Map"], ElementsAre("cave", "field"));
    EXPECT_THAT(slices["Systems"], testing::Contains("story::draw"));
    EXPECT_THAT(slices["Functions in the worst frames"], testing::Contains("Machine::run"));
}

TEST(Profile, SaysWhatIsWrongAndMeasuresWhatItCan) {
    const test::StoryProject project;
    project.map("field", {test::open_field(4, 4), test::map_object("entrance", "start", {0, 0})});
    project.folder.write("fails.json",
                         R"({"steps": [{"op": "advance", "frames": 20}, {"op": "expect", "at": [2, 2]}]})");
    std::filesystem::copy(test::specimen("profiled"), project.folder / "lone.gba");
    ASSERT_EQ(project.folder.cartwright({"build", "-o", "story.gba"}).status, 0);
    const std::string other_elf = test::specimen("test_card").replace_extension(".elf");

    const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
        {{"story.gba", "--frames", "20"}, 0, "story::draw"},
        {{"lone.gba", "--frames", "40"}, 0, "DROPPED 1 frame.*OVERLOADED.*warning: there are no names"},
        {{"lone.gba", "--runtime", other_elf}, 1, "\"lone.gba\" was not made from this file"},
        {{".", "fails.json"}, 1, "Worst frames.*error: step 2: "},
        {{"--frames", "10", "--skip", "10"}, 1, "none of its 10 frames is left to measure"},
        {{"--frames", "-1"}, 2, "--frames cannot be negative"},
        {{"--frames", "216001"}, 2, "may be 216000 at most"},
        {{"--trace", "game.toml"}, 1, "is not written over"},
    };
    for (auto [arguments, status, pattern] : cases) {
        arguments.insert(arguments.begin(), "profile");
        const test::Outcome outcome = project.folder.cartwright(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.output;
        EXPECT_THAT(outcome.output, ContainsRegex(pattern));
    }
}

}  // namespace
}  // namespace cw::tool::profile
