// Steps in the author's names, and `cartwright test`, on a small story game.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"
#include "tests/support/paths.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

constexpr const char* field_script = R"(title: Keeper
---
<<declare $gold = 5>>
<<declare $paid = false>>
<<declare $title = "stranger">>
<<declare $steps = 0>>
Keeper: You have {$gold} coins, {$title}.
Keeper: Will you pay the café?
-> Pay two coins
    <<set $gold to $gold - 2.5>>
    <<set $paid to true>>
    <<set $title to "friend">>
    <<give key 2>>
    Keeper: Thank you.
-> Pay nothing
    Keeper: As you like.
-> Pay
    <<wait_button B>>
    Keeper: How much?
===
title: Hello
---
Hello there.
===
title: Count
---
<<set $steps to $steps + 1>>
===
title: Follow
---
<<follow dog>>
===
)";

std::string person(const char* name, Cell cell, TiledProperties properties) {
    properties["sprite"] = "person";
    return map_object("actor", name, cell, properties);
}

struct NamedSteps : testing::Test {
    NamedSteps() {
        project.settings("[items.key]");
        scratch.write("scripts/field.yarn", field_script);
        const Rows field{"############",  //
                         "#..........#",  //
                         "#..........#",  //
                         "#..........#",  //
                         "#..........#",  //
                         "##.####.##.#",  //
                         "#..##.###..#",  //
                         "############"};
        project.map(
            "field",
            {field,
             map_object("entrance", "start", {1, 1}) + map_object("entrance", "vault", {1, 6}) +
                 map_object("entrance", "corner", {9, 6}) + map_object("trigger", "mat", {3, 1}, {{"node", "Count"}}) +
                 map_object("trigger", "alarm", {10, 5}, {{"node", "Hello"}}) +
                 map_object("trigger", "sign", {2, 0}, {{"node", "Hello"}, {"on", "press"}}) +
                 map_object("warp", "door", {7, 5}, {{"to", "shed.inside"}}) +
                 person("keeper", {9, 1}, {{"talk", "Keeper"}}) + person("guard", {2, 5}, {{"when", "not $paid"}}) +
                 person("cat", {5, 3}, {{"talk", "Hello"}, {"movement", "wander"}, {"range", "1"}}) +
                 person("runner", {8, 4}, {{"talk", "Hello"}, {"movement", "patrol_x"}, {"speed", "2"}})});
        project.map("shed", {{"#######", "#.....#", "#######"},
                             map_object("entrance", "inside", {2, 1}) +
                                 map_object("warp", "out", {1, 1}, {{"to", "field.start"}}) +
                                 person("dog", {5, 1}, {{"talk", "Follow"}})});
    }

    void add_test(const std::string& name, const std::string& steps) const {
        scratch.write("tests/" + name + ".json", "{\"steps\": [\n" + steps + "]}");
    }

    StoryProject project;
    const Scratch& scratch = project.folder;
};

TEST_F(NamedSteps, PlayAGameThrough) {
    add_test("dialogue", R"(
        {"op": "expect", "map": "field", "at": "start", "text": null, "note": "the very first step waits for the game"},
        {"op": "talk", "to": "keeper"},
        {"op": "expect", "speaker": "Keeper", "text": "5 coins, stranger.", "at": [8, 1], "facing": "right"},
        {"op": "continue", "until": "cafe\u0301"},
        {"op": "continue"},
        {"op": "expect", "options": ["Pay two coins", "Pay nothing", "Pay"]},
        {"op": "choose", "option": "Pay"},
        {"op": "continue", "until": "How much?"},
        {"op": "continue"},
        {"op": "talk"},
        {"op": "choose", "option": "two"},
        {"op": "expect", "text": "Thank you", "variable": "$gold", "is": 2.5},
        {"op": "continue"},
        {"op": "expect", "variable": "$paid", "is": true, "item": "key", "count": 2},
        {"op": "expect", "variable": "$title", "is": "friend", "actor": "guard", "present": false},
        {"op": "walk", "to": "field.vault"},
        {"op": "expect", "at": [1, 6]},
        {"op": "power_cycle"},
        {"op": "expect", "at": "start", "variable": "$gold", "is": 5},
        {"op": "expect", "actor": "guard", "at": [2, 5], "facing": "down"})");
    add_test("triggers", R"(
        {"op": "walk", "to": [5, 1]},
        {"op": "expect", "variable": "$steps", "is": 0},
        {"op": "walk", "to": "mat"}, {"op": "walk", "to": "mat"},
        {"op": "expect", "variable": "$steps", "is": 2},
        {"op": "talk", "to": "sign"},
        {"op": "expect", "text": "Hello there."},
        {"op": "continue"},
        {"op": "walk", "to": "corner", "interrupted": true},
        {"op": "expect", "at": "alarm", "text": "Hello"})");
    add_test("warps", R"(
        {"op": "walk", "to": "door"},
        {"op": "expect", "map": "shed", "at": "inside"},
        {"op": "talk", "to": "dog"},
        {"op": "walk", "to": "inside"}, {"op": "walk", "to": [5, 1], "note": "through the follower"},
        {"op": "walk", "to": "field"},
        {"op": "expect", "map": "field"})");
    std::string chase;
    for (const char* actor : {"cat", "runner", "keeper", "runner", "cat", "sign", "runner", "cat"}) {
        chase += fmt::format(R"({{"op": "talk", "to": "{}"}}, )", actor);
        chase +=
            actor[0] == 'k' ? R"({"op": "choose", "option": "nothing"},)" : R"({"op": "expect", "text": "Hello"},)";
        chase += R"({"op": "continue"},)";
    }
    add_test("moving_actors", chase + R"({"op": "walk", "to": [10, 4]}, {"op": "walk", "to": [1, 4]})");

    const Outcome outcome = scratch.cartwright({"test"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_THAT(outcome.output, testing::EndsWith("4 of 4 passed\n"));

    EXPECT_THAT(scratch.cartwright({"test", "tests/warps.json"}).output, testing::EndsWith("1 of 1 passed\n"));
    scratch.cartwright({"build", "-o", "field.gba"});
    EXPECT_EQ(scratch.cartwright({"scenario", "field.gba", "tests/dialogue.json"}).output,
              "{\"reads\": {}, \"ok\": true}\n");
}

TEST_F(NamedSteps, WalkByLedgesCountersAndEdges) {
    project.map("field", {{"..c.#", "vv###", ".....", ".....", "....."},
                          map_object("entrance", "start", {0, 0}) + person("clerk", {3, 0}, {{"talk", "Hello"}}) +
                              person("ghost", {2, 3}, {{"talk", "Hello"}, {"solid", "false"}})});
    project.map("shed", {{"#.", "#.", "#.", "#.", ".."}, person("dog", {1, 0}, {})});
    scratch.write("maps/all.world", R"({"type": "world", "maps": [
        {"fileName": "field.tmx", "x": 0, "y": 0}, {"fileName": "shed.tmx", "x": 80, "y": 0}]})");
    add_test("ways", R"(
        {"op": "talk", "to": "clerk"}, {"op": "expect", "text": "Hello", "at": [1, 0]}, {"op": "continue"},
        {"op": "talk", "to": "ghost"}, {"op": "expect", "text": "Hello"}, {"op": "continue"},
        {"op": "walk", "to": [4, 2]},
        {"op": "walk", "to": "shed"}, {"op": "expect", "map": "shed", "at": [0, 4]},
        {"op": "walk", "to": [-1, 4]}, {"op": "expect", "map": "field", "at": [4, 4]})");
    const Outcome outcome = scratch.cartwright({"test"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST_F(NamedSteps, APatrolIsLetOutOfADeadEnd) {
    project.map("field", {{"...###", "......"},
                          map_object("entrance", "start", {2, 0}) +
                              person("guard", {3, 1}, {{"movement", "patrol_x"}, {"facing", "right"}})});
    add_test("end", R"({"op": "walk", "to": [5, 1]}, {"op": "expect", "at": [5, 1]})");
    const Outcome outcome = scratch.cartwright({"test"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST_F(NamedSteps, AFailureGivesTheStepAndWhatWasThereInstead) {
    const std::string talk = R"({"op": "talk", "to": "keeper"},)";
    const std::pair<std::string, const char*> cases[] = {
        {R"({"op": "expect", "map": "shed"})",
         R"(:2:25: error: step 1: expected the map "shed", but the player is on "field")"},
        {R"({"op": "expect", "at": "vault"})", R"(expected the player at "vault", but they are at [1, 1])"},
        {R"({"op": "expect", "facing": "up"})", "expected the player to face up, but they face down"},
        {R"({"op": "expect", "actor": "guard", "present": false})", R"("guard" to be gone, but they are at [2, 5])"},
        {R"({"op": "expect", "actor": "dog"})", R"(the map "field" has none of that name)"},
        {R"({"op": "expect", "variable": "$gold", "is": 6})", "expected $gold to be 6, but it is 5"},
        {R"({"op": "expect", "item": "key", "count": 1})", R"(expected 1 of "key", but the player has 0)"},
        {R"({"op": "expect", "text": "Hi"})", R"(expected a line with "Hi", but the player is at [1, 1])"},
        {talk + R"({"op": "expect", "text": null})", R"(step 2: expected no line, but the line is "You have 5)"},
        {talk + R"({"op": "expect", "speaker": "Cat"})", R"(expected "Cat" to speak, but "Keeper" says)"},
        {talk + R"({"op": "expect", "options": ["Pay"]})", R"(expected the options "Pay", but the line)"},
        {talk + R"({"op": "walk", "to": "door"})", R"(the player cannot move: the line)"},
        {talk + R"({"op": "continue", "until": "Bye"})", R"(expected a line with "Bye", but the last was "Will you)"},
        {talk + R"({"op": "choose", "option": "Pay nothign"})", R"(did you mean "Pay nothing"?)"},
        {talk + R"({"op": "choose", "option": "Pay "})", R"(expected only one option "Pay ")"},
        {R"({"op": "choose", "option": "Pay"})", R"(expected a menu with "Pay")"},
        {R"({"op": "walk", "to": [5, 6]})", R"(there is no way from [1, 1] to [5, 6] on the map "field")"},
        {R"({"op": "walk", "to": "vault"})", R"("guard" stays in the way at [2, 5])"},
        {R"({"op": "walk", "to": "corner"})", R"(a script stopped the player on the way to "corner": the line "Hello)"},
        {R"({"op": "walk", "to": [2, 1], "interrupted": true})", "expected a script to stop the player"},
        {R"({"op": "walk", "to": "inside"})", R"(the player is on the map "field", which has no "inside")"},
        {R"({"op": "talk", "to": "guard"})", R"("guard" has nothing to say)"},
        {R"({"op": "talk", "to": "door"})", R"("door" is not an actor)"},
    };
    int count = 0;
    for (const auto& [steps, message] : cases) add_test(std::to_string(count++), steps);
    const Outcome outcome = scratch.cartwright({"test"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr(fmt::format("\n0 of {} passed\n", count)));
    for (const auto& [steps, message] : cases) EXPECT_THAT(outcome.output, HasSubstr(message));
    EXPECT_THAT(outcome.output, HasSubstr("(screenshot: build/0.failure.png)"));
    EXPECT_THAT(scratch.read("build/0.failure.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(NamedSteps, AllUnknownNamesAreReportedBeforePlay) {
    add_test("names", R"(
        {"op": "walk", "to": "field.valt"}, {"op": "talk", "to": "keper"},
        {"op": "expect", "map": "Shed", "actor": "gaurd", "variable": "gold", "is": 1, "item": "kye", "count": 1},
        {"op": "expect", "variable": "$paid", "is": 1})");
    add_test("keys", R"({"op": "advance", "frame": 9})");
    add_test("faultless", R"({"op": "advance"})");
    const Outcome outcome = scratch.cartwright({"test"});
    for (const std::string meant : {"field.vault", "keeper", "shed", "guard", "$gold", "key", "frames"}) {
        EXPECT_THAT(outcome.output, HasSubstr("did you mean \"" + meant + "\"?"));
    }
    EXPECT_THAT(outcome.output, HasSubstr("step 4: $paid is a boolean, and this is a number"));
    EXPECT_THAT(outcome.output, HasSubstr("1 of 3 passed"));
}

TEST_F(NamedSteps, AcceptingAPictureMakesItsTestPass) {
    add_test("look", R"({"op": "talk", "to": "keeper"}, {"op": "expect", "picture": "keeper.png"})");
    EXPECT_EQ(scratch.cartwright({"test"}).status, 1);
    EXPECT_THAT(scratch.cartwright({"test", "--accept"}).output, HasSubstr("accepted tests/keeper.png"));
    EXPECT_EQ(scratch.cartwright({"test"}).status, 0);
    EXPECT_FALSE(exists(scratch / "build/look.failure.png"));
}

TEST_F(NamedSteps, AProjectWithNoTestsFails) {
    const Outcome outcome = scratch.cartwright({"test"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr(R"(there are no tests in "tests")"));
}

TEST_F(NamedSteps, APanicAnInvalidAccessOrADroppedFrameFailsATest) {
    for (const char* button : {"A", "B", "DOWN", "UP"}) {
        add_test(button,
                 fmt::format(R"({{"op": "advance", "frames": 9}}, {{"op": "press", "buttons": ["{}"], "frames": 9}})",
                             button));
    }
    const Outcome outcome = scratch.cartwright({"test", "--runtime", output_dir() / "tests/rom/rom_misbehaving.elf"});
    EXPECT_THAT(outcome.output, HasSubstr("tests/A.json:2:40: error: step 2: the game stopped: game.cpp:7"));
    EXPECT_THAT(outcome.output, HasSubstr("tests/B.json:2:40: error: step 2: the game made an invalid access"));
    EXPECT_THAT(outcome.output, HasSubstr("tests/DOWN.json:2:40: error: step 2: the game dropped frame"));
    EXPECT_THAT(outcome.output, HasSubstr("passed tests/UP.json"));
}

}  // namespace
}  // namespace cw::test
