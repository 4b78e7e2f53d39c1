#pragma once

#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/format/tile_map.hpp"
#include "engine/video/layout.hpp"
#include "engine/video/map/map_conditions.hpp"

namespace cw::video {

// A screen block holds 16x16 blocks and wraps round. The window is the most blocks that the screen can touch.
inline constexpr int screen_block_side = 16;
inline constexpr Size window_size{(screen_size.width >> format::block_shift) + 1,
                                  (screen_size.height >> format::block_shift) + 1};
static_assert(window_size.width <= screen_block_side && window_size.height <= screen_block_side);

// In blocks; `right` and `bottom` are just outside it.
struct BlockArea {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr int blocks() const { return (right - left) * (bottom - top); }
};

// Where a block's top two entries lie in its screen block, in words. The other two are `lower_entries` further on.
inline constexpr int lower_entries = screen_block_side;
constexpr int screen_word(int x, int y) {
    return (y & (screen_block_side - 1)) * 2 * screen_block_side + (x & (screen_block_side - 1));
}

// A layer's blocks, with its references resolved. All round the layer they are blank.
class BlockGrid {
public:
    BlockGrid() = default;
    BlockGrid(const format::MapLayer& layer, const MapConditions& conditions)
        : grid_(layer.grid.data()),
          metatiles_(layer.metatiles.data()),
          alternatives_(layer.alternatives.data()),
          conditions_(&conditions),
          columns_(layer.columns),
          rows_(layer.rows),
          shift_(layer.metatile_shift) {}

    // Calls visit(x, y, words) for each block of an area that is not empty, until that gives false.
    template <int Words, class Visit>
    bool each(BlockArea area, Visit visit) const {
        const int shift = shift_;
        const int within = (1 << shift) - 1;
        int y = area.top;
        do {
            const auto row = static_cast<unsigned>(y >> shift);
            const unsigned columns = row < rows_ ? columns_ : 0;
            const uint16_t* metatiles_of_row = grid_ + row * columns;
            const uint32_t* line = metatiles_ + ((y & within) << shift) * Words;
            int x = area.left;
            do {
                const auto column = static_cast<unsigned>(x >> shift);
                const unsigned metatile = column < columns ? metatiles_of_row[column] : 0;
                const uint32_t* block = line + ((metatile << 2 * shift) + (x & within)) * Words;
                while (block[0] == format::choice_mark) [[unlikely]] {
                    block = alternatives_ + alternative(block[1]) * Words;
                }
                if (!visit(x, y, block)) return false;
            } while (++x < area.right);
        } while (++y < area.bottom);
        return true;
    }

private:
    unsigned alternative(uint32_t choice) const {
        return (choice >> format::choice_pair_shift) * 2 + conditions_->holds(choice % format::most_map_conditions);
    }

    const uint16_t* grid_ = nullptr;
    const uint32_t* metatiles_ = nullptr;
    const uint32_t* alternatives_ = nullptr;
    const MapConditions* conditions_ = nullptr;
    uint16_t columns_ = 0;
    uint16_t rows_ = 0;
    int shift_ = 0;
};

}  // namespace cw::video
