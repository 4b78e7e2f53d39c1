// The sample game from boot to its ending, with the cycles of every frame counted.
#include <gmock/gmock.h>

#include <numeric>

#include "tests/support/paths.hpp"
#include "tool/bake/build.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::test {
namespace {

// Gives each frame's busy cycles. A frame that overruns fails the scenario.
std::vector<int> play_to_the_ending(bool has_slow_cartridge) {
    const std::filesystem::path sample = source_dir() / "examples/harbour_lights";
    tool::Inputs inputs;
    const tool::BuiltGame game = tool::build_project({sample}, inputs).value();
    const tool::SourceFile debug_json("game.debug.json", game.debug_json);
    const auto steps = tool::scenario::read_steps(*inputs.read_bytes(sample / "tests/lamps_ending.json"),
                                                  tool::scenario::UnknownKeys::refused, inputs.diagnostics());
    std::vector<int> frames;
    tool::Emulator emulator{std::span(game.rom)};
    emulator.after_frame = [&](int busy_cycles) {
        constexpr uint32_t wait_state_control = 0x0400'0204;
        constexpr uint32_t four_and_two = 0x0003;
        // Each time, as the scenario switches off and on.
        if (has_slow_cartridge) emulator.write(wait_state_control, tool::Width::half, four_and_two);
        frames.push_back(busy_cycles);
    };
    emulator.finish_booting();
    const auto outcome = tool::scenario::run_steps(
        steps.value(), emulator, &debug_json,
        {.requires_health = true, .failure_screenshot = output_dir() / "sample_speed.png"}, inputs.diagnostics());
    EXPECT_TRUE(outcome.passed) << inputs.diagnostics().report();
    return frames;
}

constexpr int whole_frame = 280'896;

TEST(SampleSpeed, TakesAQuarterOfAFrameOnAverageAndHalfAtMost) {
    const std::vector<int> frames = play_to_the_ending(false);
    ASSERT_GT(frames.size(), 10'000);
    EXPECT_LE(std::accumulate(frames.begin(), frames.end(), int64_t{0}) / std::ssize(frames), whole_frame / 4);
    EXPECT_THAT(std::ranges::max(frames), testing::Le(whole_frame / 2))
        << "in frame " << std::ranges::max_element(frames) - frames.begin();
}

TEST(SampleSpeed, NeverOverrunsAtSlowWaitStates) { EXPECT_LT(std::ranges::max(play_to_the_ending(true)), whole_frame); }

}  // namespace
}  // namespace cw::test
