#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "engine/format/debug_block.hpp"
#include "engine/platform/desktop/button_names.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::test {
namespace {

// Mostly walking and A, as a child would play.
std::vector<std::pair<int, Button>> random_play(int frames) {
    using enum Button;
    constexpr std::array buttons{a, a, a, a, a, b, b, up, up, up, down, left, left, right, right, start};
    Random random(11);
    std::vector<std::pair<int, Button>> runs;
    while (frames > 0) {
        const Button button = buttons[random.below(buttons.size())];
        frames -= runs.emplace_back(button >= right ? random.between(1, 50) : 1, button).first + 1;
    }
    return runs;
}

TEST(Soak, RandomButtonsGiveNoFaultOrDroppedFrameOnTheGba) {
    tool::Emulator emulator(output_dir() / "examples/harbour_lights.gba");
    for (const auto& [frames, button] : random_play(20'000)) {
        emulator.run_frames(frames, bit_of(button));
        emulator.run_frame();
    }
    EXPECT_EQ(emulator.fault(), std::nullopt);
    EXPECT_EQ(emulator.dropped_frames(), std::vector<int>{});
    EXPECT_GT(emulator.read<format::DebugBlock>(format::debug_block_address).lines_shown, 5U);
}

TEST(Soak, RandomButtonsGiveNoFindingOfTheSanitizers) {
    std::string script = "CARTWRIGHT_BUTTONS=1";
    for (const auto& [frames, button] : random_play(5'000)) {
        script +=
            "," + std::to_string(frames) + ":" + std::string(platform::desktop::button_names[index_of(button)]) + ",1";
    }
    const Outcome outcome = Scratch().run({"env", script, output_dir() / "tests/story/sanitized/sanitized_story"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

}  // namespace
}  // namespace cw::test
