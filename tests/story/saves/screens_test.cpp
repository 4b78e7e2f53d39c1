// The title screen, the pause menu, the slots, the options and the ending, as a player meets them.
#include "engine/format/save_memory.hpp"
#include "tests/story/saves/console.hpp"

namespace cw::test {
namespace {

std::string slots_are(const std::string& values) { return expect("'values': [" + values + ", '']"); }
const std::string read_on = "{'op': 'continue'},";

struct Screens : testing::Test {
    Screens() {
        project.settings("title = 'Test'\n[title_screen]\n[saves.places]\nfield = 'The Field'");
        project.map("field", field_with_clerk());
        project.script({{"Clerk", "<<declare $talks = 0>>\n<<set $talks += 1>>"}});
    }

    static std::string save_in(const std::string& slot) {
        return press_start + choose("Save") + choose(slot) + expect("'text': 'Saved.'") + read_on;
    }

    // The first save of all lies in the spare bank.
    static Console::Sram with_first_save_damaged(Console::Sram sram) {
        sram[format::save_bank_offset(format::save_slots) + 10] ^= 1;
        return sram;
    }

    StoryProject project;
};

TEST_F(Screens, ThreeSlotsKeepThreeGames) {
    Console console(project);
    EXPECT_TRUE(console.plays(expect("'options': ['New Game', 'Continue', 'Options']") + done));
    EXPECT_FALSE(console.plays(choose("Continue") + done));
    EXPECT_TRUE(console.plays(
        choose("New Game") + talk_to_clerk + save_in("Slot 1") + talk_to_clerk + save_in("Slot 3") + talk_to_clerk +
        save_in("Slot 3") + power_cycle + choose("Continue") + slots_are("'The Field  0:00', 'Empty', 'The Field'") +
        choose("Slot 1") + expect_value("$talks", "1") + press_start + choose("Load") + choose("Slot 3") +
        expect_value("$talks", "3") + press_start + choose("Save") + choose("Slot 1") +
        expect("'text': 'Replace the game'") + choose("No") + choose("Back") + choose("Quit") + choose("Yes") +
        choose("New Game") + expect_value("$talks", "0") + expect("'at': 'start', 'facing': 'down'") + done));
}

TEST_F(Screens, ADamagedSlotIsShownAndNotReplacedUnasked) {
    project.script({{"Clerk", "<<save>>"}});
    Console console(project);
    ASSERT_TRUE(console.plays(choose("New Game") + talk_to_clerk + done));
    console.switch_on_with(with_first_save_damaged(console.sram()));
    EXPECT_TRUE(console.plays(choose("Continue") + slots_are("'Damaged', 'Empty', 'Empty'") + choose("Back") +
                              choose("New Game") + talk_to_clerk + press_start + choose("Save") +
                              slots_are("'Damaged', 'The Field', 'Empty'") + choose("Slot 1") +
                              expect("'text': 'cannot be read'") + choose("Yes") + read_on + power_cycle +
                              choose("Continue") + slots_are("'The Field', 'The Field', 'Empty'") + done));
}

TEST_F(Screens, AScriptAsksForASlotWhenNoneIsFree) {
    project.script({{"Clerk", "<<save>>"}});
    Console console(project);
    const std::string game = choose("New Game") + talk_to_clerk + expect("'options': []") + power_cycle;
    ASSERT_TRUE(
        console.plays(game + game + game + choose("New Game") + talk_to_clerk + expect("'text': 'which slot'") + done));
    const Console::Sram before = console.sram();
    EXPECT_TRUE(console.plays(choose("Back") + "{'op': 'walk', 'to': 'start'}"));
    EXPECT_TRUE(console.sram() == before);
}

TEST_F(Screens, WithNoTitleScreenADamagedSaveIsShownToo) {
    project.settings("");
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + save_in("Slot 2") + done));
    console.switch_on_with(with_first_save_damaged(console.sram()));
    EXPECT_TRUE(console.plays(slots_are("'Empty', 'Damaged', 'Empty'") + choose("New Game") +
                              expect_value("$talks", "0") + done));
}

TEST_F(Screens, OptionsOutlastThePower) {
    project.folder.write("translations/fr.csv", "language,id,text\nfr,engine:title_screen.new_game,En route\n");
    project.script({{"Clerk", "A line that would take a second to type, at the usual speed. #line:a"}});
    Console console(project);
    ASSERT_TRUE(console.plays(choose("Options") + expect("'values': ['English', 'Normal', '']") + choose("Language") +
                              choose("Texte") + choose("Texte") + power_cycle + choose("Options") +
                              expect("'values': ['ran', 'Immédiat', '']") + choose("Retour") + choose("En route") +
                              "{'op': 'walk', 'to': [2, 1]}, {'op': 'press', 'buttons': ['A'], 'frames': 3}"));
    const auto state = console.emulator().read<format::DebugBlock>(format::debug_block_address);
    EXPECT_TRUE(state.text_open && !state.typing);
}

TEST_F(Screens, TheEndingStopsItsScriptAndLeadsToTheTitle) {
    project.settings("[title_screen]\n[ending]\ncredits = 'By all of us'");
    project.script(
        {{"Clerk", "<<declare $n = 0>>\n<<save>>\n<<set $n to 1>>\n<<fade out>>\n<<ending>>\n<<set $n to 2>>"}});
    Console console(project);
    EXPECT_TRUE(console.plays(
        choose("New Game") + "{'op': 'talk', 'to': 'clerk'}," + expect("'text': 'By all', 'ended': false") + read_on +
        expect("'text': 'The End', 'ended': true") + "{'op': 'press', 'buttons': ['A'], 'frames': 1}," +
        choose("Continue") + choose("Slot 1") + expect_value("$n", "1") + "{'op': 'walk', 'to': 'start'}"));
}

TEST_F(Screens, StartPausesInMidStepAndStillsTheWorld) {
    project.settings("");
    project.map("field",
                field_with_clerk(map_object("actor", "clock", {5, 5}, {{"sprite", "person"}, {"script", "Tick"}})));
    project.script({{"Clerk", "<<declare $ticks = 0>>"}, {"Tick", "<<set $ticks += 1>>\n<<wait 0.1>>\n<<jump Tick>>"}});
    StoryGame game(project);
    game.run(4, {Button::down});
    game.run(1, {Button::down, Button::start});
    game.settle();
    EXPECT_TRUE(game.state().menu_open);
    EXPECT_EQ(game.player(), Cell(1, 2));
    const int ticks = game.variable("$ticks");
    game.run(30);
    EXPECT_EQ(game.variable("$ticks"), ticks);
    game.tap(Button::start);
    game.run(30);
    EXPECT_TRUE(game.state().player_free);
    EXPECT_GT(game.variable("$ticks"), ticks);
}

TEST_F(Screens, AGameCanDoWithoutThePauseMenu) {
    const std::string finds_no_menu = press_start + expect("'options': []") + done;
    for (const char* settings : {"[pause_menu]\nenabled = false", "[buttons]\nstart = 'Clerk'"}) {
        project.settings(settings);
        EXPECT_TRUE(Console(project).plays(finds_no_menu)) << settings;
    }
    project.settings("[pause_menu]\nsave = false");
    EXPECT_TRUE(Console(project).plays(press_start + expect("'options': ['Options', 'Resume']") + done));
}

TEST_F(Screens, EveryScreenTakesTallLinesAndLongWords) {
    std::string words = "language,id,text\n";
    for (const char* key : {"pause.ask_quit", "saves.ask_save", "saves.empty", "saves.ask_overwrite",
                            "options.text_speed", "options.normal"})
        words += std::string("en,engine:") + key +
                 ",Élan vérifié à côté d'une très longue phrase répétée; où ça? Déjà à l'été près du château éclairé\n";
    project.folder.write("translations/en.csv", words);
    for (const char* text : {"", "[text]\nline_height = 32"}) {
        project.settings(std::string("title = 'A Long Tale of the Sea and of All Who Sail Upon It'\n[title_screen]\n") +
                         text);
        EXPECT_TRUE(Console(project).plays(choose("Options") + choose("Élan") + choose("Back") + choose("New Game") +
                                           save_in("Slot 3") + press_start + choose("Quit") + choose("Yes") +
                                           choose("Continue") + choose("Slot 3") + "{'op': 'walk', 'to': 'start'}"))
            << text;
    }
}

TEST_F(Screens, ChanceDependsOnWhenThePlayerFirstPresses) {
    project.script({{"Clerk", "{dice(1000000)}"}});
    const auto throw_after = [&](int frames) {
        StoryGame game(project);
        game.run(frames);
        game.press_a();
        game.walk("r");
        return game.press_a();
    };
    const std::string first = throw_after(5);
    EXPECT_EQ(throw_after(5), first);
    EXPECT_NE(throw_after(6), first);
}

}  // namespace
}  // namespace cw::test
