#include <gtest/gtest.h>

#include <set>

#include "engine/core/random.hpp"
#include "tests/fixtures/story_game.hpp"

namespace cw::test {
namespace {

std::string start_at(Cell cell) { return map_object("entrance", "start", cell); }

TEST(Walking, AStepIsSmoothAndWallsAndEdgesStopIt) {
    const StoryProject project;
    project.map("field", {{"..#", "..."}, start_at({0, 0})});
    StoryGame game(project);
    game.run(15, {Button::right});
    EXPECT_EQ(game.state().player_cell, Cell(0, 0));
    game.run(1, {Button::right});
    EXPECT_EQ(game.state().player_cell, Cell(1, 0));
    game.walk("ru");
    EXPECT_EQ(game.player(), Cell(1, 0));
    EXPECT_EQ(game.state().player_facing, Direction::up);
}

TEST(Walking, HoldingBRuns) {
    const StoryProject project;
    project.map("field", {open_field(20, 2), start_at({0, 0})});
    StoryGame game(project);
    game.run(64, {Button::right});
    EXPECT_EQ(game.player(), Cell(4, 0));
    game.run(64, {Button::right, Button::b});
    EXPECT_EQ(game.player(), Cell(12, 0));
}

TEST(Walking, TheCameraMovesAPixelAFrameAndStopsAtTheMapsEdge) {
    const StoryProject project;
    Rows ground = open_field(17, 10);
    ground[0][8] = '#';
    project.map("field", {ground, start_at({6, 5})});
    StoryGame game(project);
    const auto wall_on_screen = [&] {
        const tool::Image picture = game.emulator().picture();
        int x = 0;
        while (picture.at(x, 0) == picture.at(0, 0)) ++x;
        return x;
    };
    game.run(1, {Button::right});
    for (int walked = 1; walked < 80; ++walked) {
        game.run(1, {Button::right});
        ASSERT_EQ(wall_on_screen(), 128 - std::clamp(104 + walked - 120, 0, 32)) << walked;
    }
}

TEST(Walking, SpritesAndTheWholeMapMoveInTheSameFrame) {
    const StoryProject project;
    Rows ground = open_field(30, 10);
    ground[0][12] = ground[9][12] = '#';
    project.map("field", {ground, start_at({8, 5}) + map_object("actor", "", {12, 3}, {{"sprite", "chest"}})});
    StoryGame game(project);
    for (int frame = 0; frame < 40; ++frame) {
        game.run(1, {Button::right, Button::b});
        const tool::Image picture = game.emulator().picture();
        const auto first_change = [&](int y) {
            int x = 0;
            while (picture.at(x, y) == picture.at(0, y)) ++x;
            return x;
        };
        ASSERT_EQ(first_change(0), first_change(56));
        ASSERT_EQ(first_change(0), first_change(159));
    }
}

TEST(Walking, ALedgeIsJumpedOneWayOnlyAndNotOntoSomeone) {
    const StoryProject project;
    project.map("field", {{"..", "vv", ".."}, start_at({0, 0}) + map_object("actor", "", {0, 2})});
    StoryGame game(project);
    game.walk("d");
    EXPECT_EQ(game.player(), Cell(0, 0));
    game.walk("rd");
    EXPECT_EQ(game.player(), Cell(1, 2));
    game.walk("u");
    EXPECT_EQ(game.player(), Cell(1, 2));
}

TEST(Walking, ASolidSideIsLeftButNotEntered) {
    const StoryProject project;
    project.map("field", {{".", "^", "."}, start_at({0, 2})});
    StoryGame game(project);
    game.walk("uud");
    EXPECT_EQ(game.player(), Cell(0, 0));
}

TEST(Walking, CollisionLayersOfTilesAndOfObjectsBlock) {
    const StoryProject project;
    project.map("field", {open_field(3, 3), start_at({1, 1}),
                          tile_layer("Collisions", {" . ", "   ", "   "}) +
                              object_layer("collision", map_object("", "", {2, 0}, {}, {1, 3}))});
    StoryGame game(project);
    game.walk("ur");
    EXPECT_EQ(game.player(), Cell(1, 1));
    game.walk("l");
    EXPECT_EQ(game.player(), Cell(0, 1));
}

TEST(Walking, TheLargestMapIsWalkedToItsFarCorner) {
    const StoryProject project;
    project.map("field", {open_field(1024, 1024), start_at({1021, 1022})});
    StoryGame game(project);
    game.walk("rrrdd");
    EXPECT_EQ(game.player(), Cell(1023, 1023));
}

TEST(Roaming, PatrolsTurnAtWallsAndPathsAreFollowed) {
    const StoryProject project;
    project.map("field",
                {{"#...#.", "......", "......", "......"},
                 start_at({5, 3}) + map_object("actor", "", {2, 0}, {{"movement", "patrol_x"}, {"speed", "4"}}) +
                     map_object("actor", "", {5, 0}, {{"movement", "patrol_y"}, {"speed", "4"}}) +
                     map_object("actor", "", {0, 1}, {{"movement", "round"}, {"speed", "4"}}) +
                     R"(<object name="round" x="8" y="24"><polygon points="0,0 32,0 32,32 0,32"/></object>)"});
    StoryGame game(project);
    std::array<std::set<std::pair<int, int>>, 3> visited;
    for (int frame = 0; frame < 200; ++frame) {
        game.run(1);
        for (int index = 0; index < 3; ++index)
            visited[index].emplace(game.actor(index).cell.x, game.actor(index).cell.y);
    }
    using Cells = std::set<std::pair<int, int>>;
    EXPECT_EQ(visited[0], (Cells{{1, 0}, {2, 0}, {3, 0}}));
    EXPECT_EQ(visited[1], (Cells{{5, 0}, {5, 1}, {5, 2}}));
    EXPECT_EQ(visited[2], (Cells{{0, 1}, {1, 1}, {2, 1}, {2, 2}, {2, 3}, {1, 3}, {0, 3}, {0, 2}}));
}

TEST(Roaming, SixtyFourActorsNeverShareACellOrStandOnADoorway) {
    const StoryProject project;
    std::string objects = start_at({6, 9}) + map_object("warp", "", {13, 9}, {{"to", "field.start"}});
    const std::array<std::string, 4> movements{"wander", "wander", "patrol_x", "patrol_y"};
    for (int index = 0; index < format::most_actors; ++index) {
        objects += map_object("actor", "", Cell::at(index % 13, index / 13 * 2),
                              {{"sprite", "person"},
                               {"movement", movements[index % 4]},
                               {"speed", index % 3 == 0 ? "2" : "0.7"},
                               {"range", "9"}});
    }
    project.map("field", {open_field(14, 10), objects});
    StoryGame game(project);
    Random random(1);
    std::set<int> have_moved;
    for (int round = 0; round < 400; ++round) {
        game.run(random.between(1, 6), {static_cast<Button>(random.between(4, 7))});
        const format::DebugBlock now = game.state();
        std::set<std::pair<int, int>> held{{now.player.cell.x, now.player.cell.y},
                                           {now.player.from.x, now.player.from.y}};
        for (int index = 0; const format::DebugActor& actor : now.actors) {
            ASSERT_TRUE(held.emplace(actor.cell.x, actor.cell.y).second) << actor.cell;
            ASSERT_TRUE(actor.from == actor.cell || held.emplace(actor.from.x, actor.from.y).second) << actor.from;
            ASSERT_TRUE(actor.cell != Cell(6, 9) && actor.cell != Cell(13, 9));
            if (actor.from != actor.cell) have_moved.insert(index);
            ++index;
        }
    }
    EXPECT_GT(have_moved.size(), 55U);
}

}  // namespace
}  // namespace cw::test
