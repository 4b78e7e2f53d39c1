#include "engine/video/fade.hpp"

#include <gmock/gmock.h>

#include "engine/video/layout.hpp"

namespace cw {
namespace {

std::vector<int> levels_until_still(Fade& fade) {
    std::vector<int> levels;
    do {
        fade.commit();
        levels.push_back(platform::video_registers().blend_brightness.read());
    } while (fade.is_changing());
    return levels;
}

TEST(Fade, TakesItsFramesAndEndsExactly) {
    Fade fade;
    fade.out(3, Fade::Colour::white, Fade::Text::stays);
    EXPECT_THAT(levels_until_still(fade), testing::ElementsAre(5, 10, 16));
    EXPECT_EQ(platform::video_registers().blend_control.read(), 0xBE);
    fade.in(4);
    EXPECT_THAT(levels_until_still(fade), testing::ElementsAre(12, 8, 4, 0));
    EXPECT_EQ(platform::video_registers().blend_control.read(), 0);
    fade.out(0);
    EXPECT_THAT(levels_until_still(fade), testing::ElementsAre(16));
    EXPECT_EQ(platform::video_registers().blend_control.read(), 0xFF);
}

TEST(Fade, EndsThoughItIsAskedForInEveryFrame) {
    Fade fade;
    for (int frame = 0; frame < 8; ++frame) {
        fade.out(8);
        fade.commit();
    }
    EXPECT_FALSE(fade.is_changing());
    EXPECT_EQ(platform::video_registers().blend_brightness.read(), 16);
    fade.in(100);
    fade.in(2);
    EXPECT_THAT(levels_until_still(fade), testing::ElementsAre(8, 0));
}

}  // namespace
}  // namespace cw
