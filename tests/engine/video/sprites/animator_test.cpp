#include "engine/video/sprites/animator.hpp"

#include <gtest/gtest.h>

#include "tests/engine/video/sprites/sprite_screen.hpp"

namespace cw::test {
namespace {

class Animating : public testing::Test {
protected:
    Animating() {
        Random random;
        tool::SpriteSheet sheet = noise_sheet({8, 8}, 6, 0, random);
        sheet.animations = {{"one", {{1, 2}, {2, 1}, {3, 3}}}, {"other", {{4, 2}, {5, 1}}}};
        load_sheets({sheet});
    }

    std::string frames_of(Animator& animator, int ticks) {
        std::string frames;
        while (ticks-- > 0) {
            animator.tick(sprite);
            frames += std::to_string(sprite.frame());
        }
        return frames;
    }

    Sprite sprite;
};

TEST_F(Animating, ShowsEachFrameForItsTimeAndLoops) {
    Animator animator(AnimationId{0});
    EXPECT_EQ(frames_of(animator, 4), "1123");
    animator.play(AnimationId{0});
    animator.set_paused(true);
    EXPECT_EQ(frames_of(animator, 5), "33333");
    animator.set_paused(false);
    EXPECT_EQ(frames_of(animator, 5), "33112");
    EXPECT_TRUE(sprite.visible());
}

TEST_F(Animating, PausedFromTheStartShowsItsFirstFrame) {
    Animator animator(AnimationId{1});
    animator.set_paused(true);
    EXPECT_EQ(frames_of(animator, 4), "4444");
    animator.set_paused(false);
    EXPECT_EQ(frames_of(animator, 4), "4544");
    animator.play(AnimationId{0});
    animator.set_paused(true);
    animator.set_paused(false);
    EXPECT_EQ(frames_of(animator, 4), "1123");
}

TEST_F(Animating, OnceStaysOnItsLastFrame) {
    Animator animator(AnimationId{1}, Animator::Repeat::once);
    EXPECT_EQ(frames_of(animator, 3), "445");
    EXPECT_FALSE(animator.finished());
    EXPECT_EQ(frames_of(animator, 3), "555");
    EXPECT_TRUE(animator.finished());
}

TEST_F(Animating, SwitchingKeepsThePhase) {
    Animator animator(AnimationId{0});
    frames_of(animator, 3);
    animator.switch_to(AnimationId{1}, sprite);
    EXPECT_EQ(sprite.frame(), 5);
    EXPECT_EQ(frames_of(animator, 3), "445");
}

}  // namespace
}  // namespace cw::test
