#include "engine/text/panel.hpp"

#include <gtest/gtest.h>

#include "tests/fixtures/block_style.hpp"
#include "tests/fixtures/panel_exercise.hpp"

namespace cw {
namespace {

class PanelTest : public testing::Test {
protected:
    PanelTest() { panel.set_style(blocks.style); }

    test::BlockStyle blocks{{.narrowest = 8, .widest = 8, .height = 8}};
    Panel panel;
    test::PanelModel model;
};

TEST_F(PanelTest, ShowsWhatItsModelShows) {
    Random random(1);
    for (const Size largest : {Size{8, 14}, Size{13, 17}, Size{20, 32}}) {
        const test::BlockStyle noise({1, largest.width, largest.height, true});
        panel.set_style(noise.style);
        model.start(noise.style);
        for (int round = 0; round < 80; ++round) {
            test::exercise_panel(panel, model, random);
            const std::optional<Point> wrong = model.first_difference();
            ASSERT_FALSE(wrong) << "round " << round << " at " << wrong->x << ", " << wrong->y;
        }
    }
    EXPECT_GT(model.pixels_set(), 20'000);
}

TEST_F(PanelTest, ShowsNothingBeforeCommit) {
    panel.print({}, "ab");
    panel.commit();
    panel.clear();
    panel.print({8, 8}, "abc");
    EXPECT_EQ(test::pixels_shown(TextColour::normal), 2 * 64);
    panel.commit();
    EXPECT_EQ(test::pixels_shown(TextColour::normal), 3 * 64);
}

TEST_F(PanelTest, UsesEveryTileAndNoMemoryOfOthers) {
    const std::span vram = platform::vram();
    platform::fill_video(vram.data(), 0x5555'5555, vram.size());
    for (const int top : {104, 0}) {
        panel.clear();
        panel.print_wrapped({0, top}, 240, std::string(Panel::ink_tiles, 'a'));
        panel.commit();
        EXPECT_EQ(panel.free_tiles(), 0);
        EXPECT_EQ(test::pixels_shown(TextColour::normal), Panel::ink_tiles * 64);
    }
    const auto untouched = std::ranges::count(vram, 0x5555'5555U, &platform::VideoWord::read);
    EXPECT_EQ(std::ssize(vram) - untouched, video::panel_tiles * 8 + 512);
}

TEST_F(PanelTest, TakesAllItsTilesAndSixteenReservations) {
    panel.print_wrapped({}, 240, std::string(206, 'a'));
    EXPECT_EQ(panel.free_tiles(), 0);
    panel.erase(screen_cells);
    for (int row = 0; row < 16; ++row) panel.reserve({0, row, 2, 1}, 2);
    EXPECT_EQ(panel.free_tiles(), 206 - 32);
    EXPECT_DEATH(panel.reserve({0, 16, 2, 1}, 2), "panel_test.cpp.*16");
}

TEST_F(PanelTest, IsLoudAtItsLimits) {
    EXPECT_DEATH(panel.print_wrapped({}, 240, std::string(207, 'a')), "panel_test.cpp.*207 cells.*tiles for 206");
    EXPECT_DEATH(panel.print({}, "Ω"), "panel_test.cpp.*lacks \"Ω\".*`characters`");
    EXPECT_DEATH(panel.print({}, "\xE3\x81"), "the font lacks");
    EXPECT_DEATH(panel.draw_box({29, 0, 2, 2}), "panel_test.cpp.*within the screen");
    EXPECT_DEATH(Panel().print({}, "a"), "set_style");
}

}  // namespace
}  // namespace cw
