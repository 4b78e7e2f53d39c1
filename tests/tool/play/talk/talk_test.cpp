#include <gmock/gmock.h>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view shop =
    "title: Shop\n---\nMae: Pie?\n-> Two <<if false>>\n-> One\n    <<give pie {1}>>\n    {count(\"pie\")} pies\n-> "
    "None\n===\n";

TEST(Talk, PlaysInTheTerminalAndPrintsCommandsThatItDoesNotKnow) {
    const Scratch folder;
    folder.write("a.yarn", shop);
    const Outcome outcome = folder.cartwright({"talk", "a.yarn"}, "1\n2\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output,
                testing::StartsWith("Mae: Pie?\n  1. Two [disabled]\n  2. One\n  3. None\n> Type the number of an "
                                    "option that is not disabled.\n> <<give pie 1>>\n0 pies\n"));
}

TEST(Talk, NamesTheStepThatAScriptDoesNotFollow) {
    const Scratch folder;
    folder.write("a.yarn", shop);
    const std::string menu = "line: *\noption: `Two` [disabled]\noption: `One`\n";
    const std::pair<std::string, std::string_view> cases[]{
        {"line: `Mae: Cake?`", "p:1:1: error: at this step, the script says `Mae: Pie?`"},
        {"line: *\noption: `Two`", "p:2:1: error: at this step, the script offers `Two` [disabled], `One`, `None`"},
        {menu + "select: 2", "p:4:1: error: at this step, the script offers"},
        {menu + "option: `None`\nselect: 2\nstop",
         "p:6:1: error: at this step, the script gives the command `give pie 1`"},
        {menu + "option: `None`\nselect: 3\nline: *", "p:6:1: error: at this step, the script has ended"},
        {"set: $gold = 1", "the scripts have no variable $gold"},
        {"lien: *", "p:1:1: error"},
        {"# nothing", "this plan has no steps"},
    };
    for (const auto& [plan, fault] : cases) {
        folder.write("p", plan);
        const Outcome outcome = folder.cartwright({"talk", "a.yarn", "--plan", "p"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output, testing::HasSubstr(fault));
    }
}

TEST(Talk, TakesAProjectsSettingsAndItsOtherScripts) {
    const Scratch folder;
    folder.write("game.toml", R"(scripts.language = "ru"
commands.greet = { node = "Greet", parameters = [{ name = "n", type = "number" }] }
commands.turn = { cpp = true, parameters = [{ name = "who", type = "actor" }] }
functions.is_lit = { cpp = true, returns = "bool", value = true, parameters = [{ name = "who", type = "actor" }] })");
    folder.write("scripts/town/a.yarn",
                 "title: Start\n---\n<<turn self>>\n<<if is_lit(\"cat\")>><<greet 3>><<endif>>\n===\n");
    folder.write("scripts/b.yarn", "title: Greet\n---\n[plural value={$n} one=a few=b many=c/]\n===\n");
    for (const char* path : {".", "scripts/town/a.yarn"})
        EXPECT_EQ(folder.cartwright({"talk", path}).output, "<<turn self>>\nb\n");
    EXPECT_EQ(folder.cartwright({"talk", "--node", "Greet"}).output, "c\n");
}

TEST(Talk, CountsAProjectsItemsFromAnywhereWithinIt) {
    const Scratch folder;
    folder.write("game.toml", "items.pie.max = 5\nitems.'red key' = {}");
    folder.write("scripts/a.yarn", R"(title: Start
---
<<give pie>>
<<give "red key" {count("pie") + 2}>>
<<give pie 9>>
<<take pie 1>>
{count("pie")} and {count("red key")}
===
)");
    folder.write("drafts/b.yarn", "title: Draft\n---\n===\n");
    for (const char* path : {".", "scripts", "scripts/a.yarn", "drafts/b.yarn"})
        EXPECT_THAT(folder.cartwright({"talk", path}).output, testing::EndsWith("<<take pie 1>>\n4 and 3\n")) << path;
    folder.write("drafts/b.yarn", "title: Draft\n---\n{count(\"pi\")}\n===\n");
    EXPECT_THAT(folder.cartwright({"talk", "drafts/b.yarn"}).output, testing::HasSubstr("there is no item \"pi\""));
}

TEST(Talk, KnowsWhatTypesTheEnginesFunctionsGive) {
    const Scratch folder;
    folder.write("a.yarn", "title: Start\n---\n<<set $won to battle_won()>>\n{is_here(\"cat\")} {money()}\n===\n");
    EXPECT_THAT(folder.cartwright({"talk", "a.yarn"}).output, testing::HasSubstr("False 0\n"));
}

TEST(Talk, EndsAScriptThatOnlyLoops) {
    const Scratch folder;
    folder.write("a.yarn", "title: A\n---\n<<jump A>>\n===\n");
    const Outcome outcome = folder.cartwright({"talk", "a.yarn"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::HasSubstr("loops with no line"));
}

TEST(Talk, PassesYarnSpinnersOwnCases) {
    if (!suites_dir()) GTEST_SKIP() << "CARTWRIGHT_SUITES is not set";
    const Scratch folder;
    int passed = 0;
    int refused = 0;
    for (const char* cases : {"suites/yarn/TestCases", "suites/yarn/TestCases/ParseFailures"}) {
        for (const fs::directory_entry& entry : fs::directory_iterator(*suites_dir() / cases)) {
            const fs::path& script = entry.path();
            if (script.extension() != ".yarn") continue;
            const fs::path plan = fs::path(script).replace_extension(".testplan");
            const Outcome outcome = exists(plan) ? folder.cartwright({"talk", script, "--plan", plan})
                                                 : folder.cartwright({"talk", script});
            EXPECT_EQ(outcome.status, exists(plan) ? 0 : 1) << script << outcome.output;
            ++(exists(plan) ? passed : refused);
            if (!exists(plan)) {
                EXPECT_THAT(outcome.output, testing::ContainsRegex("yarn:[0-9]+:[0-9]+: error: "));
            }
        }
    }
    EXPECT_EQ(std::pair(passed, refused), std::pair(32, 34));
}

}  // namespace
}  // namespace cw::test
