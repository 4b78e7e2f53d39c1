#include "tests/story/soak/soak.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/story/saves/console.hpp"
#include "tests/story/soak/on_desktop.hpp"
#include "tests/story/soak/random_player.hpp"
#include "tests/support/paths.hpp"
#include "tool/support/output.hpp"

namespace cw::test::soak {
namespace {

using tool::scenario::Failure;

// `./dev soak` runs this with a million frames.
TEST(Soak, TheSampleBearsRandomButtonsAndPowerCuts) {
    const int frames = number_in("CARTWRIGHT_SOAK_FRAMES", 8000);
    const bool is_long = frames >= 500'000;
    const std::filesystem::path sample = source_dir() / "examples/harbour_lights";
    tool::Inputs inputs;
    Handheld handheld(tool::build_project({sample}, inputs).value());
    Soak soak(handheld, number_in("CARTWRIGHT_SOAK_SEED", 1), output_dir() / "tests/story/sanitized/sanitized_story");
    try {
        soak.add_starts_from(sample / "tests/lamps_ending.json");
        if (is_long) soak.add_starts_from(sample / "tests/pearl_ending.json");
        soak.play(frames);
    } catch (const Failure& failure) {
        const std::string stem = output_dir() / "soak.failure";
        const std::string buttons = buttons_text(handheld.life());
        const std::string scenario = scenario_of(handheld.life(), "soak.failure.sav");
        tool::write_files(
            {{stem + ".sav", handheld.life().first_sram}, {stem + ".buttons", buttons}, {stem + ".json", scenario}});
        ADD_FAILURE() << fmt::format("{}\nin frame {} since switching on{}: {}\nSee {}.sav, .buttons and .json.",
                                     failure.what(), handheld.life().buttons.size(),
                                     handheld.life().has_slow_cartridge ? " at 4/2 wait states" : "",
                                     handheld.game().situation(), stem);
    }
    fmt::print("{}", soak.report());
    EXPECT_GT(soak.cuts_in_a_write(), 0);
    if (is_long) {
        EXPECT_THAT(soak.coverage().missed(), testing::IsEmpty());
    }
}

// These print the most, and each press may have them print it all again.
TEST(Soak, TheSamplesFullestMenusKeepUpWithAPressInEveryFrame) {
    tool::Inputs inputs;
    Console console(tool::build_project({source_dir() / "examples/harbour_lights"}, inputs).value());
    tool::Emulator& emulator = console.emulator();
    emulator.draws = false;
    std::string steps = choose("New Game");
    for (const char* slot : {"Slot 1", "Slot 2", "Slot 3"}) steps += press_start + choose("Save") + choose(slot);
    ASSERT_TRUE(console.plays(steps + press_start + done));
    tool::Emulator::Moment paused;
    emulator.remember(paused);
    Random random;
    for (const char* menu : {"Save", "Options", "Equipment", "Party"}) {
        int busiest = 0;
        for (int round = 0; round < 12; ++round) {
            emulator.return_to(paused);
            ASSERT_TRUE(console.plays(choose(menu) + done));
            for (int frame = 0; frame < 30; ++frame) {
                using enum Button;
                const Button button = std::array{a, a, a, b, right, up, down, select}[random.below(8)];
                busiest = std::max(busiest, emulator.run_frame(bit_of(button)));
            }
        }
        EXPECT_LE(busiest, half_a_frame) << menu;
    }
}

// Random buttons seldom get here, and the map loads in the frame in which the first line is due.
TEST(Soak, TheSampleBeginsWithinHalfAFrameInFrenchWithInstantText) {
    tool::Inputs inputs;
    Console console(tool::build_project({source_dir() / "examples/harbour_lights"}, inputs).value());
    int busiest = 0;
    console.emulator().after_frame = [&](int cycles) { busiest = std::max(busiest, cycles); };
    ASSERT_TRUE(console.plays(choose("Options") + choose("Text speed") + choose("Text speed") + choose("Language") +
                              choose("Retour") + choose("Nouvelle partie") + expect("'text': 'Gullwick'") + done));
    EXPECT_LE(busiest, half_a_frame);
}

TEST(Soak, AFollowerLooksForNoWayInTheTickThatClosesAMenu) {
    const StoryProject project;
    Rows ground = open_field(40, 40);
    ground[20] = std::string(39, '#') + ".";
    project.map("field", {ground,
                          map_object("entrance", "start", {0, 0}) + map_object("actor", "cat", {0, 30}),
                          "",
                          {{"enter", "Enter"}}});
    project.script({{"Enter", "<<follow cat>>"}});
    StoryGame game(project);
    int closing = 0;
    int after = 0;
    for (int round = 0; round < 8; ++round) {
        game.tap(Button::start);
        game.run(10 + round);
        ASSERT_TRUE(game.state().menu_open);
        closing = std::max(closing, game.emulator().run_frame(bit_of(Button::b)));
        for (int frame = 0; frame < 9; ++frame) after = std::max(after, game.emulator().run_frame());
    }
    EXPECT_LT(closing, 25'000);
    EXPECT_GT(after, 40'000) << "the search is meant to be long";
}

// A room with a way out, a cell that is walled in, and a node for the L button.
struct Trial {
    explicit Trial(const std::string& node) : handheld(build(node)) {
        handheld.switch_on(std::string(tool::Emulator::sram_bytes, '\xFF'), random);
        run(30, 0);
        run(1, bit_of(Button::a));
        run(30, 0);
        run(10, bit_of(Button::l));
    }

    static tool::BuiltGame build(const std::string& node) {
        const StoryProject project;
        project.settings("buttons.l = 'Deed'\n[title_screen]");
        project.map("field", {{"...#..", "...###"},
                              map_object("entrance", "start", {0, 0}) +
                                  map_object("warp", "", {2, 1}, {{"to", "field.start"}})});
        project.script({{"Deed", node}});
        return project.build();
    }

    void run(int frames, uint16_t buttons) { handheld.emulator().run_frames(frames, buttons); }
    void write(uint32_t address, uint32_t word) { handheld.emulator().write(address, tool::Width::word, word); }
    void restart_and_load() {
        handheld.switch_on(handheld.sram(), random);
        handheld.load(0);
    }

    Random random;
    Handheld handheld;
};

TEST(Soak, EachCheckCanFail) {
    struct Fault {
        const char* node;
        void (*deed)(Trial&);
        const char* message;
    };
    const auto get_free = [](Trial& trial) { require_freedom(trial.handheld, trial.random); };
    const Fault faults[] = {
        {"<<declare $none = 0>>\n{1 % $none}", get_free, "the game stopped"},
        {"", [](Trial& trial) { trial.write(0x0300'7FFC, 0x0100'0000); }, "invalid access"},  // the interrupt vector
        {"",
         [](Trial& trial) {  // two DMAs that take more than a frame
             for (const uint32_t dma : {0x0400'00B0, 0x0400'00BC}) {
                 trial.write(dma, 0x0203'0000);
                 trial.write(dma + 4, 0x0203'0000);
                 trial.write(dma + 8, 0x9740'3FFF);
             }
         },
         "frame"},
        {"", [](Trial& trial) { trial.handheld.emulator().after_frame(half_a_frame + 1); }, "more than half a frame"},
        {"<<wait 40>>", get_free, "stopped taking buttons"},
        {"Again?\n<<jump Deed>>", get_free, "cannot get to take a step"},
        {"<<place player 4,0>>", get_free, "no way off the map"},
        {"<<place player 3,0>>", get_free, "stands in a wall"},
        {"<<save>>",
         [](Trial& trial) { trial.handheld.emulator().save_memory()[format::save_bank_offset(3) + 8] ^= 1; },
         "slot 1 is damaged"},
        {"<<save>>", [](Trial& trial) { std::ranges::fill(trial.handheld.emulator().save_memory(), 0); },
         "slot 1 is gone"},
        {"<<wait 0.5>>\n<<save>>",
         [](Trial& trial) {
             trial.write(format::debug_block_address + offsetof(format::DebugBlock, flags), 1);
             trial.run(40, 0);
             trial.restart_and_load();
         },
         "has loaded as"},
        {"", [](Trial& trial) { require_the_same_on_desktop(trial.handheld, "false"); }, "status 1"},
        {"<<save>>", [](Trial& trial) { require_the_same_on_desktop(trial.handheld, "true"); }, "other saves"},
        {"",
         [](Trial& trial) {
             require_the_same_on_desktop(trial.handheld, output_dir() / "tests/story/sanitized/sanitized_story");
         },
         "another picture"},
    };
    for (const auto& [node, deed, message] : faults) {
        const auto play = [&] {
            Trial trial(node);
            deed(trial);
            trial.run(3, 0);
        };
        EXPECT_THAT(play, testing::ThrowsMessage<Failure>(testing::HasSubstr(message)));
    }
    Trial sound("<<save>>");
    get_free(sound);
    sound.restart_and_load();
}

}  // namespace
}  // namespace cw::test::soak
