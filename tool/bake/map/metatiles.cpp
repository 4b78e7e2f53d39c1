#include "tool/bake/map/metatiles.hpp"

#include <algorithm>

namespace cw::tool::maps {
namespace {

constexpr size_t most_metatiles = 1 << 16;

// The grid in metatiles of some size, each made of four of the size before.
struct MetatileLevel {
    Grid grid;
    Interner<Quad> quads;
};

uint32_t block_within(std::span<const MetatileLevel> levels, uint32_t metatile, int x, int y) {
    for (size_t level = levels.size(); level-- > 0;) {
        metatile = levels[level].quads[metatile][(y >> level & 1) * 2 + (x >> level & 1)];
    }
    return metatile;
}

}  // namespace

void write_metatiles(const Grid& blocks, std::span<const uint32_t> block_words, format::MapLayer& layer,
                     RecordWriter& writer) {
    const size_t words = format::words_per_block(layer.streamed);
    std::vector<MetatileLevel> levels;
    const auto grid = [&]() -> const Grid& { return levels.empty() ? blocks : levels.back().grid; };
    const auto metatiles = [&] { return levels.empty() ? block_words.size() / words : levels.back().quads.size(); };
    const auto bytes = [&] { return grid().cells.size() * 2 + (metatiles() << 2 * levels.size()) * words * 4; };
    for (;;) {
        const bool fits = metatiles() <= most_metatiles;
        const size_t bytes_before = bytes();
        MetatileLevel larger;
        larger.grid = grid().in_quads(larger.quads);
        levels.push_back(std::move(larger));
        // Larger ones are slower to draw, so they must save a quarter.
        if (fits && bytes() * 4 > bytes_before * 3) break;
    }
    levels.pop_back();

    layer.columns = static_cast<uint16_t>(grid().columns);
    layer.rows = static_cast<uint16_t>(grid().rows);
    layer.metatile_shift = static_cast<uint8_t>(levels.size());
    std::ranges::transform(grid().cells, writer.fill(layer.grid, grid().cells.size()).begin(),
                           [](uint32_t metatile) { return static_cast<uint16_t>(metatile); });

    const int side = 1 << levels.size();
    auto next = writer.fill(layer.metatiles, metatiles() * side * side * words).begin();
    for (uint32_t metatile = 0; metatile < metatiles(); ++metatile) {
        for (int block = 0; block < side * side; ++block) {
            next = std::copy_n(&block_words[block_within(levels, metatile, block % side, block / side) * words], words,
                               next);
        }
    }
}

}  // namespace cw::tool::maps
