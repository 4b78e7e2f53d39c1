// `run --at` and `--set`, and the step `start`.
#include "tests/tool/play/live_play.hpp"
#include "tool/play/live/changes.hpp"

namespace cw::test {
namespace {

struct Starting : testing::Test {
    Starting() {
        project.settings("new_game = 'Opening'\n[title_screen]\n[items.letter]\n[items.potion]\nmax = 9\n[money]\n");
        project.map("field", field_with_clerk());
        TestMap cave{{"####", "#..#", "#..#", "####"},
                     map_object("entrance", "mouth", {1, 1}, {{"when", "not $is_flooded"}}) +
                         map_object("entrance", "mouth", {2, 2}, {{"when", "$is_flooded"}, {"facing", "left"}})};
        cave.properties["enter"] = "Cave";
        project.map("cave", cave);
        project.script({{"Clerk", "<<set $gold += 1>>\n<<save>>"},
                        {"Cave", "{$name} has {$gold}."},
                        {"Opening",
                         "<<enum Fruit>>\n<<case Apple>>\n<<case Pear>>\n<<endenum>>\n"
                         "<<declare $fruit = Fruit.Apple>>\n<<declare $is_flooded = false>>\n"
                         "<<declare $gold = 0>>\n<<declare $name = \"Nobody\">>\n"
                         "Long ago.\n-> Go on\n    <<give letter>>\n<<set $gold to 10>>\n<<warp field.5,5>>"}});
    }

    StoryProject project;
};

TEST_F(Starting, AStepSkipsTheTitleAndTheOpeningButKeepsWhatThatGives) {
    Console console(project);
    EXPECT_TRUE(console.plays("{'op': 'start', 'at': 'cave.mouth'}," +
                              expect("'at': [1, 1], 'text': 'Nobody has 10.'") +
                              expect("'item': 'letter', 'count': 1") + done));
    EXPECT_TRUE(
        console.plays("{'op': 'start', 'at': 'cave.mouth', 'set': {'$gold': 1.5, '$name': 'Ada', '$fruit': 'Pear', "
                      "'$is_flooded': true, 'potion': 9, 'money': 70}}," +
                      expect("'at': [2, 2], 'facing': 'left', 'text': 'Ada has 1.5.'") + expect_value("$fruit", "1") +
                      expect("'item': 'potion', 'count': 9, 'money': 70") + done));
    EXPECT_TRUE(console.plays("{'op': 'start', 'set': {'$gold': 3}}," + expect("'at': [5, 5], 'text': null") +
                              power_cycle + expect("'options': ['New Game', 'Continue', 'Options']") + done));
    EXPECT_TRUE(console.plays("{'op': 'start', 'new_game': true}," + expect("'text': 'Long ago.'") + done));
    EXPECT_EQ(console.sram(), Console::Sram(tool::Emulator::sram_bytes, 0xFF));
}

TEST_F(Starting, AnEnumIsExpectedByItsCaseAsItIsSet) {
    Console console(project);
    EXPECT_TRUE(
        console.plays("{'op': 'start', 'set': {'$fruit': 'Pear'}}," + expect_value("$fruit", "'Fruit.Pear'") + done));
    EXPECT_THAT(console.plays(expect_value("$fruit", "'Apple'") + done).message(),
                testing::HasSubstr(R"(to be "Apple", but it is "Pear")"));
    EXPECT_THAT(console.plays(expect_value("$fruit", "'Peer'") + done).message(),
                testing::HasSubstr(R"(did you mean "Pear"?)"));
}

TEST_F(Starting, ChangesTheNewestSaveIfThereIsOne) {
    Console console(project);
    EXPECT_TRUE(console.plays("{'op': 'start', 'at': 'field.2,2'}," + talk_to_clerk +
                              "{'op': 'start', 'at': 'cave.2,1', 'set': {'$name': 'Bo'}}," +
                              expect("'at': [2, 1], 'text': 'Bo has 11.'") + done));
}

TEST_F(Starting, ReadsEachValueAsItsVariablesType) {
    const auto release = release_of({project.folder.path()});
    const std::pair<std::string, tool::yarn::Value> cases[] = {
        {"$gold=-2.5", -2.5F},
        {" $gold = 99 ", 99.0F},
        {"$is_flooded=True", true},
        {"$name=12", std::string("12")},
        {"$name=\" a=b\"", std::string(" a=b")},
        {"$name=", std::string()},
        {"$fruit=Fruit.Pear", std::string("Fruit.Pear")},
    };
    for (const auto& [text, value] : cases) {
        const tool::SourceFile argument("--set", text);
        tool::Diagnostics diagnostics;
        const auto setting = tool::live::read_setting(argument, *release->names, diagnostics);
        EXPECT_TRUE(setting && setting->value.value == value &&
                    tool::live::check_start({.settings = {*setting}}, *release->names, diagnostics))
            << text << diagnostics.report();
    }
}

TEST_F(Starting, SaysAllThatIsWrong) {
    const std::pair<std::string, std::string> faults[] = {
        {"$glod=1", R"(did you mean "$gold"?)"},
        {"gold=1", R"(the game has no item "gold")"},
        {"=1", "single quotes"},
        {"$gold=nan", "$gold takes a number"},
        {"$is_flooded=yes", "$is_flooded takes true or false"},
        {"$fruit=pear", R"(did you mean "Pear"?)"},
        {"$name=Zoë", R"(the game's font has no "ë")"},
        {"$name=" + std::string(65, 'a'), "takes 65 bytes, and the variable holds 64"},
        {"potion=10", "a whole number from 0 to 9"},
    };
    std::vector<std::string> arguments{"run"};
    for (const auto& [text, message] : faults) arguments.insert(arguments.end(), {"--set", text});
    const Outcome outcome = project.folder.cartwright(arguments);
    EXPECT_EQ(outcome.status, 1);
    for (const auto& [text, message] : faults) EXPECT_THAT(outcome.output, testing::HasSubstr(message));

    Console console(project);
    const std::pair<std::string, std::string> steps[] = {
        {"'at': 'cav.mouth'", R"(did you mean "cave"?)"},
        {"'at': 'cave.muth'", R"(did you mean "cave.mouth"?)"},
        {"'at': 'cave'", "names a map, but no entrance"},
        {"'at': 'cave.4,0'", "its cells go from 0,0 to 3,3"},
        {"'at': 'cave.0,0'", "is in a wall"},
        {"'at': 'field.3,1'", "cannot start at field.3,1"},
        {"'at': 'cave.mouth', 'new_game': true", "just one of"},
        {"'state': '01zz'", "this is not a state"},
        {"'saves': 'lost.sram'", "there is no such file"},
    };
    for (const auto& [keys, message] : steps)
        EXPECT_THAT(console.plays("{'op': 'start', " + keys + "}").message(), testing::HasSubstr(message));
}

}  // namespace
}  // namespace cw::test
