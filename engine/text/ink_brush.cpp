#include "engine/text/ink_brush.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/glyphs.hpp"

namespace cw {
namespace {

constexpr uint32_t low_bit_of_pixels = 0x1111'1111;

void add_rows(uint32_t* to, const uint32_t* rows, int count, int shift) {
    do {
        *to++ |= *rows++ << shift;
    } while (--count != 0);
}

// Glyphs never overlap, so nothing is in `overflow` yet.
void add_split_rows(uint32_t* to, uint32_t* overflow, const uint32_t* rows, int count, int shift) {
    do {
        const uint32_t row = *rows++;
        *to++ |= row << shift;
        *overflow++ = row >> (32 - shift);
    } while (--count != 0);
}

void move_cell(uint32_t* to, uint32_t* from) {
    std::copy_n(from, CellRect::side, to);
    std::fill_n(from, CellRect::side, 0);
}

}  // namespace

InkBrush::InkBrush(Panel& panel, Point at, int height, TextColour colour)
    : panel_(panel),
      x_(at.x),
      first_cell_(at.y >> 3),
      first_row_(at.y & 7),
      colour_step_(panel.style().font.has_own_colours ? 0 : static_cast<uint32_t>(colour) - 1) {
    const int rows = CellRect::to_hold(first_row_ + height) * CellRect::side;
    for (Strip& strip : strips_) std::fill_n(strip.begin(), rows, 0);
}

const char* InkBrush::paint(const char* text, const char* end, const format::Glyph* symbol, const Caller& caller) {
    const format::Font& font = panel_.style_->font;
    uint32_t* strip = strips_[0].data();
    uint32_t* next_strip = strips_[1].data();
    uint32_t cells = 0;
    int offset = x_ & 7;  // of the pen in the strip, in pixels
    int column = x_ >> 3;

    for (const format::Glyph* glyph = symbol;; glyph = nullptr) {
        if (glyph == nullptr) {
            if (text == end) break;
            glyph = ascii_glyph(font, *text);
            if (glyph != nullptr) {
                ++text;
            } else {
                if (*text == '\n' || *text == static_cast<char>(format::TextMark::colour)) break;
                const GlyphInText other = other_glyph(font, text, end, caller);
                glyph = other.glyph;
                text = other.after;
            }
        }
        const uint32_t* rows = glyph->rows.get();
        const int height = glyph->height;
        const int top = first_row_ + glyph->top;
        const uint32_t touched = (1U << CellRect::to_hold(top + height)) - (1U << (top >> 3));
        int ink_end = offset + glyph->width;
        int start = offset;
        for (offset += glyph->advance;; offset -= CellRect::side, ink_end -= CellRect::side) {
            uint32_t next_cells = 0;
            if (ink_end > start) {
                cells |= touched;
                if (ink_end > CellRect::side && start != 0) {
                    add_split_rows(strip + top, next_strip + top, rows, height, start * 4);
                    next_cells = touched;
                } else {
                    add_rows(strip + top, rows, height, start * 4);
                }
                rows += height;
            }
            if (offset < CellRect::side) break;
            put_down(strip, cells, column++);
            std::swap(strip, next_strip);
            cells = next_cells;
        }
    }
    put_down(strip, cells, column);
    x_ = column * CellRect::side + offset;
    return text;
}

void InkBrush::put_down(uint32_t* strip, uint32_t cells, int x) {
    for (int y = first_cell_; cells != 0; cells >>= 1, strip += CellRect::side, ++y) {
        if ((cells & 1) == 0) continue;
        if (static_cast<unsigned>(x) >= screen_cells.width || static_cast<unsigned>(y) >= screen_cells.height) {
            std::fill_n(strip, CellRect::side, 0);
            continue;
        }
        Panel::Column& column = panel_.columns_[x];
        uint32_t* ink = &panel_.ink_[x][y * CellRect::side];
        const uint32_t bit = 1U << y;
        const bool is_new = (column.inked & bit) == 0;
        column.inked |= bit;
        column.changed |= bit;
        panel_.changed_columns_ |= 1U << x;
        panel_.inked_cells_ += is_new ? 1 : 0;
        if (is_new && colour_step_ == 0) {
            move_cell(ink, strip);
            continue;
        }
        for (int row = 0; row < CellRect::side; ++row) {
            const uint32_t pixels = std::exchange(strip[row], 0);
            ink[row] = (is_new ? 0 : ink[row]) | (pixels + (pixels & low_bit_of_pixels) * colour_step_);
        }
    }
}

}  // namespace cw
