#include "tool/emulator/emulator.hpp"

#include <gmock/gmock.h>

#include "engine/input/buttons.hpp"
#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"

namespace cw::tool {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

struct Misbehaving : testing::Test {
    void SetUp() override { ASSERT_TRUE(emulator.finish_booting()); }

    void tap(Button button) {
        emulator.run_frame(bit_of(button));
        emulator.run_frames(2);
    }

    Emulator emulator{test::specimen("misbehaving")};
};

TEST_F(Misbehaving, NothingIsReportedOfAGameThatBehaves) {
    emulator.run_frames(10);
    EXPECT_EQ(emulator.read<uint32_t>(0x0200'0000), 11);
    EXPECT_EQ(emulator.picture(), Image(240, 160, {255, 0, 255, 255}));
    EXPECT_EQ(emulator.fault(), std::nullopt);
    EXPECT_THAT(emulator.log(), IsEmpty());
    EXPECT_THAT(emulator.dropped_frames(), IsEmpty());
}

TEST_F(Misbehaving, APanicIsSeen) {
    tap(Button::a);
    EXPECT_EQ(emulator.fault(), "the game stopped: game.cpp:7: the limit is at 128");
}

TEST_F(Misbehaving, AnInvalidAccessIsSeen) {
    tap(Button::b);
    EXPECT_EQ(emulator.fault(), "the game made an invalid access: Cannot Store8 to OAM: 0x07000000");
}

TEST_F(Misbehaving, AnUndefinedInstructionIsSeen) {
    tap(Button::r);
    EXPECT_THAT(emulator.fault(), Optional(HasSubstr("Illegal opcode")));
}

TEST_F(Misbehaving, OurOwnReadsAreNotTheGamesFault) {
    emulator.read(0x1000'0000, Width::word);
    emulator.run_frame();
    EXPECT_EQ(emulator.fault(), std::nullopt);
}

TEST_F(Misbehaving, AFrameIsDroppedOnlyIfNoTimeIsLeft) {
    constexpr int line = 1232;
    EXPECT_NEAR(emulator.run_frame(bit_of(Button::up)), 227 * line, 300);
    emulator.run_frame();
    EXPECT_THAT(emulator.dropped_frames(), IsEmpty());

    const int late = emulator.frames_run() + 1;
    tap(Button::down);
    EXPECT_THAT(emulator.dropped_frames(), ElementsAre(late));
}

TEST_F(Misbehaving, OnlySaveMemoryOutlivesAPowerCycle) {
    emulator.save_memory()[0] = 40;
    tap(Button::select);
    emulator.power_cycle();
    emulator.finish_booting();
    EXPECT_EQ(emulator.read<uint32_t>(0x0200'0000), 1);
    tap(Button::select);
    EXPECT_THAT(emulator.log(), ElementsAre("saved 41", "saved 42"));
    EXPECT_EQ(emulator.save_memory()[0], 42);
    EXPECT_THAT(emulator.dropped_frames(), IsEmpty());
}

TEST_F(Misbehaving, TwoEmulatorsKeepApart) {
    Emulator other(emulator.rom());
    other.finish_booting();
    tap(Button::a);
    other.run_frame();
    EXPECT_EQ(other.fault(), std::nullopt);
}

TEST(Emulator, BootsWithJunkUnlessToldOtherwise) {
    Emulator dirty(test::specimen("careless"));
    Emulator clean(test::specimen("careless"), Boot::clean);
    EXPECT_NE(dirty.read(0x0600'1000, Width::word), 0);
    EXPECT_NE(dirty.read(0x0400'0008, Width::half), 0);
    dirty.finish_booting();
    clean.finish_booting();
    EXPECT_THAT(dirty.log(), ElementsAre("exit 7"));
    EXPECT_THAT(clean.log(), ElementsAre("exit 0"));
}

TEST(Emulator, RefusesWhatIsNoRom) {
    for (const size_t size : {0, 4, 4096}) {
        EXPECT_THAT([&] { Emulator(std::vector<uint8_t>(size, 'x')); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr("not a GBA ROM")));
    }
}

TEST(RomRunner, FailsUnlessMainReturnsZero) {
    const test::Outcome outcome =
        test::Scratch().run({test::output_dir() / "tests/rom/rom_runner", test::specimen("careless")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.output, "main() ended with exit 7\n");
}

}  // namespace
}  // namespace cw::tool
