// Items, shops and battles on the real runtime, played by scenario steps. A dropped frame fails them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

constexpr const char* tables = R"(
money = { start = 100, max = 500 }
items.potion = { price = 10, heal = 20, max = 5 }
items.bomb = { price = 20, damage = 50, all = true }
items.feather = { revive = true }
items.sword = { price = 30, slot = "weapon", attack = 5 }
items.map = { node = "Map" }
shops.general = {}
skills.cure = { heal = 5, cost = 4 }
skills.fire = { damage = 100, cost = 10 }
heroes.ada = { skills = { cure = 1, fire = 2 } }
heroes.bo = { sprite = "person", health = 1, speed = 1, equipment = ["sword"] }
enemies.slime = { money = 7, experience = 5, drops = ["potion"] }
enemies.ogre = { health = 999, attack = 200, speed = 99, may_flee = false }
enemies.rival = { health = 999, attack = 200, may_lose = true }
enemies.troll = { health = 999, attack = 200, on_defeat = "Inn" }
enemies.king = { health = 60, low_health = 60, attack = 0, on_low_health = "Plea", on_fall = "Fall" }
battles.pair.enemies = ["slime", "slime"]
battles.court = { enemies = ["king"], on_start = "Start", on_turn = "Turn" }
)";

struct RpgPlay : testing::Test {
    // A new game runs `opening`, and R runs `later`.
    void make(const std::string& opening, const std::string& later = "", const std::string& settings = tables,
              const std::string& objects = "") const {
        project.settings("new_game = 'Opening'\nbuttons.r = 'Later'\ntext.speed = 0\n" + settings);
        project.map("field", {open_field(24, 3), map_object("entrance", "start", {0, 1}) + objects});
        project.script({{"Opening", "<<declare $turns = 0>>\n<<declare $calm = false>>\n" + opening},
                        {"Later", later},
                        {"Map", "A map."},
                        {"Inn", "<<warp field.5,0>>\nYou wake."},
                        {"Start", "King: Kneel!"},
                        {"Turn", "<<set $turns to battle_turn()>>"},
                        {"Plea", "King: Mercy?\n-> Yes\n    <<end_battle>>\n-> No"},
                        {"Fall", "King: Alas."}});
    }

    // Gives what went wrong. `save` is the cartridge's save memory, before and after.
    std::string play(const std::string& steps) {
        const tool::BuiltGame game = project.build();
        const tool::SourceFile file("test.json", "{\"steps\": [" + steps + "]}");
        const tool::SourceFile debug_json("game.debug.json", game.debug_json);
        tool::Diagnostics diagnostics;
        const auto read = tool::scenario::read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics);
        if (!read) return diagnostics.report();
        tool::Emulator emulator{std::span(game.rom)};
        if (!save.empty()) std::ranges::copy(save, emulator.save_memory().begin());
        emulator.finish_booting();
        tool::scenario::run_steps(*read, emulator, &debug_json,
                                  {.requires_health = true, .failure_screenshot = project.folder / "failure.png"},
                                  diagnostics);
        save.assign(emulator.save_memory().begin(), emulator.save_memory().end());
        return diagnostics.report();
    }

    StoryProject project;
    std::vector<uint8_t> save;
};

TEST_F(RpgPlay, BareTablesMakeAGame) {
    make("<<battle slime>>\n<<shop general>>\nWon {battle_won()}, level {level(\"hero\")}.", "",
         "[items.potion]\n[shops.general]\n[enemies.slime]");
    EXPECT_EQ(
        play(
            R"({"op": "fight", "policy": "attack"}, {"op": "leave_shop"}, {"op": "expect", "text": "level 1", "outcome": "won"})"),
        "");
}

TEST_F(RpgPlay, ShopsTradeAndTheMenuUsesAndEquips) {
    make("<<give map>>\n<<shop general>>\n<<pay 5>>\nLeft with {money()}", "<<battle slime>>\n<<take sword>>");
    EXPECT_EQ(play(R"(
        {"op": "buy", "item": "potion", "count": 4}, {"op": "buy", "item": "sword"}, {"op": "sell", "item": "potion"},
        {"op": "choose", "option": "Buy"},
        {"op": "expect", "options": ["Potion", "Bomb", "Sword"], "values": ["10 G", "20 G", "30 G"]},
        {"op": "leave_shop"}, {"op": "expect", "text": "Left with 30", "money": 30, "item": "potion", "count": 3},
        {"op": "continue"}, {"op": "equip", "item": "sword"}, {"op": "expect", "hero": "ada", "wears": "sword"},
        {"op": "unequip", "item": "sword"}, {"op": "equip", "item": "sword"},
        {"op": "use", "item": "map"}, {"op": "expect", "text": "A map.", "item": "map", "count": 1}, {"op": "continue"},
        {"op": "press", "buttons": ["R"]}, {"op": "fight", "policy": "attack"},
        {"op": "expect", "money": 37, "item": "sword", "count": 0},
        {"op": "use", "item": "potion"}, {"op": "expect", "hero": "ada", "health": 30, "item": "potion", "count": 3})"),
              "");
}

TEST_F(RpgPlay, SingleActionsDoWhatTheTablesSay) {
    make("<<give bomb>>\n<<battle pair>>\n<<battle pair>>\n<<battle slime>>\nFled, {battle_fled()}.");
    EXPECT_EQ(play(R"(
        {"op": "act", "command": "attack", "on": "slime"}, {"op": "act", "skill": "cure", "on": "ada"},
        {"op": "expect", "hero": "ada", "energy": 6}, {"op": "act", "item": "bomb"},
        {"op": "expect", "text": "10 experience", "money": 114, "item": "potion", "count": 2},
        {"op": "continue", "until": "Ada reaches level 2"}, {"op": "continue", "until": "Ada learns Fire"},
        {"op": "continue"}, {"op": "fight"}, {"op": "fight", "policy": "flee"},
        {"op": "expect", "outcome": "fled", "money": 128, "item": "bomb", "count": 0},
        {"op": "continue"}, {"op": "use", "skill": "cure"})"),
              "");
}

TEST_F(RpgPlay, ADefeatEndsItsScriptUnlessItMayBeLost) {
    make("<<battle rival>>\nLost, with {health(\"ada\")}.\n<<place player 9,1>>\n<<battle ogre>>\nNever.",
         "<<battle troll>>\nNever.");
    EXPECT_EQ(play(R"(
        {"op": "fight", "may_lose": true}, {"op": "expect", "text": "Lost, with 1."},
        {"op": "fight", "may_lose": true}, {"op": "expect", "text": null, "at": "start", "hero": "ada", "health": 30},
        {"op": "press", "buttons": ["R"]}, {"op": "fight", "may_lose": true},
        {"op": "expect", "text": "You wake.", "at": [5, 0], "outcome": "lost"},
        {"op": "continue"}, {"op": "walk", "to": "start"})"),
              "");
}

TEST_F(RpgPlay, ThePlayerCanMoveAfterADefeatOnArriving) {
    const std::string start = map_object("entrance", "start", {0, 1});
    const std::string lookout = map_object(
        "actor", "guard", {2, 1}, {{"sprite", "person"}, {"facing", "left"}, {"sight", "3"}, {"notice", "Later"}});
    make("", "<<battle ogre>>");
    for (const TestMap& map :
         {TestMap{open_field(24, 3), start, "", {{"enter", "Later"}}}, TestMap{open_field(24, 3), start + lookout}}) {
        project.map("field", map);
        EXPECT_EQ(play(R"({"op": "fight", "may_lose": true}, {"op": "walk", "to": [0, 0]})"), "");
    }
}

TEST_F(RpgPlay, ADefeatReturnsToACellThatIsFree) {
    make("", "<<set $calm to true>>\n<<battle ogre>>", tables,
         map_object("actor", "rock", {0, 1}, {{"sprite", "chest"}, {"when", "$calm"}}) +
             map_object("entrance", "back", {9, 1}));
    EXPECT_EQ(play(R"({"op": "walk", "to": [3, 1]}, {"op": "press", "buttons": ["R"]},
                      {"op": "fight", "may_lose": true}, {"op": "expect", "at": "back"})"),
              "");
}

TEST_F(RpgPlay, NobodyInThePartyIsADefeat) {
    make("<<leave ada>>\n<<battle rival>>\nLost, {battle_lost()}.\n<<battle troll>>\nNever.");
    EXPECT_EQ(play(R"({"op": "continue", "until": "Lost,"}, {"op": "expect", "outcome": "lost"},
                      {"op": "continue", "until": "You wake."})"),
              "");
}

TEST_F(RpgPlay, AFadeLiftsWhenItsHookEnds) {
    make("<<battle slime>>", "<<fade out>>", "enemies.slime.on_start = 'Later'");
    StoryGame game(project);
    game.run(300);
    const tool::Image picture = game.emulator().picture();
    const auto lit =
        std::ranges::count_if(picture.pixels, [](auto pixel) { return pixel != decltype(pixel){0, 0, 0, 255}; });
    EXPECT_GT(lit, std::ssize(picture.pixels) / 2);
}

TEST_F(RpgPlay, NodesSpeakOverABattle) {
    make("<<battle court>>\nSpared.", "<<battle court>>\nSlain.");
    EXPECT_EQ(play(R"(
        {"op": "expect", "speaker": "King", "text": "Kneel!"}, {"op": "act", "command": "attack"},
        {"op": "expect", "variable": "$turns", "is": 2},
        {"op": "fight", "policy": "attack"}, {"op": "choose", "option": "Yes"}, {"op": "fight"},
        {"op": "expect", "text": "Spared.", "outcome": "won", "hero": "ada", "level": 1}, {"op": "continue"},
        {"op": "press", "buttons": ["R"]}, {"op": "fight", "policy": "attack"}, {"op": "choose", "option": "No"},
        {"op": "fight", "until": "Alas."}, {"op": "fight"}, {"op": "expect", "text": "Slain.", "hero": "ada", "level": 2})"),
              "");
}

TEST_F(RpgPlay, RandomBattlesKeepToTheirAreaAndCondition) {
    make("", "<<set $calm to true>>", tables,
         map_object("encounters", "", {8, 0}, {{"battles", "slime"}, {"steps", "1"}, {"when", "not $calm"}}, {2, 3}));
    EXPECT_EQ(play(R"(
        {"op": "walk", "to": [7, 1]}, {"op": "walk", "to": [12, 1], "fight": "attack"}, {"op": "expect", "money": 114},
        {"op": "press", "buttons": ["R"]}, {"op": "walk", "to": "start"})"),
              "");
}

TEST_F(RpgPlay, StepsSayWhyTheyFail) {
    make("", "<<battle ogre>>", tables,
         map_object("encounters", "", {1, 0}, {{"battles", "slime"}, {"steps", "1"}}, {1, 3}));
    for (const auto& [steps, fault] : {
             std::pair{R"({"op": "fight"})", "expected a battle, but"},
             {R"({"op": "walk", "to": [3, 1]})", R"(add "fight")"},
             {R"({"op": "press", "buttons": ["R"], "frames": 60}, {"op": "fight"})", "has lost the battle"},
             {R"({"op": "use", "item": "potion"})", R"(the party has no "potion")"},
             {R"({"op": "act", "skill": "curr"})", R"(did you mean "cure")"},
             {R"({"op": "expect", "hero": "bo"})", "to be in the party"},
             {R"({"op": "expect", "money": 1})", "but it is 100"},
         }) {
        EXPECT_THAT(play(std::string(R"({"op": "continue"},)") + steps), HasSubstr(fault));
    }
}

TEST_F(RpgPlay, AHeroIsCalledWhatTheirVariableSays) {
    const std::string party =
        R"({"op": "continue"}, {"op": "press", "buttons": ["START"], "release": 9}, {"op": "choose", "option": "Party"},)";
    const std::string back = R"({"op": "press", "buttons": ["B"], "release": 9},)";
    make("<<declare $name = \"\">>", "<<set $name to \"Zoë\">>",
         "heroes.ada.name_variable = '$name'\nenemies.slime = {}");
    EXPECT_EQ(
        play(party + R"({"op": "expect", "options": ["Ada"]},)" + back + back +
             R"({"op": "press", "buttons": ["R"], "release": 9},)" + party + R"({"op": "expect", "options": ["Zoë"]})"),
        "");
    make("<<declare $name = \"\">>", "", "heroes.ada.name_variable = '$nam'");
    EXPECT_THAT(project.report(),
                testing::AllOf(HasSubstr("game.toml:5:28: error: there is no string variable called $nam"),
                               HasSubstr("did you mean \"$name\"")));
    make("<<declare $name = \"\">>", "", "heroes.ada.name_variable = '$name'\nscripts.string_bytes = 100");
    EXPECT_THAT(project.report(), testing::Not(HasSubstr("error")));
    make("<<declare $name = \"\">>", "", "heroes.ada.name_variable = '$name'\nscripts.string_bytes = 101");
    EXPECT_THAT(project.report(), HasSubstr("a hero's name may have 100"));
}

TEST_F(RpgPlay, APartyThatAllHaveLeftLoadsEmpty) {
    make("<<leave ada>>\n<<save>>");
    ASSERT_EQ(play(R"({"op": "continue"})"), "");
    EXPECT_EQ(play(R"({"op": "expect", "hero": "ada", "in_party": false})"), "");
}

TEST_F(RpgPlay, APartyThatTheNextReleaseEmptiesIsTheStartingOne) {
    make("<<join bo>>\n<<leave ada>>\n<<save>>");
    ASSERT_EQ(play(R"({"op": "continue"})"), "");
    make("", "", "heroes.ada = {}\nenemies.slime = {}");
    EXPECT_EQ(play(R"({"op": "expect", "hero": "ada", "in_party": true})"), "");
}

TEST_F(RpgPlay, APartySurvivesTheNextRelease) {
    make("<<join bo>>\n<<give potion 2>>\n<<battle pair>>\n<<heal>>\n<<save>>");
    ASSERT_EQ(play(R"({"op": "fight"}, {"op": "continue"},
                      {"op": "expect", "hero": "ada", "level": 2, "health": 34})"),
              "");
    make("", "", R"(
        items.shield = { slot = "armour" }
        items.blade = { slot = "weapon" }
        items.potion = {}
        heroes.cy = {}
        heroes.bob = {}
        heroes.ada = { health = 10 }
        party = { start = ["ada"], experience = 1000 }
        enemies.slime = {}
        saves.renamed = { "item:sword" = "item:blade", "hero:bo" = "hero:bob" })");
    EXPECT_EQ(play(R"(
        {"op": "expect", "money": 114, "item": "potion", "count": 4, "hero": "ada", "level": 2, "health": 11},
        {"op": "expect", "hero": "bob", "wears": "blade"}, {"op": "expect", "hero": "cy", "in_party": false})"),
              "");
}

// The description grows while the list shows short names, and then the list scrolls back to its long ones.
TEST_F(RpgPlay, ScrollingNeverRunsOutOfTiles) {
    std::string settings = "enemies.slime = {}\n";
    std::string opening;
    for (int number = 0; number < 12; ++number) {
        settings += fmt::format("items.i{} = {{ name = '{}', description = '{}', heal = 9 }}\n", number,
                                std::string(number < 6 ? 20 : 1, 'm'), std::string(200, 'm'));
        opening += fmt::format("<<give i{} 999>>\n", number);
    }
    make(opening + "<<battle slime>>", "", settings);
    std::string steps = R"({"op": "choose", "option": "Item"})";
    for (int press = 0; press < 26; ++press)
        steps += fmt::format(R"(, {{"op": "press", "buttons": ["{}"], "frames": 1, "release": 8}})",
                             press < 13 ? "DOWN" : "UP");
    EXPECT_EQ(play(steps), "");
}

// Each of them is tried on each hero.
TEST_F(RpgPlay, ListingRemediesThatNobodyNeedsDropsNoFrame) {
    std::string settings =
        "enemies.slime = {}\nheroes = { a = {}, b = {}, c = {}, d = {} }\nparty.start = ['a', 'b', 'c', 'd']\n";
    std::string opening;
    for (int number = 0; number < 30; ++number) {
        settings += fmt::format("items.i{} = {{ heal = 9, restore = 9 }}\n", number);
        opening += fmt::format("<<give i{} 999>>\n", number);
    }
    make(opening + "<<battle slime>>", "", settings);
    EXPECT_EQ(play(R"({"op": "choose", "option": "Item"}, {"op": "advance", "frames": 30})"), "");
}

// Four heroes against four of the largest sprites, with the longest texts and lists, in a small font and a tall one.
TEST_F(RpgPlay, TheLargestBattleDropsNoFrame) {
    const std::string name = std::string(48, 'W') + " " + std::string(48, 'M');
    std::string settings =
        "party.start = ['h0', 'h1', 'h2', 'h3']\nbattles.all.enemies = ['e0', 'e1', 'e2', 'e3']\n"
        "skills.storm = { all = true, damage = 4000 }\nskills.quake = { all = true, damage = 200 }\n"
        "money.start = 999999\nshops.general.items = ['i0', 'i1', 'i2', 'i3', 'i4', 'i5', 'i6', 'i7', 'i8']\n";
    std::string opening;
    for (int number = 0; number < 4; ++number) {
        tool::Image image(128, 64);
        for (size_t pixel = 0; pixel < image.pixels.size(); ++pixel)
            image.pixels[pixel] = {static_cast<uint8_t>(pixel % 31 * 8), static_cast<uint8_t>(number * 64), 0, 255};
        project.picture(fmt::format("sprites/e{}.png", number), image);
        settings += fmt::format(
            "sprites.e{0} = {{ frame = 64, animations.stand = [0, 1] }}\n"
            "enemies.e{0} = {{ name = '{1}', health = 9999, speed = 99, skills.quake = 100 }}\n"
            "heroes.h{0} = {{ name = '{1}', health = 999, energy = 999, skills = ['storm'] }}\n",
            number, name);
    }
    for (int number = 0; number < 100; ++number) {
        settings += fmt::format("items.i{} = {{ name = '{}', description = '{}', price = 9999, {} }}\n", number,
                                number < 2 ? name : "Item", std::string(500, 'm'),
                                number % 2 == 0 ? "heal = 9" : "slot = 'charm', speed = 9");
        opening += fmt::format("<<give i{} 999>>\n", number);
    }
    for (const char* text : {"", "text.line_height = 32\n"}) {
        make(opening + "<<shop general>>\n<<battle all>>", "", text + settings);
        EXPECT_EQ(play(R"({"op": "buy", "item": "i1", "count": 2}, {"op": "sell", "item": "i30"}, {"op": "leave_shop"},
                          {"op": "act", "item": "i20", "on": "h3"}, {"op": "act", "skill": "storm"},
                          {"op": "act", "skill": "storm"}, {"op": "act", "skill": "storm"}, {"op": "fight"},
                          {"op": "equip", "item": "i21", "on": "h2"})"),
                  "")
            << text;
    }
}

}  // namespace
}  // namespace cw::test
