// What `run --record` writes, and that it plays to the same state.
#include <fmt/core.h>

#include "engine/core/random.hpp"
#include "tests/rom/specimens.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/play/live_play.hpp"

namespace cw::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Recordings : testing::Test {
    Recordings() { project.map("field", field_with_clerk()); }

    void record(LivePlay& live) const { live.recording.emplace(project.folder / "tests/played.json", live.game); }

    // The scenario with ' for ", once it has been played to the state in which the game was left.
    std::string finish(LivePlay& live) {
        news = live.recording->finish();
        std::string text = project.folder.read("tests/played.json");
        const tool::SourceFile file(project.folder / "tests/played.json", text);
        tool::Diagnostics diagnostics;
        const auto steps = read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics);
        tool::Emulator test(live.game.release()->rom);
        test.draws = false;
        EXPECT_TRUE(
            steps &&
            run_checked_steps(*steps, test, live.game.release()->names, {.requires_health = true}, diagnostics).passed)
            << diagnostics.report();
        const tool::live::GameState played = live.game.state_now();
        const tool::live::GameState replayed = tool::live::take_state(test, format::Handover::Wanted::this_game);
        EXPECT_TRUE(replayed.entries == played.entries && replayed.header.map == played.header.map) << text;
        EXPECT_EQ(replayed.header.cell, played.header.cell);
        std::ranges::replace(text, '"', '\'');
        return text;
    }

    StoryProject project;
    std::string news;
};

TEST_F(Recordings, AreInTheAuthorsNamesAndEndWithExpectations) {
    project.settings("[title_screen]\n[items.potion]");
    project.map("field", field_with_clerk(map_object("warp", "door", {8, 6}, {{"to", "room.mat"}})));
    project.map("room", {open_field(5, 5), map_object("entrance", "mat", {2, 2})});
    project.script(
        {{"Clerk",
          "Clerk: A potion?\n-> No\n-> Yes\n    <<set $has_asked to true>>\n    <<give potion>>\nBye.\n<<enum "
          "Mood>>\n<<case Calm>>\n<<case Glad>>\n<<endenum>>\n<<set $mood to Mood.Glad>>"}});
    project.folder.write("tests/played.json", R"({"steps": []})");
    LivePlay live({project.folder.path()});
    record(live);
    ASSERT_TRUE(live.plays("{'op': 'advance', 'frames': 77}," + choose("New Game") + walk_to("[6, 6]") +
                           talk_to("clerk") + choose("Yes") + read_on + walk_to("'door'") + walk_to("[4, 2]")));
    EXPECT_EQ(finish(live), R"({
  'steps': [
    {'op': 'choose', 'option': 'New Game'},
    {'op': 'talk', 'to': 'clerk'},
    {'op': 'expect', 'speaker': 'Clerk', 'text': 'A potion?'},
    {'op': 'choose', 'option': 'Yes'},
    {'op': 'expect', 'text': 'Bye.'},
    {'op': 'continue'},
    {'op': 'walk', 'to': 'door'},
    {'op': 'expect', 'map': 'room'},
    {'op': 'walk', 'to': [4, 2]},
    {'op': 'expect', 'map': 'room', 'at': [4, 2], 'facing': 'right'},
    {'op': 'expect', 'variable': '$has_asked', 'is': true},
    {'op': 'expect', 'variable': '$mood', 'is': 'Glad'},
    {'op': 'expect', 'item': 'potion', 'count': 1}
  ]
}
)");
    EXPECT_EQ(project.folder.read("tests/played.json.old"), R"({"steps": []})");
}

TEST_F(Recordings, NumberTheCellsOfAnInfiniteMapAsTiledDoes) {
    project.map("field", {open_field(6, 6), map_object("entrance", "start", {-1, 2001}) +
                                                map_object("entrance", "caf\u00E9", {2, 2004})});
    std::string map = project.folder.read("maps/field.tmx");
    map.insert(map.find("orientation"), R"(infinite="1" )");
    map.insert(map.find(R"("csv">)") + 6, R"(<chunk x="-2" y="2000" width="6" height="6">)");
    map.insert(map.find("</data>"), "</chunk>");
    project.folder.write("maps/field.tmx", map);
    LivePlay live({project.folder.path()});
    record(live);
    ASSERT_TRUE(live.plays(expect("'at': [-1, 2001]") + walk_to("[2, 2004]") +
                           expect("'at': 'cafe\u0301'")));  // with the accent typed apart
    EXPECT_THAT(finish(live), AllOf(HasSubstr("'to': [2, 2004]"), HasSubstr("'at': [2, 2004]")));
}

TEST_F(Recordings, KeepTheFrameThatSeedsChance) {
    project.settings("[title_screen]");
    project.script({{"Clerk", "<<set $roll to dice(1000000)>>"}});
    LivePlay live({project.folder.path()});
    record(live);
    ASSERT_TRUE(live.plays("{'op': 'advance', 'frames': 77}," + choose("New Game") + talk_to_clerk));
    EXPECT_THAT(finish(live), AllOf(HasSubstr("'advance', 'frames': 78"), HasSubstr("'talk', 'to': 'clerk'")));
}

TEST_F(Recordings, NameShopsAndBattles) {
    project.settings(
        "[money]\nstart = 9\n[items.potion]\nprice = 2\nheal = 5\n[shops.general]\n[enemies.slime]\n"
        "[enemies.bat]\n[battles.both]\nenemies = ['slime', 'bat']");
    project.script({{"Clerk", "<<shop general>>\n<<battle both>>"}});
    LivePlay live({project.folder.path()});
    record(live);
    ASSERT_TRUE(live.plays(talk_to("clerk") + "{'op': 'buy', 'item': 'potion', 'count': 3}, {'op': 'leave_shop'}," +
                           "{'op': 'act', 'command': 'attack', 'on': 'bat'}, {'op': 'act', 'item': 'potion'}," +
                           "{'op': 'fight', 'may_lose': true}," + read_on));
    EXPECT_THAT(finish(live),
                AllOf(HasSubstr("'buy', 'item': 'potion', 'count': 3"), HasSubstr("'attack', 'on': 'bat'"),
                      HasSubstr("'item': 'potion', 'on': 'hero'"), Not(HasSubstr("'press'"))));
}

TEST_F(Recordings, StartAsTheRunDid) {
    project.script({{"Clerk", "<<declare $talks = 0>>\n<<declare $name = \"\">>\n<<set $talks += 1>>\n<<save>>"}});
    Console earlier(project);
    ASSERT_TRUE(earlier.plays(talk_to_clerk + done));
    LivePlay live({project.folder.path()}, {.at = {{"field.5,5"}}, .settings = {{{"$name"}, {std::string("A \"B\"")}}}},
                  earlier.sram());
    record(live);
    ASSERT_TRUE(live.plays(talk_to_clerk));
    EXPECT_THAT(finish(live), AllOf(HasSubstr("'start', 'saves': 'played.sram', 'at': 'field.5,5', 'set': {'$name': "),
                                    HasSubstr("'$talks', 'is': 2")));
}

TEST_F(Recordings, GoThroughAReloadOrElseBeginThere) {
    for (const int step : {1, 2}) {
        const auto clerk = [&](int added, const std::string& line) {
            project.script({{"Clerk", fmt::format("<<declare $talks = 0>>\n<<set $talks += {}>>\n{}", added, line)}});
        };
        clerk(1, "Helo.");
        LivePlay live({project.folder.path()});
        record(live);
        ASSERT_TRUE(live.plays(talk_to_clerk + walk_to("[5, 5]") + talk_to("clerk")));
        clerk(step, "Hello.");
        live.reload();
        ASSERT_TRUE(live.plays(talk_to_clerk));
        const std::string text = finish(live);
        EXPECT_THAT(text, AllOf(HasSubstr(fmt::format("'$talks', 'is': {}", 1 + step)), Not(HasSubstr("Helo"))));
        EXPECT_EQ(text.find("'state'") != std::string::npos, step == 2) << text;
        EXPECT_EQ(news.find("from a reload on") != std::string::npos, step == 2) << news;
    }
}

TEST_F(Recordings, OfAnyButtonsPlayToTheSameState) {
    for (const uint32_t seed : {0, 7}) {  // the second needs frames
        SCOPED_TRACE(seed);
        const std::array<std::string, 4> places{"cave.14,12", "village.quay", "shop.7,6", "inn.door"};
        LivePlay live({source_dir() / "examples/harbour_lights"}, {.at = {{places[seed % places.size()]}}});
        record(live);
        Random random(seed);
        for (int run = 0; run < 150; ++run) {
            using enum Button;
            const Button button = std::array{a, a, a, a, b, up, up, down, left, right, start}[random.below(11)];
            for (int frames = random.between(1, button >= right ? 30 : 6); frames > 0; --frames)
                live.run_frame(bit_of(button));
            for (int frames = random.below(15); frames > 0; --frames) live.run_frame(0);
        }
        finish(live);
    }
}

TEST_F(Recordings, OfARomWithNoStoryEndOnAPictureOrAtItsPanic) {
    for (const Button button : {Button::select, Button::a}) {
        LivePlay live({specimen("misbehaving")});
        live.game.emulator().draws = true;
        record(live);
        for (int frame = 0; frame < 20; ++frame) live.run_frame(frame == 10 ? bit_of(button) : 0);
        news = live.recording->finish();
        const bool panics = button == Button::a;
        EXPECT_EQ(news.find("the game stopped") != std::string::npos, panics) << news;
        EXPECT_EQ(project.folder.cartwright({"scenario", specimen("misbehaving"), "tests/played.json"}).status, 0);
        EXPECT_EQ(project.folder.read("tests/played.json").find("played.png") == std::string::npos, panics);
    }
}

}  // namespace
}  // namespace cw::test
