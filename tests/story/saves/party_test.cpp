// Saves in a game with heroes and battles.
#include <fmt/core.h>

#include "tests/story/saves/console.hpp"

namespace cw::test {
namespace {

struct SavedAdventure : testing::Test {
    SavedAdventure() { project.map("field", field_with_clerk()); }

    StoryProject project;
};

TEST_F(SavedAdventure, AScriptThatADefeatEndsStillSaves) {
    const std::string giant =
        "[enemies.giant]\nattack = 999\nhealth = 999\nspeed = 99\n[battles.boss]\nenemies = ['giant']\n";
    project.script({{"Clerk", "<<declare $x = 0>>\n<<set $x to 1>>\n<<save>>\n<<battle boss>>\n<<set $x to 9>>"},
                    {"Lost", "<<set $x to 2>>"}});
    const std::string lose = "{'op': 'talk', 'to': 'clerk'}, {'op': 'fight', 'may_lose': true}, {'op': 'continue'},";
    for (const bool has_node : {false, true}) {
        project.settings(giant + (has_node ? "on_defeat = 'Lost'" : ""));
        Console console(project);
        const std::string outcome =
            expect_value("$x", has_node ? "2" : "1") + expect(has_node ? "'at': [2, 1]" : "'at': 'start'");
        EXPECT_TRUE(console.plays(fmt::format("{0}{1}{2}{1}{3}", lose, outcome, power_cycle, done)));
    }
}

TEST_F(SavedAdventure, StartMoneyGoesOnlyToAGameThatHadNone) {
    project.script({{"Clerk", "<<save>>\nYou have {money()}."}});
    for (const bool had_money : {false, true}) {
        project.settings(had_money ? "[money]\nstart = 0" : "");
        Console console(project);
        ASSERT_TRUE(console.plays(talk_to_clerk + done));
        project.settings("[money]\nstart = 50");
        console.insert(project);
        EXPECT_TRUE(
            console.plays("{'op': 'talk'}," + expect(had_money ? "'text': 'have 0.'" : "'text': 'have 50.'") + done));
    }
}

TEST_F(SavedAdventure, ANewHeroBringsEachPieceOfEquipmentOnce) {
    const std::string sword = "[items.sword]\nslot = 'weapon'\nattack = 1\n";
    project.script({{"Clerk", "<<save>>"}});
    project.settings(sword + "[heroes.ada]\nequipment = ['sword']");
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + done));
    project.settings(sword + R"([items.coat]
slot = 'armour'
defence = 1
[heroes.adele]
equipment = ['sword', 'coat']
[heroes.dee]
equipment = ['sword', 'coat']
[party]
start = ['dee', 'adele']
[saves.renamed]
'hero:ada' = 'hero:adele')");
    console.insert(project);
    std::string equipped = expect("'item': 'sword', 'count': 2") + expect("'item': 'coat', 'count': 2");
    for (const std::string hero : {"'hero': 'adele', ", "'hero': 'dee', "})
        equipped += expect(hero + "'wears': 'sword'") + expect(hero + "'wears': 'coat'");
    EXPECT_TRUE(console.plays(equipped + talk_to_clerk + power_cycle + equipped + done));
}

}  // namespace
}  // namespace cw::test
