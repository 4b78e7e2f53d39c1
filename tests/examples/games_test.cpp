#include <gmock/gmock.h>

#include <algorithm>

#include "tests/fixtures/same_on_desktop.hpp"
#include "tests/support/paths.hpp"
#include "tool/bake/rom/runtime.hpp"
#include "tool/support/inputs.hpp"

namespace cw::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

int sprites_on_screen(const tool::Emulator& emulator) {
    constexpr uint32_t oam = 0x0700'0000;
    int shown = 0;
    for (uint32_t index = 0; index < 128; ++index) shown += (emulator.read<uint16_t>(oam + 8 * index) & 0x300) != 0x200;
    return shown;
}

TEST(Bullets, FillsAllSpritesAndDropsNoFrame) {
    tool::Emulator emulator(output_dir() / "examples/bullets.gba");
    emulator.run_frames(200);
    constexpr int frames = 1200;
    int busiest = 0;
    int full_frames = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const Button way = (frame + 50) / 100 % 2 == 0 ? Button::left : Button::right;
        busiest = std::max(busiest, emulator.run_frame(bit_of(Button::a) | bit_of(way)));
        full_frames += sprites_on_screen(emulator) == 128;
    }
    EXPECT_EQ(emulator.fault(), std::nullopt);
    EXPECT_THAT(emulator.dropped_frames(), testing::IsEmpty());
    EXPECT_LT(busiest, 280'896 / 2);
    EXPECT_GT(full_frames, frames / 2);
    EXPECT_THAT(emulator.log(), testing::AllOf(Contains(HasSubstr("is down")), Contains(HasSubstr("hit"))));
}

class OnTheDesktop : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (on_flecs() && !HAS_FLECS) GTEST_SKIP() << "find_package found no Flecs 4";
    }

    static bool on_flecs() { return GetParam(); }

    static std::vector<std::string> play(const std::string& name, const std::vector<Hold>& holds) {
        tool::Emulator emulator(output_dir() / "examples" / (name + ".gba"));
        expect_the_same_on_desktop(emulator, on_flecs() ? "tests/examples/" + name + "_on_flecs" : "examples/" + name,
                                   holds);
        return emulator.log();
    }
};

TEST_P(OnTheDesktop, BulletsPlaysAsOnTheGba) {
    using enum Button;
    const auto log = play("bullets", {{150, {a}}, {50, {a, left}}, {100, {a, right}}, {40, {up, left}}, {400, {a}}});
    EXPECT_THAT(log, testing::AllOf(Contains(HasSubstr("is down")), Contains(HasSubstr("hit"))));
}

TEST_P(OnTheDesktop, CustomCommandPlaysAsOnTheGba) {
    using enum Button;
    const auto log = play("custom_command", {{30}, {2, {a}}, {120}, {2, {a}}, {33}, {2, {a}}, {60}});
    EXPECT_THAT(log, Contains(HasSubstr("struck")));
}

INSTANTIATE_TEST_SUITE_P(Backends, OnTheDesktop, testing::Bool(),
                         [](const auto& each) { return each.param ? "flecs" : "static"; });

// Of the C++ story games in the tree, this one adds the least of its own.
TEST(StoryEngine, LeavesTenKibibytesOfIwram) {
    tool::Inputs inputs;
    const tool::SourceFile* elf = inputs.read_bytes(output_dir() / "tests/rom/rom_externals.elf");
    ASSERT_NE(elf, nullptr);
    const tool::Runtime runtime = read_runtime(*elf, inputs.diagnostics()).value();
    EXPECT_GE(runtime.iwram_size - runtime.iwram_used, 10 * 1024);
}

}  // namespace
}  // namespace cw::test
