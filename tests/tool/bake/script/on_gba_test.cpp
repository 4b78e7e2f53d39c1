#include <gtest/gtest.h>

#include <algorithm>

#include "tests/fixtures/yarn_project.hpp"
#include "tests/rom/specimens.hpp"
#include "tests/tool/bake/script/language_cases.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::test {
namespace {

struct GbaRun {
    std::string story;
    int cycles = 0;  // beyond those of idle frames
    int worst_frame = 0;
};

GbaRun run_on_gba(std::string_view script, int frames) {
    YarnProject project(script);
    const tool::SourceFile* file = project.inputs.read_bytes(specimen("script_player"));
    if (file == nullptr) throw std::runtime_error(project.inputs.diagnostics().report());
    const std::span<const std::byte> player = std::as_bytes(file->bytes());
    std::vector<std::byte> rom(player.begin(), player.end());
    std::ranges::copy(project.compile().program->bytes(), std::back_inserter(rom));

    tool::Emulator emulator(std::span<const std::byte>{rom});
    emulator.finish_booting();
    GbaRun run;
    for (int frame = 0; frame < frames; ++frame) {
        const int cycles = emulator.run_frame();
        run.cycles += cycles;
        run.worst_frame = std::max(run.worst_frame, cycles);
    }
    run.cycles -= frames * emulator.run_frame();
    for (const std::string& line : emulator.log()) run.story += (run.story.empty() ? "" : "|") + line;
    EXPECT_EQ(emulator.fault(), std::nullopt);
    return run;
}

TEST(YarnOnGba, SaysWhatItSaysOnTheDesktop) {
    for (const auto& [script, story] : language_cases) EXPECT_EQ(run_on_gba(script, 16).story, story);
}

TEST(YarnOnGba, ALoopIsFastAndKeepsToTheBudget) {
    const GbaRun run = run_on_gba("<<set $i += 1>>\n<<if $i < 10000>>\n<<jump Start>>\n<<endif>>\n{$i}", 70);
    EXPECT_EQ(run.story, "10000");
    EXPECT_LT(run.cycles, 100 * 10'000);
    EXPECT_LT(run.worst_frame, 25'000);
}

TEST(YarnOnGba, SlowInstructionsKeepToTheBudgetToo) {
    for (const char* work :
         {"<<set $x to $x * 1.01 + 0.5>>", "<<set $x to floor($x / 3) + 5 % 3 + round(0.5)>>",
          "<<set $x to random_range(1, 6) + random()>>", "<<set $s to \"The number is \" + string(12345)>>",
          "<<set $x to 1 + 2 * 3 - 4>>", "<<if $x < 0.5>><<set $x to 0.25>><<endif>>", "<<detour Empty>>"}) {
        const GbaRun run = run_on_gba(std::string(work) + "\n<<jump Start>>\n===\ntitle: Empty\nwhen: always\n---", 5);
        EXPECT_LT(run.worst_frame, 30'000) << work;
        EXPECT_GT(run.worst_frame, 10'000) << work;
    }
}

}  // namespace
}  // namespace cw::test
