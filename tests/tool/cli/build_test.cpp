#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string entrance = map_object("entrance", "start", {0, 0});

struct Fault {
    std::string settings;
    std::string objects;
    std::string script;
    std::string message;
};

TEST(Build, NamesThePlaceAndCauseOfEachFaultAndKeepsTheOldRom) {
    const auto actor = [](const TiledProperties& properties) { return map_object("actor", "ann", {1, 1}, properties); };
    const std::vector<Fault> faults{
        {"titel = 'x'", "", "", "game.toml:2:1: error: there is no setting \"titel\""},
        {"[player]\nsprite = 'persn'", "", "", "did you mean \"person\"?"},
        {"[player]\nsprite = 'person.png'", "", "", "did you mean \"person\"?"},
        {"[sprites.person]\nframe = [24, 16]", "", "", "sprites/person.png: error: the sheet is 32x64 pixels"},
        {"[sprites.person]\nframe = [65, 16]", "", "", "from 1 to 64"},
        {"[sprites.ghost]\nframe = [8, 8]", "", "", "there is no sprite \"ghost\""},
        {"code = 'FROG'", "", "", "game.toml:2:8: error: under mGBA, a game whose code starts with F cannot save"},
        {"code = 'BPEE'", "", "<<fly>>", "warning: flash carts and emulators may take this code for another kind"},
        {"new_game = 'Strat'", "", "", "did you mean \"Start\"?"},
        {"", actor({{"talk", "Nobody"}}), "", "maps/field.tmx:"},
        {"", actor({{"movement", "wandr"}}), "", "did you mean \"wander\"?"},
        {"", actor({{"speed", "99"}}), "", "\"speed\" must be a number from 0.05 to 8"},
        {"", actor({{"when", "1 +"}}), "", "maps/field.tmx:"},
        {"", actor({}) + actor({}), "", "two actors stand on cell 1,1"},
        {"", actor({{"script", "Start"}}), "Hello", "a background script may not say a line"},
        {"", actor({{"script", "Start"}}), "<<walk player 1,0>>", "a background script may not move the player"},
        {"", map_object("actor", "", {0, 0}), "", "the player would arrive on an actor"},
        {"", map_object("entrance", "pit", {2, 0}), "", "the entrance \"pit\" is in a wall, at cell 2,0"},
        {"", map_object("entrance", "sky", {0, -4}), "", "the entrance \"sky\" is off the map"},
        {"", map_object("warp", "", {1, 0}), "", "leads nowhere"},
        {"", map_object("warp", "", {1, 0}, {{"to", "feild.start"}}), "", "did you mean \"field\"?"},
        {"", map_object("warp", "", {1, 0}, {{"to", "field.2,0"}}), "", "cell 2,0 of the map \"field\" is in a wall"},
        {"", "", "<<warp field.strt>>",
         "scripts/story.yarn:3:8: error: there is no entrance \"strt\" on the map \"field\"\n"
         "    3 | <<warp field.strt>>\n"
         "      |        ^^^^^^^^^^ did you mean \"field.start\"?\n"},
        {"", "", "<<give pear>>", "there is no item \"pear\""},
        {"", actor({}), "<<walk anne start>>", "did you mean \"ann\"?"},
        {"", actor({}), "<<face ann lfet>>", "did you mean \"left\"?"},
        {"", actor({}), "<<animate ann dance>>", "no sprite has an animation \"dance\""},
        {"[sprites.chest.animations]\nopen = [1]", actor({{"sprite", "person"}, {"talk", "Start"}}),
         "<<animate ann open>>", "the sprite of \"ann\" has no animation \"open\""},
        {"", map_object("actor", "player", {1, 1}), "", "has a name that scripts use for someone else"},
        {"[sprites.chest.animations]\nopen = [1]", actor({{"sprite", "person"}, {"talk", "Start"}}),
         "<<animate self open>><<fly>>", "starts this, and has no animation \"open\""},
        {"saves.values = ['score']", "", "", "error: these values are kept by C++"},
        {"[items.'\u00e9']\n[items.'e\u0301']\nprice = 1\n[shops.all]", "", "", "is declared twice"},
        {"", "", "<<wait 1e30>>", "must be from 0 to 2147483647"},
        {"new_game = 'Start'", "", "<<hide self>>", "\"self\" is nobody here"},
    };
    const StoryProject project;
    project.folder.write("game.gba", "the old ROM");
    for (const Fault& fault : faults) {
        project.settings(fault.settings);
        project.map("field", {{"..#", "..."}, entrance + fault.objects});
        project.script({{"Start", fault.script}});
        const Outcome outcome = project.folder.cartwright({"build", "-o", "game.gba"});
        EXPECT_EQ(outcome.status, 1) << fault.message;
        EXPECT_THAT(outcome.output, HasSubstr(fault.message));
        EXPECT_EQ(project.folder.read("game.gba"), "the old ROM");
    }
}

TEST(Build, ReportsFaultsOfEveryFileInOneRun) {
    const StoryProject project;
    project.settings("speed = 1");
    project.map("field", {open_field(2, 2), entrance + map_object("actor", "", {1, 1}, {{"sprite", "ghost"}})});
    project.script({{"Start", "<<fly>>"}});
    project.folder.write("sprites/torn.png", "no picture");
    EXPECT_THAT(project.report(), testing::AllOf(HasSubstr("game.toml:2"), HasSubstr("field.tmx:"),
                                                 HasSubstr("story.yarn:3"), HasSubstr("torn.png")));
}

TEST(Build, KnowsWhichMapAScriptHasWarpedTo) {
    const std::string error = "error: \"ann\" is not on the map \"cave\", to which the script has warped";
    const std::string warning = "warning: \"ann\" is not on the map \"cave\"";
    const std::pair<const char*, std::string> cases[] = {
        {"<<hide ann>>\n<<warp cave.start>>\n<<hide bat>>\n<<warp field.start>>\n<<hide ann>>", ""},
        {"<<warp cave.start>>\nDark.\n<<hide ann>>", error},
        {"<<warp cave.start>>\n<<walk bat ann>>", error},
        {"<<detour Chat>>\n<<warp cave.start>>\n<<detour Chat>>\n<<hide ann>>", error},
        {"<<warp cave.start>>\n<<hide self>>", "error: \"self\" is nobody after a warp"},
        {"<<warp cave.start>>\n<<if dice(2) == 1>>\n<<hide ann>>\n<<endif>>", warning},
        {"<<warp cave.start>>\n<<if is_here(\"ann\")>>\n<<hide ann>>\n<<endif>>", ""},
        {"<<warp cave.start>>\n<<jump HideAnn>>", warning},
        {"<<warp cave.start>>\n<<detour GoHome>>\n<<hide ann>>", ""},
        {"<<warp cave.start>>\n<<detour {\"Go\" + string(\"Home\")}>>\n<<hide ann>>", ""},
        {"-> Go\n  <<warp cave.start>>\n-> Run\n  <<warp cave.start>>\n<<hide ann>>", warning},
        {"-> Go\n  <<warp cave.start>>\n-> Stay\n  <<hide ann>>\n<<hide ann>>", ""},
        {"<<once>>\n<<warp cave.start>>\n<<endonce>>\n<<hide ann>>", ""},
        {"<<once>>\n<<warp cave.start>>\n<<stop>>\n<<endonce>>\n<<hide bat>>",
         "warning: \"bat\" is not on the map \"field\""},
    };
    const StoryProject project;
    project.map("field", {open_field(2, 2), entrance + map_object("actor", "ann", {1, 1}, {{"talk", "Start"}})});
    project.map("cave", {open_field(2, 2), entrance + map_object("actor", "bat", {1, 1})});
    for (const auto& [script, message] : cases) {
        project.script(
            {{"Start", script}, {"Chat", "Hello."}, {"HideAnn", "<<hide ann>>"}, {"GoHome", "<<warp field.start>>"}});
        const std::string report = project.report();
        EXPECT_THAT(report, HasSubstr(message)) << script;
        EXPECT_EQ(report.find("story.yarn") == std::string::npos, message.empty()) << script << report;
    }
}

TEST(Build, WarnsOfNearMissesAndLeavesOtherNamesAlone) {
    const StoryProject project;
    project.map("field",
                {open_field(3, 3), entrance + map_object("acter", "", {1, 1}) + map_object("Fixture", "", {1, 2}) +
                                       map_object("actor", "", {2, 2}, {{"sprit", "person"}, {"health", "3"}})});
    const Outcome outcome = project.folder.cartwright({"build"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output,
                testing::AllOf(HasSubstr("did you mean \"actor\"?"), HasSubstr("did you mean \"sprite\"?"),
                               Not(HasSubstr("\"Fixture\" means")), Not(HasSubstr("\"health\" means"))));
}

TEST(Build, GivesTheSameBytesWhateverEditorsLeaveBehind) {
    const StoryProject first;
    const StoryProject second;
    for (const StoryProject* project : {&first, &second}) {
        project->settings("title = 'Same'");
        project->map("field", {open_field(20, 20), entrance});
    }
    for (const char* junk :
         {"maps/field.tmx~", "maps/.field.tmx", "sprites/._person.png", "maps/.git/old.tmx", "maps/tiles.json"}) {
        second.folder.write(junk, "{}");
    }
    std::filesystem::rename(second.folder / "sprites/person.png", second.folder / "sprites/person.PNG");
    std::filesystem::path deep = second.folder / "sprites";
    for (int level = 0; level < 20; ++level) deep /= "a";
    create_directories(deep);
    std::filesystem::rename(second.folder / "sprites/chest.png", deep / "chest.png");
    create_directory_symlink(".", second.folder / "maps/here");
    create_directory_symlink("../..", deep / "back");
    EXPECT_EQ(first.build().rom, second.build().rom);
    second.folder.write("maps/old/field.tmj", "{}");
    EXPECT_THAT(second.report(), HasSubstr("the name \"field\" is taken by"));
}

TEST(Build, WritesTheTitleAndAValidChecksumIntoTheHeader) {
    const StoryProject project;
    project.settings("title = 'Harbour Lights'\ncode = '2HLE'");
    project.map("field", {open_field(1, 1), entrance});
    const std::vector<std::byte> rom = project.build().rom;
    const std::string_view header(reinterpret_cast<const char*>(&rom[0xA0]), 0x1E);
    EXPECT_TRUE(header.starts_with("HARBOUR LIGH2HLE"));
    int sum = 0x19;
    for (const char byte : header) sum += byte;
    EXPECT_EQ(sum & 0xFF, 0);
}

TEST(Build, NeverWritesOverAnInput) {
    const StoryProject project;
    project.map("field", {open_field(1, 1), entrance});
    EXPECT_EQ(project.folder.cartwright({"build", "-o", "maps/field.tmx"}).status, 1);
    EXPECT_THAT(project.folder.read("maps/field.tmx"), HasSubstr("<map"));
}

TEST(Build, MakesAGameOfALoneMapOrScript) {
    const StoryProject project;
    project.map("field", {{"#.#", "###", "..#"},
                          map_object("warp", "", {0, 2}, {{"to", "far.away"}}) + map_object("Trigger", "", {1, 2})});
    project.script({{"Hello", "Good day"}});
    project.folder.write("walk.json", R"({"steps": [{"op": "expect", "at": [1, 2]}, {"op": "walk", "to": [0, 2]}]})");
    project.folder.write("read.json", R"({"steps": [{"op": "expect", "text": "Good day"}]})");
    EXPECT_EQ(project.folder.cartwright({"build", "maps/field.tmx"}).status, 0);
    EXPECT_THAT(project.folder.cartwright({"scenario", "maps/field.gba", "walk.json"}).output,
                HasSubstr("\"ok\": true"));
    EXPECT_EQ(project.folder.cartwright({"build", "scripts/story.yarn"}).status, 0);
    EXPECT_THAT(project.folder.cartwright({"scenario", "scripts/story.gba", "read.json"}).output,
                HasSubstr("\"ok\": true"));
}

TEST(Build, ALoneMapHasTheClassesOfItsTiledProject) {
    for (const char* path : {"game.tiled-project", "maps/game.tiled-project", "maps/north/game.tiled-project"}) {
        const StoryProject project;
        project.folder.write(path, R"({"propertyTypes": [{"type": "class", "name": "entrance", "useAs": ["object"],
            "members": [{"name": "facing", "type": "string", "value": "left"}]}]})");
        project.folder.write("maps/north/cape.tmx",
                             "<map width='2' height='2' tilewidth='16' tileheight='16'>" +
                                 object_layer("objects", map_object("entrance", "start", {1, 1})) + "</map>");
        project.folder.write("s.json", R"({"steps": [{"op": "expect", "facing": "left"}]})");
        EXPECT_EQ(project.folder.cartwright({"build", "maps/north/cape.tmx", "-o", "cape.gba"}).status, 0);
        EXPECT_THAT(project.folder.cartwright({"scenario", "cape.gba", "s.json"}).output, HasSubstr("\"ok\": true"))
            << path;
    }
}

// As after a build that was killed between its two files.
TEST(Build, TheDebugFileOfAnEarlierBuildIsNoticed) {
    const StoryProject project;
    project.map("field", {open_field(3, 3), map_object("entrance", "start", {1, 1})});
    project.script({{"Hello", "<<declare $a = 1>>\n<<declare $b = 2>>\n<<set $a to $b>>\n<<set $b to 0>>"}});
    const std::string earlier = project.build().debug_json;
    project.script({{"Hello", "<<declare $a = 1>>\n<<declare $b = 3>>\n<<set $a to $b>>\n<<set $b to 0>>"}});
    project.folder.write("s.json", R"({"steps": [{"op": "expect", "at": [1, 1]}]})");
    EXPECT_EQ(project.folder.cartwright({"build", "-o", "game.gba"}).status, 0);
    EXPECT_EQ(project.folder.cartwright({"scenario", "game.gba", "s.json"}).status, 0);
    project.folder.write("game.debug.json", earlier);
    EXPECT_THAT(project.folder.cartwright({"scenario", "game.gba", "s.json"}).output,
                HasSubstr("does not describe the ROM"));
}

TEST(Build, TellsWrongUsageFromWrongInput) {
    const Scratch folder;
    EXPECT_EQ(folder.cartwright({"biuld"}).status, 2);
    EXPECT_EQ(folder.cartwright({"build", "--fast"}).status, 2);
    const Outcome nothing = folder.cartwright({"build"});
    EXPECT_EQ(nothing.status, 1);
    EXPECT_THAT(nothing.output, HasSubstr("there is no game.toml"));
    folder.write("game.toml", "");
    EXPECT_THAT(folder.cartwright({"build", "--runtime", "game.toml"}).output, HasSubstr("this is no runtime"));
}

TEST(New, MakesAGameThatPassesItsTestsAndOverwritesNothing) {
    const Scratch folder;
    EXPECT_EQ(folder.cartwright({"new", "my game"}).status, 0);
    const Outcome tested = folder.cartwright({"test", "my game"});
    EXPECT_EQ(tested.status, 0) << tested.output;
    folder.write("my game/game.toml", "mine");
    EXPECT_EQ(folder.cartwright({"new", "my game"}).status, 1);
    EXPECT_EQ(folder.read("my game/game.toml"), "mine");
}

}  // namespace
}  // namespace cw::test
