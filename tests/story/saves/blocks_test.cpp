// The state of blocks and groups, through an author's edits.
#include <fmt/core.h>

#include "tests/story/saves/console.hpp"

namespace cw::test {
namespace {

// A block that adds to $sum.
std::string block_adding(int amount, const std::string& before = {}, const std::string& after = {}) {
    return fmt::format("<<once>>\n{}<<set $sum += {}>>\n{}<<endonce>>\n", before, amount, after);
}

std::string inside_once(const std::string& body) { return "<<once>>\n" + body + "<<endonce>>\n"; }

struct SavedBlocks : testing::Test {
    SavedBlocks() { project.map("field", field_with_clerk()); }

    void write_clerk(const std::string& body) const {
        project.script({{"Clerk", "<<declare $sum = 0>>\n<<set $sum to 0>>\n" + body + "<<save>>"}});
    }

    StoryProject project;
};

TEST_F(SavedBlocks, OnlyTheNewOnesRunAfterAnEdit) {
    struct Edit {
        std::string before;
        std::string after;
        int sum;
    };
    std::string many;
    for (int index = 0; index < 12; ++index) many += fmt::format("<<if false>>\nLine {}.\n<<endif>>\n", index);
    const std::vector<Edit> edits{
        {block_adding(1, "A.\n"), block_adding(2, "New.\nA.\n"), 0},
        {block_adding(1, "A. #line:a\nB. #line:b\n"), block_adding(2, "B, reworded. #line:b\n"), 0},
        {block_adding(1, "A.\n"), block_adding(1), 0},
        {block_adding(1), block_adding(1, "A.\n"), 0},
        {block_adding(1, many, "Last.\n"), block_adding(2, "Last.\n"), 0},
        {block_adding(1) + block_adding(10), block_adding(100) + block_adding(10) + block_adding(1), 100},
        {block_adding(1), block_adding(1, "A.\n") + block_adding(1), 1},
        {block_adding(1, "A.\n"), block_adding(1) + block_adding(1, "A.\n"), 1},
        {block_adding(1) + block_adding(1), block_adding(1) + block_adding(1) + block_adding(1), 1},
        {inside_once(block_adding(1, "A.\n")),
         block_adding(10) + inside_once("<<set $sum += 100>>\n" + block_adding(1)), 10},
        {"<<if false>>\n" + block_adding(1, "A.\n") + "<<endif>>\n" + block_adding(10, "B.\n"),
         block_adding(10, "B.\n") + block_adding(1, "New.\nA.\n"), 1},
    };
    for (const auto& [before, after, sum] : edits) {
        write_clerk(before);
        Console console(project);
        ASSERT_TRUE(console.plays(talk_to_clerk + done));
        write_clerk(after);
        console.insert(project);
        const std::string has_the_sum = expect_value("$sum", std::to_string(sum));
        EXPECT_TRUE(console.plays(fmt::format("{}{}{}", talk_to_clerk, has_the_sum, done))) << after;
    }
}

TEST_F(SavedBlocks, OneIsKnownByACommandWhoseVariablesAreRenamed) {
    project.script({{"Clerk", "<<declare $a = 0>>\n<<declare $ab = 1>>\n" + inside_once("<<set $a to $a + $ab>>\n") +
                                  "<<save>>"}});
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + done));
    project.settings("[saves.renamed]\n'$a' = '$x'\n'$ab' = '$xy'");
    project.script({{"Clerk", "<<declare $x = 0>>\n<<declare $xy = 1>>\n" + inside_once("<<set $x to $x + $xy>>\n")}});
    console.insert(project);
    EXPECT_TRUE(console.plays(talk_to_clerk + expect_value("$x", "1") + done));
}

TEST_F(SavedBlocks, ANodeOfAGroupKeepsItsStateWithANewFirstLine) {
    const auto write_group = [&](const std::string& top) {
        project.folder.write("scripts/group.yarn",
                             "title: Group\nwhen: once\n---\n" + top + "A.\n<<set $sum += 1>>\n===\n");
    };
    write_clerk("<<detour Group>>\n");
    write_group("");
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + expect_value("$sum", "1") + done));
    write_group("New.\n");
    console.insert(project);
    EXPECT_TRUE(console.plays(talk_to_clerk + expect_value("$sum", "0") + done));
}

TEST_F(SavedBlocks, TaggingTheLinesForTranslationLosesNothing) {
    const std::string hello = "=> Hello. <<once>>\n    <<set $sum += 1>>\nSo.\n";
    write_clerk(hello + hello + inside_once("A {$sum}.\n") + inside_once("A {$sum}.\n") + "=> First.\n=> Second.\n");
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + expect_value("$sum", "2") + done));
    const std::string next_talk = "{'op': 'talk'}," + expect("'text': 'So.'") +
                                  "{'op': 'press', 'buttons': ['A'], 'frames': 1}," + expect("'text': 'So.'") +
                                  "{'op': 'press', 'buttons': ['A'], 'frames': 1},";
    const Console::Sram saved = console.sram();
    const bool first_is_next = console.plays(next_talk + expect("'text': 'First.'") + done);

    project.folder.cartwright({"strings", "--language", "fr"});
    ASSERT_THAT(project.folder.read("scripts/story.yarn"), testing::HasSubstr("#line:"));
    console.insert(project);
    console.switch_on_with(saved);
    EXPECT_TRUE(console.plays(next_talk + expect(first_is_next ? "'text': 'First.'" : "'text': 'Second.'") +
                              expect_value("$sum", "0") + done));
}

}  // namespace
}  // namespace cw::test
