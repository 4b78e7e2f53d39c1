#include <gmock/gmock.h>

#include "engine/platform/desktop/shared_library.hpp"
#include "tests/fixtures/same_on_desktop.hpp"
#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"
#include "tool/bake/build.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::tool {
namespace {

test::Outcome run_on_desktop(const test::Scratch& scratch, std::vector<std::string> variables) {
    variables.insert(variables.begin(), "env");
    variables.push_back(test::output_dir() / "tests/rom/desktop_test_card");
    return scratch.run(variables);
}

TEST(DesktopPlatform, TheSameButtonsGiveTheSameStateAndPixelsAsOnTheGba) {
    using enum Button;
    Emulator emulator(test::specimen("test_card"));
    test::expect_the_same_on_desktop(
        emulator, "tests/rom/desktop_test_card",
        {{2}, {1, {right}}, {7, {left, down}}, {1, {a}}, {1, {b}}, {2, {l, r}}, {3, {start, up}}, {2, {select}}});
}

// It reads the sign, and goes through the door. The short holds end in the middle of a step, a line and a fade.
TEST(DesktopPlatform, AStoryGameLooksTheSameAsOnTheGba) {
    using enum Button;
    Inputs inputs;
    Emulator emulator(build_project({test::source_dir() / "tool/templates/story"}, inputs).value().rom);
    test::expect_the_same_on_desktop(
        emulator, "tests/rom/desktop_story",
        {{40}, {1, {a}}, {40}, {9, {up}}, {40, {right}}, {12, {a}}, {200}, {5, {a}}, {12, {left}}, {37, {up}}, {60}});
}

TEST(DesktopPlatform, AFrameCountEndsTheGameBeforeOrAfterItsButtons) {
    const test::Scratch scratch;
    EXPECT_EQ(run_on_desktop(scratch, {"CARTWRIGHT_BUTTONS=2:A,9:B", "CARTWRIGHT_FRAMES=2"}).output,
              "frame 0: buttons 1\n");
    EXPECT_EQ(run_on_desktop(scratch, {"CARTWRIGHT_BUTTONS=2:A", "CARTWRIGHT_FRAMES=3"}).output,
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
        const test::Outcome outcome = run_on_desktop(scratch, variables);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output, testing::HasSubstr(message));
    }
}

TEST(DesktopPlatform, AScreenshotThatCannotBeWrittenWholeLeavesTheEarlierOne) {
    const test::Scratch scratch;
    scratch.write("pictures/a.png", "earlier");
    // The limit on a file's size stands in for a full disk. It does not hold for the pipe.
    const test::Outcome outcome =
        run_on_desktop(scratch, {"CARTWRIGHT_FRAMES=1", "CARTWRIGHT_SCREENSHOT=pictures/a.png", "sh", "-c",
                                 "(trap '' XFSZ; ulimit -f 0; $0) 2>&1 | cat"});
    EXPECT_THAT(outcome.output, testing::HasSubstr("cannot write \"pictures/a.png\": File too large"));
    EXPECT_EQ(scratch.read("pictures/a.png"), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "pictures"), {}), 1);
}

TEST(DesktopPlatform, AMissingLibraryIsNamedWithItsPackage) {
    EXPECT_THAT([] { platform::desktop::SharedLibrary("libmissing.so.1", "libmissing1"); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::MatchesRegex("libmissing.so.1: .*install the package libmissing1")));
}

}  // namespace
}  // namespace cw::tool
