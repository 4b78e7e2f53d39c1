#include <gtest/gtest.h>

#include "tests/fixtures/story_game.hpp"

namespace cw::test {
namespace {

TEST(Zones, ATriggerRunsBeforeItsWarpAndNeitherOnArriving) {
    const StoryProject project;
    project.map("field", {open_field(3, 1), map_object("entrance", "start", {0, 0}) +
                                                map_object("warp", "", {1, 0}, {{"to", "cave.mouth"}}) +
                                                map_object("trigger", "", {1, 0}, {{"node", "First"}}) +
                                                map_object("trigger", "", {1, 0}, {{"node", "Second"}})});
    project.map("cave", {open_field(3, 1),
                         map_object("entrance", "mouth", {1, 0}, {{"facing", "up"}}) +
                             map_object("warp", "", {1, 0}, {{"to", "field.start"}}) +
                             map_object("trigger", "", {1, 0}, {{"node", "First"}}),
                         "",
                         {{"enter", "Enter"}}});
    project.script({{"First", "One"}, {"Second", "Two"}, {"Enter", "Dark"}});
    StoryGame game(project);
    game.walk("r");
    EXPECT_EQ(game.line(), "One");
    EXPECT_EQ(game.press_a(), "Two");
    EXPECT_EQ(game.map(), "field");
    EXPECT_EQ(game.press_a(), "Dark");
    EXPECT_EQ(game.press_a(), "");
    EXPECT_EQ(game.map(), "cave");
    EXPECT_EQ(game.state().player_facing, Direction::up);
}

TEST(Zones, ATriggerThatMovesThePlayerAwayCancelsTheWarp) {
    const StoryProject project;
    project.map("field", {open_field(4, 1), map_object("entrance", "start", {0, 0}) +
                                                map_object("warp", "", {1, 0}, {{"to", "field.3,0"}}) +
                                                map_object("trigger", "", {1, 0}, {{"node", "Back"}})});
    project.script({{"Back", "<<walk player start>>"}});
    StoryGame game(project);
    game.walk("r");
    EXPECT_EQ(game.player(), Cell(0, 0));
}

TEST(Zones, AWideWarpKeepsTheOffsetAndMayAskForAFacing) {
    const StoryProject project;
    project.map("field", {open_field(4, 3),
                          map_object("entrance", "start", {0, 0}) +
                              map_object("warp", "", {1, 0}, {{"to", "cave.gate"}, {"facing", "up"}}, {3, 1})});
    project.map("cave", {open_field(9, 3), map_object("entrance", "gate", {5, 2}, {}, {3, 1})});
    StoryGame game(project);
    game.walk("rrd");
    EXPECT_EQ(game.map(), "field");
    game.walk("u");
    EXPECT_EQ(game.map(), "cave");
    EXPECT_EQ(game.player(), Cell(6, 2));
}

TEST(Zones, TheEdgeOfAMapLeadsToItsNeighbourInAWorld) {
    const StoryProject project;
    project.map("field", {open_field(2, 3), map_object("entrance", "start", {1, 0})});
    project.map("east", {{"#.", ".."}});
    project.folder.write("maps/all.world", R"({"type": "world", "maps": [{"fileName": "field.tmx", "x": 0, "y": 0},
                                                                         {"fileName": "east.tmx", "x": 32, "y": 16}]})");
    StoryGame game(project);
    game.walk("rdr");
    EXPECT_EQ(game.map(), "field");
    game.walk("dr");
    EXPECT_EQ(game.map(), "east");
    EXPECT_EQ(game.player(), Cell(0, 1));
    game.walk("l");
    EXPECT_EQ(game.map(), "field");
    EXPECT_EQ(game.player(), Cell(1, 2));
}

TEST(Zones, OneTalksAcrossACounterAndPressesTriggersAndBoundButtons) {
    const StoryProject project;
    project.settings("new_game = 'Begin'\n[buttons]\nselect = 'Map'");
    project.map("field", {{"..", "c#", "c.", ".."},
                          map_object("entrance", "start", {0, 0}) +
                              map_object("actor", "", {0, 3}, {{"sprite", "person"}, {"talk", "Shop"}}) +
                              map_object("trigger", "", {1, 1}, {{"node", "Wall"}, {"on", "press"}})});
    project.script({{"Begin", "Once"}, {"Shop", "Buy"}, {"Wall", "Stone"}, {"Map", "Here"}});
    StoryGame game(project);
    EXPECT_EQ(game.line(), "Once");
    game.press_a();
    EXPECT_EQ(game.press_a(), "Buy");
    EXPECT_EQ(game.actor(0).facing, Direction::up);
    game.press_a();
    game.walk("r");
    EXPECT_EQ(game.press_a(), "");
    game.walk("d");
    EXPECT_EQ(game.press_a(), "Stone");
    game.press_a();
    game.tap(Button::select);
    EXPECT_EQ(game.line(), "Here");
}

TEST(Zones, ALookoutNoticesThePlayerOnceAndNotThroughWalls) {
    const StoryProject project;
    project.map("field",
                {{".....", "...#.", "....."},
                 map_object("entrance", "start", {2, 2}) +
                     map_object("actor", "", {4, 1}, {{"facing", "left"}, {"sight", "4"}, {"talk", "Seen"}}) +
                     map_object("actor", "", {4, 0}, {{"facing", "left"}, {"sight", "3"}, {"notice", "Seen"}})});
    project.script({{"Seen", "<<set $seen += 1>>"}});
    StoryGame game(project);
    game.walk("ullu");
    EXPECT_EQ(game.variable("$seen"), 0);
    game.walk("rr");
    EXPECT_EQ(game.variable("$seen"), 1);
    game.walk("du");
    EXPECT_EQ(game.variable("$seen"), 2);
}

TEST(Zones, ALookoutLosesSightInTheStepInWhichAnotherNotices) {
    const StoryProject project;
    project.map("field",
                {open_field(3, 2),
                 map_object("entrance", "start", {0, 1}) +
                     map_object("actor", "", {2, 0}, {{"facing", "left"}, {"sight", "2"}, {"notice", "Back"}}) +
                     map_object("actor", "", {2, 1}, {{"facing", "left"}, {"sight", "2"}, {"notice", "Seen"}})});
    project.script({{"Back", "<<walk player start>>"}, {"Seen", "<<set $seen += 1>>"}});
    StoryGame game(project);
    game.walk("u");
    game.run(2);
    EXPECT_EQ(game.variable("$seen"), 2);
}

TEST(Conditions, OfTwoEntrancesOfOneNameTheOneThatIsThereIsTaken) {
    const StoryProject project;
    project.settings("[buttons]\nl = 'Go'");
    project.map("field", {open_field(4, 1), map_object("entrance", "start", {0, 0}, {{"when", "not $late"}}) +
                                                map_object("entrance", "start", {3, 0}, {{"when", "$late"}})});
    project.script({{"Go", "<<set $late = true>>\n<<warp field.start>>"}});
    StoryGame game(project);
    EXPECT_EQ(game.player(), Cell(0, 0));
    game.tap(Button::l);
    game.settle();
    EXPECT_EQ(game.player(), Cell(3, 0));
}

TEST(Conditions, OneWhoIsToAppearUnderThePlayerCanBeWalkedAway) {
    const StoryProject project;
    project.settings("[buttons]\nl = 'Haunt'");
    project.map("field", {open_field(5, 1), map_object("entrance", "start", {0, 0}) +
                                                map_object("actor", "ghost", {1, 0}, {{"when", "$night"}})});
    project.script({{"Haunt", "<<set $night = true>>\n<<refresh>>\n<<walk ghost 4,0>>"}});
    StoryGame game(project);
    game.walk("r");
    game.tap(Button::l);
    game.settle();
    EXPECT_TRUE(game.state().player_free);
    EXPECT_TRUE(game.actor(0).present);
    EXPECT_EQ(game.actor(0).cell, Cell(4, 0));
}

TEST(Conditions, ActorsLayersAndWarpsComeAndGoWhenAScriptEnds) {
    const StoryProject project;
    project.settings("[buttons]\nstart = 'Mend'");
    project.map("field", {{".#..", "...."},
                          map_object("entrance", "start", {0, 0}) +
                              map_object("actor", "", {0, 1}, {{"sprite", "person"}, {"when", "not $mended"}}) +
                              map_object("actor", "", {0, 0}, {{"sprite", "person"}, {"when", "$mended"}}) +
                              map_object("warp", "", {2, 0}, {{"to", "field.3,1"}, {"when", "$mended"}}),
                          tile_layer("bridge", {" b  ", "    "}, {{"when", "$mended"}})});
    project.script({{"Mend", "<<set $mended = true>>\nMended\n<<refresh>>\nLook"}});
    StoryGame game(project);
    const auto bridge_colour = [&] { return game.emulator().picture().at(88 + 24, 64 + 8).red & 0xF8; };
    game.walk("rd");
    game.tap(Button::start);
    game.settle();
    EXPECT_TRUE(game.actor(0).present);
    EXPECT_EQ(bridge_colour(), 80);
    game.press_a();
    game.run(2);
    EXPECT_EQ(bridge_colour(), 240);
    EXPECT_FALSE(game.actor(0).present);
    EXPECT_FALSE(game.actor(1).present) << "the player stands on its cell";
    game.press_a();
    game.walk("r");
    game.run(8);
    EXPECT_TRUE(game.actor(1).present);
    game.walk("r");
    EXPECT_EQ(game.player(), Cell(3, 1));
}

}  // namespace
}  // namespace cw::test
