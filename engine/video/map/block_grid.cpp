#include "engine/video/map/block_grid.hpp"

namespace cw::video {
namespace {

constexpr int resident_words = format::words_per_block(false);
constexpr int cycles_to_start_line = 100;
constexpr int cycles_per_plain_block = 42;
constexpr int cycles_per_chosen_block = 150;

void put_block(const uint32_t* block, platform::VideoWord* entries) {
    const uint32_t upper = block[0];
    const uint32_t lower = block[1];
    entries[0] = upper;
    entries[lower_entries] = lower;
}

// Metatiles of one block are the most common, and a loop compiled for them is a quarter faster.
template <class Work>
void with_known_shift(int shift, Work work) {
    if (shift == 0) {
        work(0);
    } else {
        work(shift);
    }
}

}  // namespace

// A row or a column of blocks.
struct BlockGrid::Line {
    const uint32_t* block(int at) const {
        const auto cell = static_cast<unsigned>(at >> shift);
        const unsigned metatile = cell < cells ? first_cell[cell * cell_step] : 0;
        return first_block + metatile * metatile_words + (at - (cell << shift)) * block_step;
    }

    const uint16_t* first_cell;
    unsigned cells;
    unsigned cell_step;
    const uint32_t* first_block;  // where the line crosses metatile 0
    unsigned block_step;
    unsigned metatile_words;
    int shift;
};

BlockGrid::BlockGrid(const format::MapLayer& layer, const MapConditions& conditions)
    : grid_(layer.grid.data()),
      metatiles_(layer.metatiles.data()),
      layer_(&layer),
      conditions_(&conditions),
      columns_(layer.columns),
      rows_(layer.rows),
      shift_(layer.metatile_shift) {}

inline BlockGrid::Line BlockGrid::row(int y, int shift, unsigned block_words) const {
    const auto cell = static_cast<unsigned>(y >> shift);
    const unsigned cells = cell < rows_ ? columns_ : 0;
    const uint32_t* first_block = metatiles_ + ((y - (cell << shift)) << shift) * block_words;
    return {grid_ + cell * cells, cells, 1, first_block, block_words, block_words << 2 * shift, shift};
}

inline BlockGrid::Line BlockGrid::column(int x, int shift, unsigned block_words) const {
    const auto cell = static_cast<unsigned>(x >> shift);
    const bool on_grid = cell < columns_;
    const uint32_t* first_block = metatiles_ + (x - (cell << shift)) * block_words;
    return {on_grid ? grid_ + cell : grid_, on_grid ? rows_ : 0U,     columns_, first_block,
            block_words << shift,           block_words << 2 * shift, shift};
}

const uint32_t* BlockGrid::block(int x, int y) const {
    const unsigned words = format::words_per_block(layer_->streamed);
    const uint32_t* found = row(y, shift_, words).block(x);
    while (found[0] == format::choice_mark) {
        const unsigned pair = found[1] >> format::choice_pair_shift;
        found = &layer_->alternatives[(pair * 2 + conditions_->holds(found[1] % format::most_map_conditions)) * words];
    }
    return found;
}

void BlockGrid::draw_row(int y, int left, int right, platform::VideoWord* screen) const {
    with_known_shift(shift_, [&](int shift) {
        const Line line = row(y, shift, resident_words);
        platform::VideoWord* entries = screen + screen_word(0, y);
        do {
            put_block(line.block(left), entries + screen_word(left, 0));
        } while (++left < right);
    });
}

void BlockGrid::draw_column(int x, int top, int bottom, platform::VideoWord* screen) const {
    with_known_shift(shift_, [&](int shift) {
        const Line line = column(x, shift, resident_words);
        platform::VideoWord* entries = screen + screen_word(x, 0);
        do {
            put_block(line.block(top), entries + screen_word(0, top));
        } while (++top < bottom);
    });
}

void BlockGrid::draw(const BlockArea& area, platform::VideoWord* screen, TimeBudget& budget) const {
    const int width = area.right - area.left;
    const int height = area.bottom - area.top;
    if (!layer_->alternatives.empty()) {
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) put_block(block(x, y), screen + screen_word(x, y));
        }
        budget.spend(width * height * cycles_per_chosen_block);
    } else if (width >= height) {
        for (int y = area.top; y < area.bottom; ++y) draw_row(y, area.left, area.right, screen);
        budget.spend(height * (cycles_to_start_line + width * cycles_per_plain_block));
    } else {
        for (int x = area.left; x < area.right; ++x) draw_column(x, area.top, area.bottom, screen);
        budget.spend(width * (cycles_to_start_line + height * cycles_per_plain_block));
    }
}

}  // namespace cw::video
