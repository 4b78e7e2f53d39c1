// A running game goes on in its next release.
#include <fmt/core.h>

#include "tests/support/paths.hpp"
#include "tests/tool/play/live_play.hpp"

namespace cw::test {
namespace {

using Reload = LivePlay::Reload;

struct Reloading : testing::Test {
    Reloading() { project.map("field", field_with_clerk()); }

    void clerk_says(const std::string& body) const { project.script({{"Clerk", body}}); }
    LivePlay play() const { return LivePlay({project.folder.path()}); }

    StoryProject project;
};

TEST_F(Reloading, KeepsThePlaceTheValuesAndTheParty) {
    const std::string tables = "[items.potion]\n[money]\n[heroes.ada]\n[heroes.bo]\n[party]\nstart = ['ada']\n";
    std::string many_numbers;  // three slots' worth, and two whose names come to one key
    for (int index = 0; index < 3000; ++index) many_numbers += fmt::format("<<declare $n{0} = {0}>>\n", index);
    many_numbers += "<<set $n2999 to -1>>\n<<set $zarba_1 to 1>>\n<<set $bcwca_6 to 6>>\n";
    const struct {
        std::string settings{}, script{}, first_steps{}, last_steps{};
    } games[] = {
        {},
        {"[title_screen]\n", "", choose("New Game")},
        {"[pause_menu]\nsave = false\n", many_numbers, "",
         expect_value("$n2999", "-1") + expect_value("$zarba_1", "1") + expect_value("$bcwca_6", "6")},
    };
    for (const auto& [settings, script, first_steps, last_steps] : games) {
        SCOPED_TRACE(settings);
        const std::string deeds =
            script + "<<set $gold += 2.5>>\n<<set $name to \"Ada\">>\n<<give potion 3>>\n<<earn 7>>\n<<join bo>>\n";
        project.settings(settings + tables);
        clerk_says("<<declare $gold = 0>>\n" + deeds + "Before.");
        LivePlay live = play();
        ASSERT_TRUE(live.plays(first_steps + talk_to_clerk + walk_to("[2, 5]")));
        const Console::Sram saves = live.sram();

        clerk_says("<<declare $added = 4>>\n<<declare $gold = 0>>\nAfter.\n" + deeds);
        EXPECT_EQ(live.reload(), Reload::in_place);
        EXPECT_TRUE(live.plays(expect("'at': [2, 5], 'facing': 'down', 'item': 'potion', 'count': 3, 'money': 7") +
                               expect("'hero': 'bo'") + expect_value("$gold", "2.5") + expect_value("$name", "'Ada'") +
                               expect_value("$added", "4") + last_steps + talk_to("clerk") +
                               expect("'text': 'After.'")));
        EXPECT_EQ(live.sram(), saves);
        EXPECT_THAT(live.game.emulator().dropped_frames(), testing::IsEmpty());
    }
}

TEST_F(Reloading, GoesBackOutOfWhateverHoldsThePlayer) {
    project.settings("[items.potion]\nprice = 1\n[shops.general]\n[enemies.slime]\n");
    for (const std::string held : {"Hello.", "-> Yes\n-> No", "<<shop general>>", "<<battle slime>>", "<<ending>>"}) {
        SCOPED_TRACE(held);
        clerk_says("<<declare $talks = 0>>\n<<set $talks += 1>>\n<<give potion>>\n" + held);
        LivePlay live = play();
        ASSERT_TRUE(live.plays(talk_to("clerk") + expect_value("$talks", "1")));
        clerk_says("<<declare $talks = 0>>\nEdited.");
        EXPECT_EQ(live.reload(), Reload::stepped_back);
        EXPECT_TRUE(live.plays(expect("'at': [2, 1], 'item': 'potion', 'count': 0") + expect_value("$talks", "0") +
                               "{'op': 'talk'}," + expect("'text': 'Edited.'") + press_start));
        EXPECT_EQ(live.reload(), Reload::stepped_back) << "from the pause menu";
    }
}

TEST_F(Reloading, TheMusicPlaysOnUnlessItsTrackHasChanged) {
    const auto sound_of = [](tool::Emulator& emulator) {
        std::vector<platform::desktop::StereoSample> samples;
        for (int frame = 0; frame < 40; ++frame) {
            emulator.run_frame();
            // Each sample is held for about two of the speakers', by a clock that differs from one start to another.
            std::ranges::copy(emulator.sound(), std::back_inserter(samples));
        }
        samples.erase(std::ranges::unique(samples).begin(), samples.end());
        return samples;
    };
    const auto plays_on = [&](LivePlay& live) {
        live.game.emulator().run_frames(50);
        tool::Emulator undisturbed(live.game.release()->rom);
        tool::Emulator::Moment now;
        live.game.emulator().remember(now);
        undisturbed.return_to(now);
        live.reload();
        EXPECT_EQ(live.game.emulator().fault(), std::nullopt);
        const auto expected = sound_of(undisturbed);
        const auto heard = sound_of(live.game.emulator());
        EXPECT_GT(heard.size(), 5000);
        return !std::ranges::search(expected, std::span(heard).subspan(heard.size() / 20, heard.size() * 3 / 4))
                    .empty();
    };
    std::filesystem::create_directory(project.folder / "audio");
    for (const std::string file : {"module.mod", "recording.ogg"}) {
        SCOPED_TRACE(file);
        const std::string track = file.substr(0, file.find('.'));
        copy(source_dir() / "bench/music/tracks/audio" / file, project.folder / "audio");
        project.settings("");
        clerk_says("<<music " + track + " 0>>");
        LivePlay live = play();
        ASSERT_TRUE(live.plays(talk_to("clerk")));
        // A sound that comes before it moves it in the ROM.
        copy(source_dir() / "bench/music/tracks/audio/tone_0.wav", project.folder / ("audio/a_" + track + ".wav"));
        EXPECT_TRUE(plays_on(live));
        project.settings("audio." + track + ".volume = 0.9");
        EXPECT_FALSE(plays_on(live));
    }
    TestMap map = field_with_clerk();
    map.properties = {{"music", "module"}};
    project.map("field", map);
    LivePlay live = play();
    ASSERT_TRUE(live.plays(talk_to("clerk")));
    EXPECT_TRUE(plays_on(live)) << "a script's track, on a map that has another";
}

TEST_F(Reloading, FinishesAStepUnlessItEndsOnATrigger) {
    project.map("field", field_with_clerk(map_object("trigger", "", {1, 3}, {{"node", "Clerk"}})));
    clerk_says("Hello.");
    LivePlay live = play();
    for (int step = 0; step < 2; ++step) {
        ASSERT_TRUE(live.plays(read_on + "{'op': 'press', 'buttons': ['DOWN']},"));
        EXPECT_EQ(live.reload(), Reload::in_place);
        EXPECT_TRUE(live.plays(expect("'at': [1, 2], 'text': null")));
    }
}

TEST_F(Reloading, TheEnterNodeOnlySetsTheStage) {
    TestMap map = field_with_clerk(
        map_object("actor", "dog", {8, 6}, {{"sprite", "person"}}) +
        map_object("actor", "guard", {1, 6}, {{"sight", "3"}, {"facing", "right"}, {"notice", "Halt"}}));
    map.properties["enter"] = "Enter";
    project.map("field", map);
    project.settings("[items.potion]");
    project.script({{"Clerk", "Hello."},
                    {"Halt", "Halt!"},
                    {"Enter",
                     "<<declare $entries = 0>>\n<<set $entries += 1>>\n<<give potion>>\nWelcome.\n-> Thanks\n"
                     "<<place player 1,2>>\n<<wait 1>>\n<<hide clerk>>\n<<place dog 7,7>>\n<<save>>"}});
    LivePlay live = play();
    ASSERT_TRUE(
        live.plays(choose("Thanks") + walk_to("[3, 5]") + walk_to("[3, 6]") + expect("'text': 'Halt!'") + read_on));
    const Console::Sram saves = live.sram();
    EXPECT_EQ(live.reload(), Reload::in_place);
    EXPECT_TRUE(live.plays("{'op': 'advance', 'frames': 90}," + expect("'at': [3, 6], 'text': null") +
                           expect_value("$entries", "1") + expect("'item': 'potion', 'count': 1") +
                           expect("'actor': 'clerk', 'present': false") + expect("'actor': 'dog', 'at': [7, 7]")));
    EXPECT_EQ(live.sram(), saves);
}

TEST_F(Reloading, AFollowerIsStillAtThePlayersHeels) {
    TestMap map = field_with_clerk();
    map.properties["enter"] = "Enter";
    project.map("field", map);
    project.script({{"Clerk", "Hello."}, {"Enter", "<<follow clerk>>"}});
    LivePlay live = play();
    ASSERT_TRUE(live.plays(walk_to("[1, 7]") + walk_to("[8, 7]")));
    EXPECT_EQ(live.reload(), Reload::in_place);
    EXPECT_TRUE(live.plays(expect("'actor': 'clerk', 'at': [7, 7]")));
}

TEST_F(Reloading, AnEnterNodeThatNeverEndsIsGivenUp) {
    clerk_says("Hello.");
    LivePlay live = play();
    ASSERT_TRUE(live.plays(walk_to("[4, 4]")));
    TestMap map = field_with_clerk();
    map.properties["enter"] = "Enter";
    project.map("field", map);
    project.script({{"Clerk", "Hello."}, {"Enter", "-> Leave\n    <<stop>>\n<<jump Enter>>"}});
    EXPECT_EQ(live.reload(), Reload::in_place);
    EXPECT_TRUE(live.plays(walk_to("[5, 4]")));
}

TEST_F(Reloading, TheGameKeepsItsOwnSlot) {
    clerk_says("<<save>>");
    LivePlay live = play();
    ASSERT_TRUE(live.plays(press_start + choose("Save") + choose("Slot 2") + read_on));
    EXPECT_EQ(live.reload(), Reload::in_place);
    ASSERT_TRUE(live.plays(talk_to_clerk));
    EXPECT_EQ(tool::live::newest_save(live.sram())->own_slot, 1);
}

TEST_F(Reloading, WhatOneReleaseLacksIsThereAgainInTheNext) {
    const std::string script =
        "<<declare $gold = 0>>\n<<declare $name = \"\">>\n<<set $gold to 5>>\n<<set $name to \"Ada\">>";
    clerk_says(script);
    LivePlay live = play();
    ASSERT_TRUE(live.plays(talk_to_clerk + walk_to("[5, 5]")));

    TestMap walled = field_with_clerk();
    walled.ground[5][5] = '#';
    project.map("field", walled);
    clerk_says("Half a file.");
    EXPECT_EQ(live.reload(), Reload::displaced);
    EXPECT_TRUE(live.plays(expect("'at': 'start'")));
    EXPECT_EQ(live.reload(), Reload::displaced);

    project.map("field", field_with_clerk());
    clerk_says(script);
    EXPECT_EQ(live.reload(), Reload::in_place);
    EXPECT_TRUE(live.plays(expect("'at': [5, 5]") + expect_value("$gold", "5") + expect_value("$name", "'Ada'")));
}

TEST_F(Reloading, BeginsAgainUntilThePlayerHasStood) {
    project.settings("new_game = 'Opening'\n[title_screen]");
    project.script({{"Clerk", "Hello."}, {"Opening", "Once.\nUpon a time."}});
    LivePlay live = play();
    ASSERT_TRUE(live.plays(read_on));
    EXPECT_EQ(live.reload(), Reload::began_again);
    ASSERT_TRUE(live.plays(choose("New Game") + "{'op': 'continue', 'until': 'Upon'},"));

    project.script({{"Clerk", "Hello."}, {"Opening", "Twice."}});
    EXPECT_EQ(live.reload(), Reload::began_again);
    ASSERT_TRUE(live.plays(expect("'text': 'Twice.'") + press_start + choose("Quit") + choose("Yes")));
    EXPECT_EQ(live.reload(), Reload::began_again);
    EXPECT_TRUE(live.plays(choose("New Game")));
}

TEST_F(Reloading, SurvivesAGameThatStops) {
    TestMap map = field_with_clerk();
    map.properties["enter"] = "Enter";
    project.map("field", map);
    project.script({{"Clerk", "<<declare $who = \"Nowhere\">>\n<<jump {$who}>>"}, {"Enter", "<<sprite clerk chest>>"}});
    LivePlay live = play();
    EXPECT_FALSE(live.plays(talk_to_clerk));
    ASSERT_TRUE(live.game.emulator().panic());

    project.script({{"Clerk", "Mended."}, {"Enter", "<<sprite clerk chest>>"}});
    EXPECT_EQ(live.reload(), Reload::stepped_back);
    project.script({{"Clerk", "Never heard."}, {"Enter", "<<declare $who = \"Nowhere\">>\n<<jump {$who}>>"}});
    EXPECT_THROW(live.reload(), std::runtime_error);
    EXPECT_TRUE(live.plays("{'op': 'talk'}," + expect("'text': 'Mended.'")));
}

TEST_F(Reloading, WorksWithAGamesOwnRuntimeAndWithItsRom) {
    const std::filesystem::path built = output_dir() / "examples";
    for (const tool::BuildOptions& options :
         {tool::BuildOptions{source_dir() / "examples/custom_command", built / "custom_command.elf"},
          tool::BuildOptions{built / "custom_command.gba"}}) {
        LivePlay live(options);
        ASSERT_TRUE(live.plays(talk_to("angler") + choose("shallows") + "{'op': 'advance', 'frames': 33}," + read_on +
                               expect("'item': 'fish', 'count': 1") + "{'op': 'talk'}," + choose("deep")));
        EXPECT_EQ(live.reload(), Reload::stepped_back);
        EXPECT_TRUE(live.plays(expect("'item': 'fish', 'count': 1") + "{'op': 'talk'}," + expect("'text': 'Care'")));
    }
}

}  // namespace
}  // namespace cw::test
