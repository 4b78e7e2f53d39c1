#include <gmock/gmock.h>

#include <ranges>
#include <utility>

#include "engine/core/random.hpp"
#include "tests/fixtures/story_game.hpp"

namespace cw::test {
namespace {

// The player is at 0,0, Ann at 1,2 and Bob at 6,2. Start runs the node Scene.
class Scene : public testing::Test {
protected:
    StoryGame play(const std::string& scene, const std::string& background = "", const std::string& settings = "") {
        project.settings("[buttons]\nstart = 'Scene'\n" + settings);
        TiledProperties bob{{"sprite", "person"}, {"speed", "2"}};
        if (!background.empty()) bob["script"] = "Background";
        project.map("field", {{"...#...", "...#...", ".......", "#######", "......."},
                              map_object("entrance", "start", {0, 0}) +
                                  map_object("entrance", "well", {5, 0}, {{"facing", "left"}}) +
                                  map_object("actor", "ann", {1, 2}, {{"sprite", "person"}, {"speed", "2"}}) +
                                  map_object("actor", "bob", {6, 2}, bob)});
        project.map("cave", {open_field(40, 30), map_object("entrance", "mouth", {1, 1}), "", {{"enter", "Enter"}}});
        project.script({{"Scene", scene}, {"Background", background}, {"Enter", "Dark"}});
        StoryGame game(project);
        game.tap(Button::start);
        return game;
    }

    // The map lies in the middle of the screen.
    static tool::Rgba colour_at(StoryGame& game, Cell cell) {
        game.run(2);
        const tool::Rgba colour = game.emulator().picture().at(64 + 16 * cell.x + 8, 40 + 16 * cell.y + 8);
        return {static_cast<uint8_t>(colour.red & 0xF8), static_cast<uint8_t>(colour.green & 0xF8),
                static_cast<uint8_t>(colour.blue & 0xF8)};
    }

    StoryProject project;
};

TEST_F(Scene, ThePressThatEndsAScriptStartsNoOther) {
    StoryGame game = play("<<set $runs += 1>>\n<<wait_button start>>");
    game.settle();
    game.tap(Button::start);
    game.settle();
    EXPECT_EQ(game.variable("$runs"), 1);
    EXPECT_TRUE(game.state().player_free);
}

TEST(Languages, ATitleFromTheFoldersNameIsNoEnglishWord) {
    const StoryProject project;
    project.settings("[title_screen]\n[scripts]\nlanguage = 'es'");
    project.map("field", {open_field(4, 4), map_object("entrance", "start", {0, 0})});
    EXPECT_THAT(project.report(),
                testing::AllOf(testing::HasSubstr("ROM"), testing::Not(testing::HasSubstr("warning"))));
}

TEST(ScriptsOnMaps, AreWarnedOfOnceAndOnlyWhereTheyMayGoWrong) {
    const StoryProject project;
    project.settings("[scripts]\nlanguage = 'nl'");
    const auto add_map = [&](const std::string& name, const std::string& objects) {
        project.map(name,
                    {open_field(4, 4), map_object("entrance", "start", {0, 0}) + objects, "", {{"enter", "Enter"}}});
    };
    add_map("field", map_object("actor", "cat", {1, 1}) + map_object("actor", "dog", {2, 2}));
    add_map("cave", "");
    add_map("hill", "");
    project.script({{"Enter", "<<if is_here(\"cat\") and true>><<hide cat>><<else>><<hide dog>><<endif>>"}});
    const std::string report = project.report();
    const auto times = [&](std::string_view text) {
        return std::ranges::distance(std::views::split(report, text)) - 1;
    };
    EXPECT_EQ(times("\"dog\" is not on the map"), 1) << report;
    EXPECT_EQ(times("of the menus' texts will be in English"), 1);
    EXPECT_EQ(times("warning: "), 2);
}

TEST(ScriptsOnMaps, AreFollowedFromEveryStartAndThroughWarps) {
    struct Case {
        std::string talk;
        std::string next;
        std::string settings;
        std::string report;
    };
    const std::string turn = "<<face self left>>";
    const Case cases[]{
        {"<<warp cave.start>><<jump Next>>", turn, "", "warning: \"self\" is nobody after a warp"},
        {"<<warp cave.start>><<if dice(2) > 1>>" + turn + "<<endif>>", "", "", "warning: \"self\" is nobody after"},
        {"<<if dice(2) > 1>><<warp cave.start>><<stop>><<endif>>" + turn, "", "", ""},
        {"", "<<hide cat>>", "items.whistle.node = 'Next'", "warning: \"cat\" is not on the map \"cave\""},
        {"", turn, "items.map.node = 'Next'", "error: \"self\" is nobody here"},
        {"<<detour Next>>", "<<if is_here(\"self\")>>" + turn + "<<endif>>", "buttons.l = 'Next'", ""},
        {turn, "<<declare $where = \"Next\">><<jump {$where}>>", "buttons.l = 'Next'", ""},
        {"<<warp cave.start>><<spark cat>>", "",
         "commands.spark = { cpp = true, parameters = [{ name = 'at', type = 'place' }] }",
         "error: \"cat\" is not on the map \"cave\""},
    };
    for (const auto& [talk, next, settings, expected] : cases) {
        const StoryProject project;
        project.settings(settings);
        const std::string start = map_object("entrance", "start", {0, 0});
        project.map("field", {open_field(4, 4), start + map_object("actor", "cat", {1, 1}, {{"talk", "Talk"}})});
        project.map("cave", {open_field(4, 4), start});
        project.script({{"Talk", talk}, {"Next", next}});
        const std::string report = project.report();
        EXPECT_THAT(report, testing::HasSubstr(expected)) << talk;
        EXPECT_EQ(report.find("story.yarn") == std::string::npos, expected.empty()) << talk << report;
    }
}

TEST_F(Scene, AChoiceSetsAVariableAndThePlayerIsHeldMeanwhile) {
    StoryGame game = play("Ann: Tea?\n-> Yes\n-> No\n    <<set $refused = true>>\n    <<set $cups = -3>>");
    game.settle();
    game.walk("d");
    EXPECT_EQ(game.line(), "Tea?");
    EXPECT_EQ(game.player(), Cell(0, 0));
    game.press_a();
    EXPECT_EQ(game.variable("$refused"), 1);
    EXPECT_EQ(game.state().flags[0], 1);
    EXPECT_EQ(game.state().numbers[0], -3);
    EXPECT_TRUE(game.state().player_free);
}

TEST_F(Scene, WaitTakesItsFrames) { EXPECT_EQ(play("<<wait 0.5>>").settle(), 30); }

TEST_F(Scene, AScriptsFaultBeginsWithItsNodeAndNoLineOfTheEngine) {
    for (const std::string body : {"<<set $n to 0>>\n{1 % $n}",
                                   "<<set $n to 1>>\n<<warp cave.mouth>>\n<<if $n > 0>>\n<<hide ann>>\n<<endif>>"}) {
        EXPECT_THAT([&] { play(body).settle(); }, testing::ThrowsMessage<std::runtime_error>(testing::ContainsRegex(
                                                      "the game stopped: (in )?the node Scene")));
    }
}

TEST_F(Scene, AnEndlessScriptLeavesTheFrameLoopRunning) {
    for (const std::string body : {"<<set $n += 1>>", "<<face ann left>>", "<<warp field.start>>"}) {
        StoryGame game = play(body + "\n<<jump Scene>>", "", "[world]\nwarp_fade = 0");
        const uint32_t before = game.state().ticks;
        game.run(50);
        EXPECT_EQ(game.state().ticks, before + 50);
        EXPECT_TRUE(game.state().script_active);
    }
}

TEST_F(Scene, EnterWaitsForTheScriptThatWarped) {
    StoryGame game = play("<<warp cave.mouth right>>\nArrived");
    game.settle();
    EXPECT_EQ(game.map(), "cave");
    EXPECT_EQ(game.state().player_facing, Direction::right);
    EXPECT_EQ(game.line(), "Arrived");
    EXPECT_EQ(game.press_a(), "Dark");
}

TEST_F(Scene, AWalkGoesRoundWallsByTheShortestWay) {
    StoryGame game = play("<<place ann 2,0>>\n<<walk ann well>>\n<<face ann bob>>\n<<walk bob player>>");
    game.run(7 * 8 + 2);
    EXPECT_EQ(game.actor(0).from, Cell(5, 0));
    game.settle();
    EXPECT_EQ(game.actor(0).facing, Direction::down);
    EXPECT_EQ(steps_between(game.actor(1).cell, game.player()), 1);
    EXPECT_EQ(game.actor(1).cell + game.actor(1).facing, game.player());
}

TEST_F(Scene, MovesRunSideBySideAndAreWaitedFor) {
    StoryGame game = play("<<start_walk ann 1,0>>\n<<start_walk bob 6,0>>\n<<start_shake 0.1>>\n<<wait_all>>");
    EXPECT_LT(game.settle(), 24);
    EXPECT_EQ(game.actor(0).from, Cell(1, 0));
    EXPECT_EQ(game.actor(1).from, Cell(6, 0));
}

TEST_F(Scene, ABlockedWalkEndsAsNearAsItCanGet) {
    StoryGame game = play("<<walk ann 4,4>>\n<<place bob 3,2>>\n<<walk player well>>");
    EXPECT_LT(game.settle(), 500);
    EXPECT_EQ(game.actor(0).cell, Cell(4, 2));
    EXPECT_EQ(game.player(), Cell(2, 0));
}

TEST_F(Scene, ThePlayerCanSeeAndWalkWhateverTheScriptLeftUndone) {
    project.picture("pictures/sky.png", tool::Image(240, 160, {8, 16, 24, 255}));
    StoryGame game = play("<<picture sky>>\nLook\n<<hide player>>\n<<fade out 0.1>>\n<<start_walk player well>>");
    game.settle();
    EXPECT_EQ(colour_at(game, {0, 0}), tool::Rgba(8, 16, 24));
    game.press_a();
    EXPECT_EQ(game.player(), Cell(0, 0));
    EXPECT_TRUE(game.state().player.present);
    EXPECT_EQ(colour_at(game, {1, 0}), tool::Rgba(40, 40, 0));
}

TEST_F(Scene, SpritesAnimationsEmotesAndHidingShow) {
    StoryGame game = play("<<sprite ann chest>>\n<<animate ann open>>\n<<hide bob>>\n<<start_emote ann chest 0.5>>", "",
                          "[sprites.chest.animations]\nopen = { frames = [1, 2], seconds = 0.1 }");
    EXPECT_NEAR(game.settle(), 14, 1);
    EXPECT_EQ(colour_at(game, {1, 2}), tool::Rgba(120, 40, 128));
    EXPECT_EQ(colour_at(game, {1, 1}), tool::Rgba(40, 40, 128));
    EXPECT_EQ(colour_at(game, {6, 2}), tool::Rgba(40, 40, 0));
    game.run(30);
    EXPECT_EQ(colour_at(game, {1, 1}), tool::Rgba(40, 40, 0));
}

TEST_F(Scene, AFollowerKeepsUpAndChangesPlacesWithThePlayer) {
    StoryGame game = play("<<follow ann>>");
    game.run(60);
    EXPECT_EQ(steps_between(game.actor(0).cell, game.player()), 1);
    game.walk("rrddrr");
    EXPECT_EQ(game.player(), Cell(4, 2));
    EXPECT_EQ(game.actor(0).cell, Cell(3, 2));
    game.walk("l");
    EXPECT_EQ(game.player(), Cell(3, 2));
    EXPECT_EQ(game.actor(0).cell, Cell(4, 2));
}

TEST_F(Scene, TwoWhoWalkToEachOtherMeet) {
    StoryGame game = play("<<start_walk ann bob>>\n<<start_walk bob ann>>\n<<wait_all>>");
    game.settle();
    EXPECT_EQ(game.actor(0).cell + game.actor(0).facing, game.actor(1).cell);
    EXPECT_EQ(game.actor(1).cell + game.actor(1).facing, game.actor(0).cell);
}

TEST_F(Scene, AFollowerMakesWayInACutsceneAndStaysOnItsMap) {
    StoryGame game = play(
        "<<place player 4,2>>\n<<place ann 3,2>>\n<<follow ann>>\n<<walk player 0,2>>\nHere\n<<warp "
        "cave.mouth>>\n<<unfollow ann>>");
    game.settle();
    EXPECT_EQ(game.player(), Cell(0, 2));
    EXPECT_EQ(game.press_a(), "Dark");
}

TEST(Background, SixtyFourScriptsWalkAndKeepTheirTime) {
    const StoryProject project;
    std::string objects = map_object("entrance", "start", {0, 0});
    for (int index = 0; index < 64; ++index)
        objects +=
            map_object("actor", "", Cell::at(index % 8, 1 + index / 8), {{"sprite", "person"}, {"script", "Go"}});
    project.map("field", {open_field(40, 30), objects});
    project.settings("[buttons]\nl = 'Again'");
    project.script(
        {{"Again", "<<warp field.start>>"}, {"Go", "<<start_walk self 30,20>>\n<<wait 1>>\n<<set $woken += 1>>"}});
    StoryGame game(project);
    game.run(70);
    EXPECT_EQ(game.variable("$woken"), 64);
    game.tap(Button::l);
    game.run(200);
    EXPECT_EQ(game.variable("$woken"), 128);
}

TEST(Background, NothingOfTheirsKeepsTheMainScriptWaiting) {
    for (const std::string body : {"<<emote ann heart>>\n<<wait_all>>", "<<face ann up>>\n<<wait_for ann>>",
                                   "<<walk bob 0,2>>\n<<wait_all>>", "<<emote bob anger>>"}) {
        const StoryProject project;
        project.settings("[buttons]\nl = 'Scene'");
        project.map("field", {open_field(9, 4), map_object("entrance", "start", {0, 0}) +
                                                    map_object("actor", "ann", {1, 1}, {{"script", "Pace"}}) +
                                                    map_object("actor", "bob", {4, 2}) +
                                                    map_object("actor", "bard", {8, 0}, {{"script", "Sing"}})});
        project.script({{"Pace", "<<start_walk bob 8,3>>\n<<walk self 3,1>>\n<<walk self 1,1>>\n<<jump Pace>>"},
                        {"Sing", "<<start_emote bob music>>\n<<wait 0.1>>\n<<jump Sing>>"},
                        {"Scene", body + "\n<<set $done = true>>"}});
        StoryGame game(project);
        game.run(90);
        game.tap(Button::l);
        for (int frame = 0; frame < 600 && game.variable("$done") == 0; ++frame) game.run(1);
        EXPECT_EQ(game.variable("$done"), 1) << body;
        if (body.starts_with("<<walk")) {
            EXPECT_EQ(game.actor(1).cell, Cell(0, 2));
        }
    }
}

TEST(Background, AnActorWhomTheyKeepBusyIsNotWaitedForForEver) {
    const auto frames_waited = [](const std::string& loop, const std::string& scene) {
        const StoryProject project;
        project.settings("buttons.l = 'Scene'\nsprites.person.animations.nod = [1, 3, 1, 3, 1, 3]");
        project.map("field", {open_field(20, 4), map_object("entrance", "start", {0, 0}) +
                                                     map_object("actor", "ann", {1, 1}, {{"sprite", "person"}}) +
                                                     map_object("actor", "bard", {8, 0}, {{"script", "Loop"}})});
        project.script({{"Loop", loop + "\n<<jump Loop>>"}, {"Scene", scene + "\n<<set $done = true>>"}});
        StoryGame game(project);
        game.run(40);
        game.tap(Button::l);
        int frames = 0;
        for (; frames < 900 && game.variable("$done") == 0; ++frames) game.run(1);
        return frames;
    };
    for (const char* loop :
         {"<<place ann 1,1>>\n<<start_animate ann nod>>\n<<wait 0.1>>",
          "<<hide ann>>\n<<show ann>>\n<<start_emote ann music>>\n<<start_walk ann 19,1>>\n<<wait 0.1>>",
          "<<start_animate ann nod>>\n<<wait 0.1>>", "<<start_emote ann music>>\n<<wait 0.1>>",
          "<<start_walk ann 19,1>>\n<<wait 0.5>>\n<<start_walk ann 0,3>>\n<<wait 0.5>>",
          "<<start_emote ann music 0.7>>\n<<wait 0.5>>\n<<start_animate ann nod>>\n<<wait 0.45>>"}) {
        for (const char* scene : {"<<wait_for ann>>", "<<show ann>>\n<<wait_all>>", "<<animate ann nod>>",
                                  "<<emote ann heart>>", "<<walk ann 1,1>>"})
            EXPECT_LT(frames_waited(loop, scene), 120) << loop << "\n" << scene;
    }
    EXPECT_GT(frames_waited("<<emote ann music 4>>", "<<wait_for ann>>"), 150) << "what is under way is waited for";
}

TEST(Background, AHiddenActorWalksOnAfterTheMainScriptHasHadThem) {
    const StoryProject project;
    project.settings("[buttons]\nl = 'Scene'");
    project.map("field", {open_field(6, 2), map_object("entrance", "start", {0, 0}) +
                                                map_object("actor", "mole", {0, 1}, {{"script", "Dig"}})});
    project.script(
        {{"Dig", "<<hide self>>\n<<walk self 5,1>>\n<<show self>>"}, {"Scene", "<<face mole up>>\n<<wait 1>>"}});
    StoryGame game(project);
    game.run(20);
    game.tap(Button::l);
    game.run(300);
    EXPECT_TRUE(game.actor(0).present);
    EXPECT_EQ(game.actor(0).cell, Cell(5, 1));
}

TEST(Background, EachScriptHasTheParametersOfItsOwnCalls) {
    const StoryProject project;
    project.settings(R"(buttons.l = "Main"
[commands]
count = { node = "Count", parameters = [{ name = "n", type = "number" }, { name = "word", type = "string" }] }
forever = { node = "Forever", parameters = [{ name = "n", type = "number" }] })");
    std::string objects = map_object("entrance", "start", {0, 0});
    for (int index = 0; const char* node : {"One", "One", "Three", "Seven", "Busy", "Reader"})
        objects += map_object("actor", "", Cell::at(++index, 1), {{"script", node}});
    project.map("field", {open_field(8, 4), objects});
    const std::string is_wrong = "<<if $word != \"no. \" + string($n)>><<set $wrong += 1>><<endif>>";
    project.script({
        {"Main", "<<count 2 \"no. 2\">><<set $main to $n>>"},
        {"One", "<<count 1 \"no. 1\">>"},
        {"Three", "<<count 3 \"no. 3\">>"},
        {"Seven", "<<forever 7>>"},
        {"Busy", "<<forever 1000>>"},  // never waits, so only its budget stops it
        {"Reader", "<<wait 2>><<set $read to $n>>"},
        {"Count", "<<wait 0.1>><<if $n > 1>><<count {$n - 1} {\"no. \" + string($n - 1)}>><<endif>><<wait 0.1>>" +
                      is_wrong + "<<set $sum += $n>>"},
        {"Forever",
         "<<if $n == 7>><<wait 0.1>><<set $sevens += $n>><<elseif $n != 1000>><<set $wrong += 1>><<endif>>"
         "<<jump Forever>>"},
    });
    EXPECT_THAT(project.report(), testing::Not(testing::HasSubstr("warning")));
    StoryGame game(project);
    game.tap(Button::l);
    game.run(200);
    EXPECT_EQ(game.variable("$wrong"), 0);
    EXPECT_EQ(game.variable("$sum"), 1 + 1 + (3 + 2 + 1) + (2 + 1));
    EXPECT_GT(game.variable("$sevens"), 70);
    EXPECT_EQ(game.variable("$sevens") % 7, 0);
    EXPECT_EQ(game.variable("$main"), 2);
    EXPECT_EQ(game.variable("$read"), 2);  // it calls nothing, and so sees the main script's
}

TEST(Background, ABattlesNodeLeavesTheParametersOfTheScriptThatFights) {
    const StoryProject project;
    project.settings(R"(buttons.l = "Main"
heroes.ada = {}
enemies.slime = { on_start = "Flee" }
commands.ambush = { node = "Ambush", parameters = [{ name = "n", type = "number" }] }
commands.tip = { node = "Tip", parameters = [{ name = "n", type = "number" }] })");
    project.map("field", {open_field(4, 4), map_object("entrance", "start", {0, 0})});
    project.script({{"Main", "<<ambush 5>>"},
                    {"Ambush", "<<battle slime>><<set $after to $n>>"},
                    {"Flee", "<<tip 2>><<end_battle>>"},
                    {"Tip", "<<set $tipped to $n>>"}});
    StoryGame game(project);
    game.tap(Button::l);
    for (int press = 0; press < 100; ++press) game.tap(Button::a);
    EXPECT_EQ(game.variable("$tipped"), 2);
    EXPECT_EQ(game.variable("$after"), 5);
}

TEST_F(Scene, ABackgroundScriptRunsBesideTheMainOneAndNeverFreesThePlayer) {
    StoryGame game = play(
        "Hello",
        "<<walk self 6,0>>\n<<walk self 6,2>>\n<<set $laps += 1>>\n<<if $laps < 3>>\n<<jump Background>>\n<<endif>>");
    game.run(200, {Button::down});
    EXPECT_EQ(game.variable("$laps"), 3);
    EXPECT_EQ(game.line(), "Hello");
    EXPECT_EQ(game.player(), Cell(0, 0));
}

TEST_F(Scene, AScriptWaitsForItsButton) {
    StoryGame game = play("<<wait_button l>>\nPressed");
    EXPECT_EQ(game.press_a(), "");
    game.tap(Button::l);
    EXPECT_EQ(game.line(), "Pressed");
}

TEST_F(Scene, ANameIsSpeltFromTheAlphabetOfTheLanguage) {
    project.folder.write("translations/de.csv", "language,id,text\nde,engine:name_entry.alphabet,ÄÖÜ\n");
    StoryGame game = play("<<declare $name = \"\">>\n<<language de>>\n<<ask_name $name 2>>\n{$name}!");
    game.settle();
    for (const Button button : {Button::a, Button::right, Button::a, Button::start, Button::a}) game.tap(button);
    game.settle();
    EXPECT_EQ(game.line(), "ÄÖ!");
}

TEST_F(Scene, ItemsAreCountedFromNoneToTheirMax) {
    StoryGame game = play(
        "<<give pear>>\n<<give pear 2>>\n{count(\"pear\")}\n<<give pear 9>>\n{count(\"pear\")}\n<<take pear "
        "7>>\n{count(\"pear\")}",
        "", "[items.pear]\nmax = 5");
    game.settle();
    EXPECT_EQ(game.line(), "3");
    EXPECT_EQ(game.press_a(), "5");
    EXPECT_EQ(game.press_a(), "0");
}

int shortest_way(Rows maze, Cell from, Cell to) {
    std::vector<std::pair<Cell, int>> reached{{from, 0}};
    for (size_t next = 0; next < reached.size(); ++next) {
        const auto [cell, steps] = reached[next];
        if (cell == to) return steps;
        for (const Direction way : all_directions) {
            const Cell beside = cell + way;
            if (std::exchange(maze[beside.y][beside.x], '#') == '.') reached.emplace_back(beside, steps + 1);
        }
    }
    return -1;
}

TEST(Errands, TakeAsFewStepsThroughRandomMazesAsAPlainSearch) {
    Random random(2);
    const StoryProject project;
    project.settings("new_game = 'Go'\n[player]\nspeed = 8");
    project.script({{"Go", "<<wait_button>>\n<<walk player 38,28>>"}});
    for (int solved = 0; solved < 12;) {
        Rows maze(30, std::string(40, '#'));
        for (int at = 0; at < 38 * 28; ++at) maze[1 + at / 38][1 + at % 38] = random.below(100) < 35 ? '#' : '.';
        maze[1][1] = maze[28][38] = '.';
        const int shortest = shortest_way(maze, {1, 1}, {38, 28});
        if (shortest < 0) continue;
        ++solved;
        project.map("field", {maze, map_object("entrance", "start", {1, 1})});
        StoryGame game(project);
        game.run(1, {Button::a});
        int steps = 0;
        for (Cell last = game.player(); game.state().script_active; game.run(1)) {
            if (std::exchange(last, game.player()) != game.player()) ++steps;
        }
        EXPECT_EQ(game.player(), Cell(38, 28));
        EXPECT_EQ(steps, shortest);
    }
}

TEST(Dialogue, GoesToTheTopWhenThePlayerStandsBeneathIt) {
    for (const int row : {4, 9}) {
        const StoryProject project;
        project.settings("new_game = 'Speak'");
        project.map("field", {open_field(15, 10), map_object("entrance", "start", Cell::at(7, row))});
        project.script({{"Speak", "Hello"}});
        StoryGame game(project);
        game.run(20);
        const tool::Image picture = game.emulator().picture();
        EXPECT_EQ(picture.at(200, 20) != picture.at(200, 80), row == 9);
        EXPECT_EQ(picture.at(200, 140) != picture.at(200, 80), row == 4);
    }
}

TEST(Camera, PansToAPlaceAndComesBackWhenTheScriptEnds) {
    const StoryProject project;
    Rows ground = open_field(60, 40);
    ground[20][40] = '#';
    project.settings("new_game = 'Look'");
    project.map("field", {ground, map_object("entrance", "start", {10, 10})});
    project.script({{"Look", "<<pan 40,20 0.5>>\n<<wait_button>>"}});
    StoryGame game(project);
    game.run(1);
    const tool::Image there = game.emulator().picture();
    EXPECT_NE(there.at(112, 72), there.at(111, 71));
    game.press_a();
    game.run(40);
    const tool::Image back = game.emulator().picture();
    EXPECT_NE(back.at(120, 80), back.at(0, 0));
    EXPECT_EQ(back.at(112, 72), back.at(111, 71));
}

}  // namespace
}  // namespace cw::test
