#include "tool/emulator/junk.hpp"

namespace cw::tool {
namespace {

struct Region {
    uint32_t begin;
    uint32_t bytes;
};

constexpr Region junk_regions[] = {
    {0x0200'0000, 0x40000},  // EWRAM
    {0x0300'0000, 0x8000},   // IWRAM, with the BIOS's interrupt vector and flags
    {0x0400'0008, 0x46},     // backgrounds, windows and mosaic
    {0x0400'0050, 0x06},     // blending
    {0x0500'0000, 0x400},    // palettes
    {0x0600'0000, 0x18000},  // VRAM
    {0x0700'0000, 0x400},    // OAM
};

struct Setting {
    uint32_t address;
    uint16_t value;
};

constexpr Setting junk_settings[] = {
    {0x0400'0000, 0xFF41},                         // every layer and window on
    {0x0400'0002, 0x0001},                         // green swapped
    {0x0400'0004, 0x2838},                         // all three display interrupts asked for
    {0x0400'0084, 0x0080},                         // sound on
    {0x0400'0102, 0x00C1},                         // timers 0 and 3 running, with interrupts
    {0x0400'010E, 0x00C2}, {0x0400'0132, 0x43FF},  // an interrupt for any button
    {0x0400'0200, 0x3FFF},                         // all interrupts enabled, but for the master switch
    {0x0400'00B2, 0x0200},                         // DMA 0 spoils the first colours at each VBlank
    {0x0400'00B6, 0x0500}, {0x0400'00B8, 0x0010}, {0x0400'00BA, 0x9260},
};

}  // namespace

void leave_junk(platform::desktop::Console& console) {
    using platform::desktop::Width;
    for (const Region region : junk_regions) {
        for (uint32_t address = region.begin; address < region.begin + region.bytes; address += 2) {
            console.write(address, Width::half, (address * 0x9E37'79B1) >> 15 | 1);
        }
    }
    for (const Setting setting : junk_settings) console.write(setting.address, Width::half, setting.value);
}

}  // namespace cw::tool
