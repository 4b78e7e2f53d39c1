#pragma once

#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/format/tile_map.hpp"
#include "engine/platform/placement.hpp"
#include "engine/video/layout.hpp"
#include "engine/video/map/map_conditions.hpp"
#include "engine/video/map/time_budget.hpp"

namespace cw::video {

// A screen block holds 16x16 blocks and wraps round. The window is the most blocks that the screen can touch.
inline constexpr int screen_block_side = 16;
inline constexpr Size window_size{(screen_size.width >> format::block_shift) + 1,
                                  (screen_size.height >> format::block_shift) + 1};
static_assert(window_size.width <= screen_block_side && window_size.height <= screen_block_side);

// A slot for each tile of the window, after that of the blank tile.
inline constexpr int window_slots = 1 + window_size.width * window_size.height * 4;

// In blocks; `right` and `bottom` are just outside it.
struct BlockArea {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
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
    BlockGrid(const format::MapLayer& layer, const MapConditions& conditions);

    // With its choices made.
    CW_IWRAM_CODE const uint32_t* block(int x, int y) const;

    // Whether a choice led to this block.
    bool is_alternative(const uint32_t* block) const {
        return reinterpret_cast<uintptr_t>(block) - reinterpret_cast<uintptr_t>(layer_->alternatives.data()) <
               layer_->alternatives.size() * sizeof(uint32_t);
    }

    // Copies an area that is not empty into a screen block, or gives false if the budget ran out.
    // It is not for streamed layers.
    bool draw(const BlockArea& area, platform::VideoWord* screen, TimeBudget& budget) const;

private:
    struct Line;

    Line row(int y, int shift, unsigned block_words) const;
    Line column(int x, int shift, unsigned block_words) const;
    // These two leave out the blocks that are choices, and give a bit for each, the last block's lowest.
    CW_IWRAM_CODE uint32_t draw_row(int y, int left, int right, platform::VideoWord* screen) const;
    CW_IWRAM_CODE uint32_t draw_column(int x, int top, int bottom, platform::VideoWord* screen) const;
    [[gnu::noinline]] bool draw_choices(uint32_t choices, Point last, Point step, platform::VideoWord* screen,
                                        TimeBudget& budget) const;

    const uint16_t* grid_ = nullptr;
    const uint32_t* metatiles_ = nullptr;
    const format::MapLayer* layer_ = nullptr;
    const MapConditions* conditions_ = nullptr;
    uint16_t columns_ = 0;
    uint16_t rows_ = 0;
    uint8_t shift_ = 0;
    uint8_t block_words_ = 0;
    bool plain_ = false;  // metatiles of one block and no choices: the usual case, which has loops of its own
};

}  // namespace cw::video
