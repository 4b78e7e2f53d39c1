#include "engine/video/map/block_grid.hpp"

namespace cw::video {
namespace {

constexpr int resident_words = format::words_per_block(false);
constexpr int cycles_per_plain_block = 44;
constexpr int cycles_per_other_block = 66;
constexpr int cycles_per_chosen_block = 220;

void put_block(const uint32_t* block, platform::VideoWord* entries) {
    const uint32_t upper = block[0];
    const uint32_t lower = block[1];
    entries[0] = upper;
    entries[lower_entries] = lower;
}

}  // namespace

// A row or a column of blocks.
struct BlockGrid::Line {
    const uint32_t* block(int at) const {
        const auto cell = static_cast<unsigned>(at >> shift);
        const unsigned metatile = cell < cells ? first_cell[cell * cell_step] : 0;
        return first_block + metatile * metatile_words + (at - (cell << shift)) * block_step;
    }

    template <bool MayChoose>
    uint32_t draw(int at, int end, platform::VideoWord* entries, int entry_step) const {
        uint32_t choices = 0;
        do {
            const uint32_t* words = block(at);
            choices *= 2;
            if (MayChoose && words[0] == format::choice_mark) {
                ++choices;
            } else {
                put_block(words, entries + (at & (screen_block_side - 1)) * entry_step);
            }
        } while (++at < end);
        return choices;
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
      shift_(layer.metatile_shift),
      block_words_(static_cast<uint8_t>(format::words_per_block(layer.streamed))),
      plain_(layer.metatile_shift == 0 && layer.alternatives.empty()) {}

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
    const unsigned words = block_words_;
    const uint32_t* found = row(y, shift_, words).block(x);
    while (found[0] == format::choice_mark) {
        const unsigned pair = found[1] >> format::choice_pair_shift;
        found = &layer_->alternatives[(pair * 2 + conditions_->holds(found[1] % format::most_map_conditions)) * words];
    }
    return found;
}

uint32_t BlockGrid::draw_row(int y, int left, int right, platform::VideoWord* screen) const {
    platform::VideoWord* entries = screen + screen_word(0, y);
    if (plain_) return row(y, 0, resident_words).draw<false>(left, right, entries, screen_word(1, 0));
    return row(y, shift_, resident_words).draw<true>(left, right, entries, screen_word(1, 0));
}

uint32_t BlockGrid::draw_column(int x, int top, int bottom, platform::VideoWord* screen) const {
    platform::VideoWord* entries = screen + screen_word(x, 0);
    if (plain_) return column(x, 0, resident_words).draw<false>(top, bottom, entries, screen_word(0, 1));
    return column(x, shift_, resident_words).draw<true>(top, bottom, entries, screen_word(0, 1));
}

bool BlockGrid::draw_choices(uint32_t choices, Point last, Point step, platform::VideoWord* screen,
                             TimeBudget& budget) const {
    for (Point at = last; choices != 0; choices >>= 1, at = at - step) {
        if ((choices & 1) == 0) continue;
        put_block(block(at.x, at.y), screen + screen_word(at.x, at.y));
        budget.spend(cycles_per_chosen_block);
    }
    return !budget.spent();
}

bool BlockGrid::draw(const BlockArea& area, platform::VideoWord* screen, TimeBudget& budget) const {
    if (budget.spent()) return false;
    const auto [left, top, right, bottom] = area;
    if (right - left >= bottom - top) {
        for (int y = top; y < bottom; ++y) {
            const uint32_t choices = draw_row(y, left, right, screen);
            if (choices != 0 && !draw_choices(choices, {right - 1, y}, {1, 0}, screen, budget)) return false;
        }
    } else {
        for (int x = left; x < right; ++x) {
            const uint32_t choices = draw_column(x, top, bottom, screen);
            if (choices != 0 && !draw_choices(choices, {x, bottom - 1}, {0, 1}, screen, budget)) return false;
        }
    }
    budget.spend((right - left) * (bottom - top) * (plain_ ? cycles_per_plain_block : cycles_per_other_block));
    return true;
}

}  // namespace cw::video
