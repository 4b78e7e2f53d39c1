// `cartwright scenario` as a drop-in for PocketJS's runner, on ROMs that are not story games.
#include <gmock/gmock.h>

#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

struct Scenario : testing::Test {
    Outcome play(const std::string& steps, const std::string& rom = "misbehaving", const char* option = nullptr) const {
        copy(specimen(rom), scratch / "game.gba", std::filesystem::copy_options::overwrite_existing);
        scratch.write("s.json", R"({"title": "ignored", "steps": [)" + steps + "]}");
        std::vector<std::string> arguments{"scenario", "game.gba", "s.json"};
        if (option != nullptr) arguments.emplace_back(option);
        return scratch.cartwright(arguments);
    }

    Scratch scratch;
};

TEST_F(Scenario, ReadsArePrintedInOrderOnTheLastLine) {
    const Outcome outcome = play(R"(
        {"op": "read", "name": "z", "addr": 134217728, "size": 4},
        {"op": "read", "name": "a \"byte\"", "addr": 134217732, "unknown": true},
        {"op": "advance", "frames": 9},
        {"op": "press", "buttons": ["SELECT"]},
        {"op": "read", "name": "half", "addr": 134217732, "size": 2})");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::MatchesRegex(R"(log: saved 0
\{"reads": \{"z": 39[0-9]{8}, "a \\"byte\\"": 36, "half": 65316\}, "ok": true\}
)"));
    EXPECT_EQ(play("").output, "{\"reads\": {}, \"ok\": true}\n");
}

TEST_F(Scenario, ATickSeesTheButtonsOfItsOwnFrame) {
    const Outcome outcome = play(R"(
        {"op": "advance", "frames": 30}, {"op": "advance"}, {"op": "advance", "frames": 0},
        {"op": "press", "buttons": ["A", "L"], "frames": 3, "release": 2},
        {"op": "press", "buttons": ["UP"]}, {"op": "press", "buttons": ["B"]})",
                                 "test_card");
    const int first = std::stoi(outcome.output.substr(std::string_view("log: frame ").size()));
    const auto line = [&](int after, int buttons) {
        return "log: frame " + std::to_string(first + after) + ": buttons " + std::to_string(buttons) + "\n";
    };
    EXPECT_THAT(outcome.output, testing::StartsWith(line(0, 513) + line(3, 0) + line(5, 64) + line(6, 2) + "{"));
}

TEST_F(Scenario, MemoryIsCleanAndAPanicIsNoFailure) {
    EXPECT_THAT(play(R"({"op": "advance", "frames": 9})", "careless").output, HasSubstr("log: exit 0\n"));
    EXPECT_EQ(play(R"({"op": "press", "buttons": ["A", "B"], "frames": 9})").status, 0);
}

TEST_F(Scenario, AScreenshotIsAPpmUnlessItsNameSaysPng) {
    play(
        R"({"op": "advance", "frames": 9}, {"op": "screenshot", "path": "a.ppm"}, {"op": "screenshot", "path": "b.PNG"})");
    std::string ppm = "P6\n240 160\n255\n";
    for (int pixel = 0; pixel < 240 * 160; ++pixel) ppm += std::string("\xFF\x00\xFF", 3);
    EXPECT_TRUE(scratch.read("a.ppm") == ppm);
    EXPECT_THAT(scratch.read("b.PNG"), testing::StartsWith("\x89PNG"));
}

TEST_F(Scenario, APictureIsComparedUntilItIsAccepted) {
    const std::string expect = R"({"op": "expect", "picture": "shots/a.png"})";
    const std::string before = R"({"op": "advance", "frames": 9},)";
    const std::string after = R"({"op": "press", "buttons": ["A"], "frames": 9},)";
    EXPECT_THAT(play(before + expect).output, HasSubstr("there is no such file"));
    EXPECT_THAT(play(before + expect, "misbehaving", "--accept").output, HasSubstr("accepted shots/a.png"));
    EXPECT_EQ(play(before + expect).status, 0);
    EXPECT_EQ(play(expect).status, 0) << "as the first step it lets the game start";

    std::filesystem::remove(scratch / "game.failure.png");
    const Outcome outcome = play(after + expect);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output,
                HasSubstr("differs in 38,400 pixels, from (0, 0) to (239, 159) (screenshot: game.failure.png)"));
    EXPECT_TRUE(exists(scratch / "game.failure.png"));
    EXPECT_THAT(play(after + expect, "misbehaving", "--accept").output, HasSubstr("the game stopped"));
}

TEST_F(Scenario, SaveMemoryOutlivesAPowerCycle) {
    const std::string save = R"({"op": "press", "buttons": ["SELECT"], "frames": 9})";
    EXPECT_THAT(play(save + R"(, {"op": "power_cycle"},)" + save).output, HasSubstr("saved 0\nlog: saved 1\n"));
}

TEST_F(Scenario, AFaultNamesItsStep) {
    std::string many_reads = R"({"op": "read", "name": "a", "addr": 0})";
    for (int count = 1; count < 257; ++count) many_reads += R"(, {"op": "read", "name": "a", "addr": 0})";
    const std::pair<std::string, const char*> cases[] = {
        {R"({"op": "advnce"})", R"(step 2: there is no op "advnce")"},
        {R"({"frames": 3})", R"(step 2: the key "op" is missing)"},
        {R"(7)", "step 2: each item"},
        {R"({"op": "advance", "frames": -1})", R"(step 2: "frames" must be from 0)"},
        {R"({"op": "press"})", R"(step 2: the key "buttons" is missing)"},
        {R"({"op": "press", "buttons": ["a"]})", R"(step 2: there is no button "a")"},
        {R"({"op": "read", "name": "x", "addr": "0x2000000"})", R"(step 2: "addr" must be a whole number)"},
        {R"({"op": "read", "name": "x", "addr": 0, "size": 3})", R"(step 2: "size" must be 1, 2 or 4)"},
        {R"({"op": "screenshot", "path": "no/a.ppm"})", R"(step 2: there is no folder "no")"},
        {many_reads, "step 258: a scenario may have 256 reads at most"},
        {R"({"op": "expect"})", "step 2: it expects nothing"},
        {R"({"op": "expect", "map": "a", "txet": "b"})", R"(did you mean "text"?)"},
        {R"({"op": "expect", "variable": "$a"})", R"(step 2: the key "is" is missing)"},
        {R"({"op": "expect", "map": "a", "count": 1})", R"(step 2: "count" needs "item" beside it)"},
        {R"({"op": "expect", "text": ""})", "step 2: this text must not be empty"},
        {R"({"op": "walk", "to": [1]})", "step 2: a place is a name, or a cell"},
        {R"({"op": "walk", "to": "door"})", R"(cannot read "game.debug.json")"},
        {R"({"op": "advance",)", "s.json:1:"},
    };
    for (const auto& [step, message] : cases) {
        const Outcome outcome = play(R"({"op": "advance"},)" + step);
        EXPECT_EQ(outcome.status, 1) << step;
        EXPECT_THAT(outcome.output, testing::StartsWith(R"({"ok": false, "error": ")"));
        EXPECT_THAT(outcome.output, HasSubstr(message));
    }
}

TEST_F(Scenario, AMissingOrFaultyRomIsAFailureOfTheSameForm) {
    scratch.write("s.json", R"({"steps": []})");
    for (const char* rom : {"missing.gba", "s.json"}) {
        const Outcome outcome = scratch.cartwright({"scenario", rom, "s.json"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output,
                    testing::ContainsRegex(std::string(R"(^\{"ok": false, "error": "[^)") + "\n]*" + rom));
    }
}

TEST_F(Scenario, ADebugFileOfAnotherRomIsRefused) {
    for (const char* address : {"134217728", "134217731", "4000000000"}) {
        scratch.write("game.debug.json", std::string(R"({"cartridgeAddr": )") + address + "}");
        EXPECT_THAT(play(R"({"op": "talk"})").output, HasSubstr("this file does not describe the ROM"));
    }
}

}  // namespace
}  // namespace cw::test
