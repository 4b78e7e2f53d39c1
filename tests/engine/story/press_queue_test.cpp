#include "engine/story/screens/press_queue.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "engine/core/random.hpp"

namespace cw::story {
namespace {

TEST(PressQueue, GivesEachPressOnceAndInOrder) {
    Random random(1);
    PressQueue queue;
    Buttons real;
    std::vector<uint16_t> made;
    std::vector<uint16_t> seen;
    for (int tick = 0; tick < 3000; ++tick) {
        const size_t waiting = made.size() - seen.size();
        real.update(
            static_cast<uint16_t>(random.below(8) & (waiting < PressQueue::most_waiting ? 7 : real.held_bits())));
        if (real.pressed_bits() != 0) made.push_back(real.pressed_bits());
        queue.note(real);
        if (random.below(3) == 0) continue;
        queue.advance();
        if (queue.buttons().pressed_bits() != 0) seen.push_back(queue.buttons().pressed_bits());
        ASSERT_EQ(queue.is_empty(), made.size() == seen.size()) << tick;
        if (waiting == 0) {
            ASSERT_EQ(queue.buttons().held_bits(), real.held_bits()) << tick;
        }
    }
    made.resize(seen.size());
    EXPECT_EQ(seen, made);
    EXPECT_GT(seen.size(), 500U);
}

}  // namespace
}  // namespace cw::story
