#include <gmock/gmock.h>

#include "engine/input/buttons.hpp"
#include "engine/platform/desktop/shared_library.hpp"
#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/import/png.hpp"

namespace cw::tool {
namespace {

test::Outcome run_test_card(const test::Scratch& scratch, std::vector<std::string> variables) {
    variables.insert(variables.begin(), "env");
    variables.push_back(test::output_dir() / "tests/rom/desktop_test_card");
    return scratch.run(variables);
}

TEST(DesktopPlatform, TheSameButtonsGiveTheSameStateAndPixelsAsOnTheGba) {
    struct Hold {
        const char* text;
        int frames;
        int buttons;
    };
    const Hold holds[] = {
        {"2", 2, 0},
        {"1:RIGHT", 1, bit_of(Button::right)},
        {"7:LEFT+DOWN", 7, bit_of(Button::left) | bit_of(Button::down)},
        {"1:A", 1, bit_of(Button::a)},
        {"1:B", 1, bit_of(Button::b)},
        {"2:L+R", 2, bit_of(Button::l) | bit_of(Button::r)},
        {"3:START+UP", 3, bit_of(Button::start) | bit_of(Button::up)},
        {"2:SELECT", 2, bit_of(Button::select)},
    };
    const test::Scratch scratch;
    Emulator emulator(test::specimen("test_card"));
    emulator.finish_booting();
    std::string buttons = "1";  // on the desktop, all that comes before the first wait is one frame
    for (const Hold& hold : holds) {
        emulator.run_frames(hold.frames, static_cast<uint16_t>(hold.buttons));
        std::string log;
        for (const std::string& line : emulator.log()) log += line + "\n";

        buttons += std::string(",") + hold.text;
        const auto outcome = run_test_card(scratch, {"CARTWRIGHT_BUTTONS=" + buttons, "CARTWRIGHT_SCREENSHOT=a.png"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.output, log);
        Diagnostics diagnostics;
        EXPECT_TRUE(read_png(SourceFile("a.png", scratch.read("a.png")), diagnostics) == emulator.picture()) << buttons;
    }
}

TEST(DesktopPlatform, AFrameCountEndsTheGameBeforeOrAfterItsButtons) {
    const test::Scratch scratch;
    EXPECT_EQ(run_test_card(scratch, {"CARTWRIGHT_BUTTONS=2:A,9:B", "CARTWRIGHT_FRAMES=2"}).output,
              "frame 0: buttons 1\n");
    EXPECT_EQ(run_test_card(scratch, {"CARTWRIGHT_BUTTONS=2:A", "CARTWRIGHT_FRAMES=3"}).output,
              "frame 0: buttons 1\nframe 2: buttons 0\n");
}

TEST(DesktopPlatform, FaultyVariablesAreNamed) {
    const std::pair<std::vector<std::string>, const char*> cases[] = {
        {{"CARTWRIGHT_FRAMES=ten"}, "CARTWRIGHT_FRAMES: \"ten\" is not a number of frames"},
        {{"CARTWRIGHT_BUTTONS=3,A"}, "CARTWRIGHT_BUTTONS: \"A\" is not a number of frames"},
        {{"CARTWRIGHT_BUTTONS=3:A+X"}, "CARTWRIGHT_BUTTONS: \"X\" is not one of A B"},
        {{"CARTWRIGHT_SCREENSHOT=a.png"}, "needs CARTWRIGHT_FRAMES"},
        {{"CARTWRIGHT_FRAMES=1", "CARTWRIGHT_SCREENSHOT=no/a.png"}, "cannot write \"no/a.png\": No such file"},
    };
    const test::Scratch scratch;
    for (const auto& [variables, message] : cases) {
        const test::Outcome outcome = run_test_card(scratch, variables);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output, testing::HasSubstr(message));
    }
}

TEST(DesktopPlatform, AMissingLibraryIsNamedWithItsPackage) {
    EXPECT_THAT([] { platform::desktop::SharedLibrary("libmissing.so.1", "libmissing1"); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::MatchesRegex("libmissing.so.1: .*install the package libmissing1")));
}

}  // namespace
}  // namespace cw::tool
