#include "tests/fixtures/pocketjs_file.hpp"
#include "tests/story/limits/limits.hpp"

namespace cw::test {
namespace {

using pjgb::u16;
using pjgb::u32;
using pjgb::u8;
using Chunks = std::vector<pjgb::Chunk>;

const std::string says_one = u8(0x02) + u16(0) + u8(0x00);

// The first actor stands before the player. The warps are out of the way.
pjgb::Chunk open_map(size_t id, int width, int height, int actors = 1, int warps = 0) {
    constexpr size_t head = 28;
    const size_t cells = width * height;
    std::string cast;
    for (int index = 0; index < actors; ++index) cast += pjgb::actor(2 + index, 1, 0, 0, 0);
    return {6, id,
            u16(width) + u16(height) + u16(actors) + u16(warps) + u8(0) + u8(255) + u16(0) + u32(head) +
                u32(head + 2 * cells) + u32(head + 3 * cells) + u32(head + 3 * cells + cast.size()) +
                std::string(3 * cells, 0) + cast +
                times(warps, u16(0) + u16(0) + u8(0) + u8(1) + u16(2) + u16(2) + u16(0))};
}

struct CartridgeLimit {
    int value;
    const char* refusal;
    Chunks (*make)(int n);
};

void try_cartridge_limits(const std::vector<CartridgeLimit>& limits) {
    const Scratch folder;
    for (const auto& [value, refusal, make] : limits) {
        tool::Inputs inputs;
        auto game = tool::build_project({folder.write("at.pjgb", pjgb::cartridge(says_one, make(value)))}, inputs);
        EXPECT_TRUE(game && Console(*game).plays("{'op': 'talk'}," + expect("'text': 'One'") + done))
            << refusal << ": " << inputs.diagnostics().report();
        EXPECT_FALSE(
            tool::build_project({folder.write("past.pjgb", pjgb::cartridge(says_one, make(value + 1)))}, inputs));
        EXPECT_THAT(inputs.diagnostics().report(), testing::HasSubstr(refusal));
    }
}

TEST(Limits, OfPocketJsCartridges) {
    try_cartridge_limits({
        {1024, "a side must have 1 to 1024", [](int n) { return Chunks{open_map(0, n, 6)}; }},
        {64, "more than 64 actors", [](int n) { return Chunks{open_map(0, 70, 6, n)}; }},
        {4096, "more than 4096 warps", [](int n) { return Chunks{open_map(0, 6, 6, 1, n)}; }},
        {4096, "more than 4096 scripts", [](int n) { return Chunks{{9, 0, times(n, u32(0))}}; }},
        {256, "more than 256 colours", [](int n) { return Chunks{{2, 0, times(n, u16(31))}}; }},
        {1024, "more than 1024 tiles", [](int n) { return Chunks{{4, 0, std::string(32 * n, 0x11)}}; }},
        {1024, "more than 1024 tiles", [](int n) { return Chunks{{5, 0, std::string(32 * n, 0x11)}}; }},
        {255, "more than 255 sprites",
         [](int n) { return Chunks{{10, 0, times(n, u16(0) + u8(16) + u8(16) + u8(0) + u8(1) + u16(0))}}; }},
        {100'000, "longer than 100000 instructions",
         [](int n) { return Chunks{{8, 0, u8(0x02) + u16(0) + times(n - 2, u8(0x01)) + u8(0x00)}}; }},
        {1 << 20, "more than 1048576 bytes of text",
         [](int n) {
             return Chunks{
                 {7, 0, u16(2) + u16(0) + u32(12) + u32(16) + "One" + u8(0) + std::string(n - 3, 'a') + u8(0)}};
         }},
    });
}

TEST(Limits, DISABLED_OfVeryLargePocketJsCartridges) {
    try_cartridge_limits({{1024, "more than 2097152 cells", [](int n) {
                               return Chunks{open_map(0, 1024, 1024), open_map(1, 1024, 1023), open_map(2, 512, 1, 0),
                                             open_map(3, n - 512, 1, 0)};
                           }}});
}

}  // namespace
}  // namespace cw::test
