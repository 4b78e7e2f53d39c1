// Forty side quests, in the ways that authors write them, and the games that come with Cartwright.
#include <gmock/gmock.h>

#include "tests/support/paths.hpp"
#include "tests/tool/play/explore/explored.hpp"

namespace cw::test {
namespace {

constexpr int quest_count = 40;

struct Quests {
    std::string name;
    bool are_errands = false;  // something has to be fetched
    std::string reward{};
    std::string toll{};  // that the ending asks for, beside the key
    int maps = 1;
    bool has_journal = false;
    bool key_can_be_lost = false;
};

void add_quest(Sketch& game, const Quests& quests, int number) {
    const auto put_on = [&](int map, const std::string& object) {
        game.maps[map % quests.maps == 0 ? "field" : fmt::format("land{}", map % quests.maps)].objects += object;
    };
    const auto numbered = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), number, quests.reward);
    };
    put_on(number, talker(numbered("giver{0}"), 1 + number % 10 * 2, 3 + number / 10 * 2, numbered("Giver{0}")));
    game.nodes["Journal"] += numbered("Quest {0} is done. <<if $done{0}>>\n");
    if (!quests.are_errands) {
        game.nodes[numbered("Giver{0}")] =
            numbered("<<if not $done{0}>>\n-> Help\n    <<set $done{0} to true>>\n    {1}\n-> No\n<<endif>>");
        return;
    }
    game.settings += numbered("[items.thing{0}]\n");
    game.nodes[numbered("Giver{0}")] = numbered(
        "<<if $done{0}>>\nThanks.\n<<elseif count(\"thing{0}\") > 0>>\n<<take thing{0}>>\n<<set $done{0} to "
        "true>>\n{1}\n"
        "<<else>>\n-> Help\n    <<set $asked{0} to true>>\n-> No\n<<endif>>");
    game.nodes[numbered("Thing{0}")] = numbered("<<give thing{0}>>\n<<set $found{0} to true>>");
    put_on(3 * number + 1,
           map_object("trigger", numbered("thing{0}"), Cell::at(1 + number % 10 * 2, 12 + number / 10 * 2),
                      {{"node", numbered("Thing{0}")}, {"when", numbered("$asked{0} and not $found{0}")}}));
}

Sketch sketch_of(const Quests& quests) {
    Sketch game{quests.has_journal ? "[buttons]\nselect = 'Journal'\n[items.key]\n[items.gem]\n"
                                   : "[items.key]\n[items.gem]\n"};
    game.maps["field"] = {open_field(22, 20),
                          start_at(1, 1) + talker("king", 2, 0, "King") + talker("smith", 4, 0, "Smith")};
    for (int map = 1; map < quests.maps; ++map) {
        const std::string name = fmt::format("land{}", map);
        game.maps["field"].objects += map_object("warp", name, Cell::at(4 + 2 * map, 0), {{"to", name + ".start"}});
        game.maps[name] = {open_field(22, 20),
                           start_at(1, 1) + map_object("warp", "back", {0, 0}, {{"to", "field.start"}})};
    }
    game.nodes["King"] = fmt::format("<<if count(\"key\") > 0 {}>>\n<<ending>>\n<<endif>>", quests.toll);
    game.nodes["Smith"] = "<<once>>\n<<give key>>\n<<endonce>>\n";
    if (quests.key_can_be_lost) game.nodes["Smith"] += "-> Melt it <<if $done7>>\n    <<take key>>\n-> Bye";
    for (int number = 0; number < quest_count; ++number) add_quest(game, quests, number);
    if (!quests.has_journal) game.nodes.erase("Journal");
    return game;
}

std::string all_done() {
    std::string test;
    for (int number = 0; number < quest_count; ++number) test += fmt::format(" and $done{}", number);
    return test;
}

class FortyQuests : public testing::TestWithParam<Quests> {};

TEST_P(FortyQuests, AreDecidedAndFinished) {
    const Quests& quests = GetParam();
    Explored game(sketch_of(quests));
    const tool::explore::Findings findings = game.findings(true);
    const std::string report = game.report(findings);
    EXPECT_GT(findings.states, 1e12);
    EXPECT_THAT(findings.undecided, testing::IsEmpty()) << report;
    EXPECT_THAT(findings.unreached, testing::IsEmpty()) << report;
    ASSERT_EQ(findings.dead_ends.size(), quests.key_can_be_lost ? 1 : 0) << report;
    if (quests.key_can_be_lost) {
        EXPECT_THAT(report, testing::HasSubstr("chooses \"Melt it\""));
        EXPECT_TRUE(findings.dead_ends[0].is_shortest);
    }
    ASSERT_TRUE(findings.was_played) << report;
    EXPECT_EQ(game.play(findings.scenario), "");
}

void PrintTo(const Quests& quests, std::ostream* stream) {  // NOLINT(readability-identifier-naming): GoogleTest's
    *stream << quests.name;
}

INSTANTIATE_TEST_SUITE_P(
    Written, FortyQuests,
    testing::Values(Quests{.name = "as_flags_that_are_all_needed", .toll = all_done(), .has_journal = true},
                    Quests{.name = "as_errands_on_four_maps", .are_errands = true, .maps = 4, .key_can_be_lost = true},
                    Quests{"for_money", true, "<<earn 10>>", "and money() >= 50"},
                    Quests{"for_items", false, "<<give gem>>", "and count(\"gem\") >= 5", 3},
                    Quests{"with_a_shared_count", true, "<<set $count += 1>>", "and $count >= 6", 2}),
    testing::PrintToStringParamName());

void copy_project(const std::filesystem::path& from, const Scratch& to) {
    copy(source_dir() / from, to.path(), std::filesystem::copy_options::recursive);
    remove_all(to / "tests");
}

void expect_finished(const Scratch& folder) {
    const Outcome explored = folder.cartwright({"explore", "-o", "tests/ending.json"});
    EXPECT_EQ(explored.status, 0) << explored.output;
    EXPECT_THAT(explored.output, testing::HasSubstr("It has no dead end."));
    const Outcome tested = folder.cartwright({"test"});
    EXPECT_EQ(tested.status, 0) << tested.output;
}

TEST(ExploreCommand, FinishesTheSample) {
    const Scratch folder;
    copy_project("examples/harbour_lights", folder);
    expect_finished(folder);
}

TEST(ExploreCommand, AsksForAnEndingAndThenFinishesTheRecipes) {
    const Scratch folder;
    copy_project("examples/recipes", folder);
    const Outcome outcome = folder.cartwright({"explore", "-o", "ending.json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::HasSubstr("no script has an <<ending>>"));
    EXPECT_FALSE(exists(folder / "ending.json"));

    std::string script = folder.read("scripts/travel.yarn");
    script.insert(script.rfind("==="),
                  "<<if $pulled and $opened and $sheep_fed and count(\"bun\") > 0>>\n<<ending>>\n<<endif>>\n");
    folder.write("scripts/travel.yarn", script);
    expect_finished(folder);
}

TEST(ExploreCommand, TakesALoneScriptAndGivesThreeIfUndecided) {
    const Scratch folder;
    folder.write("lone.yarn", "title: Start\n---\n<<if dice(5000) * 2 == 77>>\n<<ending>>\n<<endif>>\n===\n");
    EXPECT_EQ(folder.cartwright({"explore", "lone.yarn"}).status, 3);
    EXPECT_EQ(folder.cartwright({"explore", "lone.yarn", "--effort", "0"}).status, 2);
}

}  // namespace
}  // namespace cw::test
