// What a console demands of a ROM, as far as it shows from outside. tests/rom has the checks from inside.
#include <gmock/gmock.h>
#include <zlib.h>

#include <numeric>

#include "engine/input/buttons.hpp"
#include "tests/rom/specimens.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/play/scenario/pictures.hpp"

namespace cw::tool {
namespace {

constexpr uint32_t rom_address = 0x0800'0000;
constexpr uint32_t wait_state_control = 0x0400'0204;

struct GbaPlatform : testing::Test {
    Emulator emulator{test::specimen("misbehaving")};
    std::span<const uint8_t> rom = emulator.rom();
};

TEST_F(GbaPlatform, TheHeaderHasTheLogoAndChecksumThatTheBiosDemands) {
    EXPECT_EQ(crc32(0, &rom[0x04], 156), 0xD0BEB55E);
    EXPECT_EQ(rom[0xB2], 0x96);
    EXPECT_EQ(rom[0xBD], (-std::accumulate(&rom[0xA0], &rom[0xBD], 0) - 0x19) & 0xFF);
}

TEST_F(GbaPlatform, FlashCartsCanTellThatItSavesToSram) {
    const size_t marker = std::string(rom.begin(), rom.end()).find("SRAM_V113");
    ASSERT_NE(marker, std::string::npos);
    EXPECT_EQ(marker % 4, 0);
    EXPECT_EQ(rom[0xAC], '2');
}

TEST_F(GbaPlatform, NothingLiesWhereACartridgeWithAClockHasItsPorts) {
    EXPECT_THAT(rom.subspan(0xC4, 6), testing::Each(0));
}

TEST_F(GbaPlatform, PullingTheCartridgeOutStopsTheGameAndItsSound) {
    emulator.finish_booting();
    emulator.run_frame(bit_of(Button::start));
    const auto frames_seen = emulator.read<uint32_t>(0x0200'0000);
    emulator.run_frames(3);
    EXPECT_EQ(emulator.read<uint32_t>(0x0200'0000), frames_seen);
    EXPECT_EQ(emulator.read<uint32_t>(0x0201'0084), 0);
    EXPECT_EQ(emulator.fault(), std::nullopt);
}

TEST_F(GbaPlatform, ASmallRomIsNotTakenForAMultibootImage) {
    ASSERT_LT(rom.size(), 256 * 1024);
    // Such an image is loaded into EWRAM, and leaves the cartridge slot empty.
    EXPECT_THAT((emulator.read<std::array<uint8_t, 192>>(rom_address)), testing::ElementsAreArray(rom.first(192)));
}

TEST_F(GbaPlatform, WaitingForVBlankHaltsTheCpu) {
    emulator.finish_booting();
    EXPECT_LT(emulator.run_frame(), 1000);
}

TEST_F(GbaPlatform, ACartridgeThatMisreadsAtFastWaitStatesGetsSlowOnes) {
    for (const bool misreads : {false, true}) {
        std::array<uint8_t, platform::desktop::Console::largest_save> save{};
        platform::desktop::Console console(rom, save, [](auto, std::string_view line) { ADD_FAILURE() << line; });
        for (int count = 0; console.read(wait_state_control, Width::half) != 0x4317; ++count) {
            ASSERT_LT(count, 100'000);
            console.run_instruction();
        }
        constexpr uint32_t word = rom_address + 0x40;
        if (misreads) console.patch_rom(word, console.read(word, Width::word) ^ 0x100);
        for (int frame = 0; frame < 5; ++frame) console.run_frame(0);
        EXPECT_EQ(console.read(wait_state_control, Width::half), misreads ? 0x0003 : 0x4317);
        EXPECT_GT(console.read(0x0200'0000, Width::word), 0) << "the game runs";
    }
}

TEST_F(GbaPlatform, JunkLeavesNoTraceInThePicture) {
    Emulator dirty(test::specimen("test_card"));
    Emulator clean(test::specimen("test_card"), Boot::clean);
    for (Emulator* one : {&dirty, &clean}) {
        one->finish_booting();
        one->run_frames(3);
    }
    EXPECT_TRUE(dirty.picture() == clean.picture());
}

TEST_F(GbaPlatform, APanicIsLoggedAndShownAndStopsTheGame) {
    emulator.finish_booting();
    emulator.run_frame(bit_of(Button::a));
    const auto frames_seen = emulator.read<uint32_t>(0x0200'0000);
    emulator.run_frames(30);
    EXPECT_THAT(emulator.log(), testing::ElementsAre("game.cpp:7: the limit is at 128"));
    EXPECT_EQ(emulator.read<uint32_t>(0x0200'0000), frames_seen);
    EXPECT_THAT(emulator.invalid_accesses(), testing::IsEmpty());
    EXPECT_LT(emulator.run_frame(), 1000) << "the CPU halts";

    const Image picture = emulator.picture();
    const auto ink = std::ranges::count_if(picture.pixels, [&](Rgba pixel) { return pixel != picture.at(239, 159); });
    EXPECT_GT(ink, 200) << "the message is on the screen";
}

TEST_F(GbaPlatform, APanicInAnInterruptIsShownToo) {
    emulator.finish_booting();
    emulator.run_frames(10, bit_of(Button::l));
    EXPECT_THAT(emulator.panic(), testing::Optional(testing::StartsWith("hook.cpp:1: The quick brown fox")));
    EXPECT_THAT(emulator.invalid_accesses(), testing::IsEmpty());
    EXPECT_EQ(scenario::difference_from(test::source_dir() / "tests/platform/error_screen.png", emulator.picture()),
              std::nullopt);
}

TEST_F(GbaPlatform, AStackThatReachesTheGlobalsStopsTheGame) {
    emulator.finish_booting();
    emulator.run_frames(3, bit_of(Button::left));
    EXPECT_EQ(emulator.fault(), std::nullopt);
    emulator.run_frames(3, bit_of(Button::right));
    EXPECT_THAT(emulator.panic(), testing::Optional(testing::HasSubstr("the stack has outgrown")));
}

}  // namespace
}  // namespace cw::tool
