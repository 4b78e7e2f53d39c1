// What the build says about faulty tables, and what it makes of bare ones.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"
#include "tool/project/project.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

struct RpgTables : testing::Test {
    RpgTables() { add_field(""); }

    void add_field(const std::string& objects) const {
        project.map("field", {open_field(4, 4), map_object("entrance", "start", {1, 1}) + objects});
    }

    std::string faults() const {
        tool::Inputs inputs;
        tool::build_project({project.folder.path()}, inputs);
        return inputs.diagnostics().report();
    }

    std::vector<std::string> word_keys(const std::string& settings) const {
        project.settings(settings);
        tool::Inputs inputs;
        std::vector<std::string> keys;
        for (const tool::RpgText& text : read_project(project.folder.path(), tool::Purpose::story, inputs).rpg.texts)
            keys.push_back(text.word.key);
        return keys;
    }

    StoryProject project;
};

TEST_F(RpgTables, AllFaultsAreReportedInOneRunAtTheirLines) {
    const std::pair<std::string, const char*> lines[] = {
        {"items.potion = { heal = 5, price = 10 }", nullptr},
        {"items.key = { hidden = true }", nullptr},
        {"items.rock = {}", nullptr},
        {"items.sword = { slot = 'weapon', heroes = ['bo'] }", nullptr},
        {"items.axe = { slot = 'weapon' }", nullptr},
        {"heroes.bo = {}", nullptr},
        {"enemies.slime = {}", nullptr},
        {"skills.fire = {}", nullptr},
        {"skills.ice = {}", nullptr},
        {"items.a = { heal = 5, damage = 5 }", "both harm and help"},
        {"items.b = { health = 5 }", "write \"heal\""},
        {"items.c = { slot = 'armor' }", "did you mean \"armour\""},
        {"items.d = { hidden = true, price = 1 }", "a hidden item can only be counted"},
        {"items.e = { node = 'Tlak' }", "did you mean \"Talk\""},
        {"items.f = { price = -1 }", "from 0 to 65535"},
        {"shops.a = { items = ['potoin'] }", "did you mean \"potion\""},
        {"shops.b = { items = ['rock'] }", "has no price"},
        {"shops.c = { items = { key = 1 } }", "is hidden"},
        {"shops.d = { items = { potion = 2 } }", "money never runs out"},
        {"shops.e = { items = ['potion', 'potion'] }", "in this list twice"},
        {"heroes.a = { defense = 1 }", "did you mean \"defence\""},
        {"heroes.b = { equipment = ['sword'] }", "is for other heroes"},
        {"heroes.c = { equipment = ['axe', 'axe'] }", "second weapon"},
        {"heroes.d = { equipment = ['rock'] }", "cannot be worn"},
        {"heroes.e = { skills = { frie = 2 } }", "did you mean \"fire\""},
        {"enemies.a = { skills = { fire = 60, ice = 60 } }", "come to 120 percent"},
        {"enemies.b = { sprite = 'persno' }", "did you mean \"person\""},
        {"enemies.c = { may_lose = true, on_defeat = 'Talk' }", "would never run"},
        {"enemies.twin = {}", "both an enemy and a battle"},
        {"battles.twin = { enemies = ['slime'] }", nullptr},
        {"battles.none = {}", "has no enemies"},
        {"battles.five = { enemies = ['slime', 'slime', 'slime', 'slime', 'slime'] }", "4 enemies at most"},
        {"battle.backdrop = 'cave'", "there is no picture \"cave\""},
        {"party.start = ['Bob']", "there is no hero \"Bob\""},
        {"money.text = 'gold'", "needs {0} once"},
    };
    std::string settings;
    for (const auto& [line, fault] : lines) settings += line + "\n";
    project.settings(settings);
    project.script({{"Talk", "Hello."}});
    const std::string report = faults();
    for (int number = 2; const auto& [line, fault] : lines) {
        const size_t start = report.find(fmt::format("game.toml:{}:", number++));
        ASSERT_EQ(start != std::string::npos, fault != nullptr) << line << "\n" << report;
        if (fault == nullptr) continue;
        EXPECT_THAT(report.substr(start, report.find("game.toml:", start + 1) - start), HasSubstr(fault));
    }
}

TEST_F(RpgTables, ScriptsAndMapsAreCheckedAgainstThem) {
    project.settings("[enemies.slime]\non_start = 'Hook'\n[shops.general]");
    add_field(map_object("encounters", "", {0, 0}, {{"battles", "slime, slim"}}) +
              map_object("encounters", "bare", {0, 1}) + map_object("actor", "cat", {3, 3}, {{"script", "Idle"}}));
    project.script({{"Talk", "<<battle smile>>\n<<shop generl>>\n<<join ada>>"},
                    {"Hook", "<<jump Away>>"},
                    {"Away", "<<warp field.start>>"},
                    {"Idle", "<<battle slime>>"}});
    const std::string report = faults();
    for (const char* fault : {"no battle or enemy \"slim\"", "\"bare\" needs from 1 to 16 battles",
                              "no battle or enemy \"smile\"", "did you mean \"general\"", "there is no hero \"ada\"",
                              "cannot run during a battle", "a background script may not take the screen"}) {
        EXPECT_THAT(report, HasSubstr(fault));
    }
}

TEST_F(RpgTables, ATextThatIsTooLongIsRefused) {
    project.settings("items.potion.name = '" + std::string(101, 'x') + "'");
    EXPECT_THAT(faults(), HasSubstr("items.potion.name is 101 bytes long, and may have 100"));
}

TEST_F(RpgTables, OnlyWordsThatCanBeShownAreTranslated) {
    EXPECT_THAT(word_keys("[items.flag]\nhidden = true"), testing::IsEmpty());
    EXPECT_THAT(word_keys("[items.potion]"), testing::ElementsAre("items.potion.name", "bag.title", "bag.empty"));
    EXPECT_THAT(word_keys("[enemies.slime]"),
                testing::IsSupersetOf({"heroes.hero.name", "enemies.slime.name", "battle.won"}));
}

TEST_F(RpgTables, EnemiesWhoseColoursCannotFitAreRefused) {
    std::string settings = "battles.crowd.enemies = ['e0', 'e1']\n";
    for (const uint8_t number : {uint8_t{0}, uint8_t{1}}) {
        tool::Image image(16, 16);
        for (int pixel = 0; pixel < 256; ++pixel) {
            image.pixels[pixel] = {static_cast<uint8_t>(pixel % 16 * 16), static_cast<uint8_t>(pixel % 160 / 16 * 16),
                                   static_cast<uint8_t>(number * 128), 255};
        }
        project.picture(fmt::format("sprites/e{}.png", number), image);
        settings += fmt::format("enemies.e{0} = {{}}\nsprites.e{0}.colours = 200\n", number);
    }
    project.settings(settings);
    EXPECT_THAT(faults(), HasSubstr("the sprites in the battle \"crowd\" need"));
}

}  // namespace
}  // namespace cw::test
