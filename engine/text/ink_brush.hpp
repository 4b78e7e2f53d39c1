#pragma once

#include <array>
#include <cstdint>
#include <tuple>

#include "engine/core/panic.hpp"
#include "engine/format/marked_text.hpp"
#include "engine/format/text_style.hpp"
#include "engine/platform/placement.hpp"
#include "engine/text/cell_rect.hpp"
#include "engine/video/layout.hpp"

namespace cw {

// The screen at 4 bits a pixel, in columns one cell wide. Margins take what hangs over its edges, and are never read.
class InkPicture {
public:
    static constexpr int margin_rows = format::largest_glyph;  // between one column and the next
    static constexpr int column_words = screen_cells.height * CellRect::side + margin_rows;

    // x is in cells from -1 to 30, and y in pixels.
    uint32_t* row(int x, int y) { return words_.data() + margin_rows + (x + 1) * column_words + y; }
    uint32_t* cell(int x, int y) { return row(x, y * CellRect::side); }

private:
    std::array<uint32_t, margin_rows + (screen_cells.width + 2) * column_words> words_{};
};

// Paints glyphs of one colour along one line, and remembers the cells that they touch.
class InkBrush {
public:
    InkBrush(InkPicture& picture, const format::Font& font, Point at, format::TextColour colour)
        : font_(font),
          line_(at.y > -format::largest_glyph && at.y < screen_size.height ? picture.row(0, at.y) : nullptr),
          x_(at.x),
          y_(at.y),
          colour_step_(font.has_own_colours ? 0 : static_cast<uint32_t>(colour) - 1) {
        // Written out, since a call to memset would take as long as a letter.
        std::apply([](auto&... masks) { ((masks = 0), ...); }, touched_);
    }

    // Stops at the end, at '\n' or at a colour mark, and gives that place.
    const char* paint(const char* text, const char* end, const Caller& caller) {
        if (can_paint_narrow()) text = paint_narrow(font_.ascii.data(), text, end);
        return text == end || *text == '\n' ? text : paint_mixed(text, end, caller);
    }
    void paint(const format::Glyph& glyph);

    [[nodiscard]] int x() const { return x_; }

    // Calls visit(y, mask of columns) for the rows of cells on the screen.
    template <class Visit>
    void each_touched_row(Visit visit) const {
        int y = y_ >> 3;
        for (const uint32_t touched : touched_) {
            const uint32_t cells = touched << 1 >> 2;
            if (cells != 0 && y >= 0 && y < screen_cells.height) visit(y, cells);
            ++y;
        }
    }

private:
    // Whether a strip that starts here can be seen.
    [[nodiscard]] bool is_on_screen(int x) const {
        return line_ != nullptr && x >= -CellRect::side && x < screen_size.width;
    }
    [[nodiscard]] bool can_paint_narrow() const { return colour_step_ == 0 && is_on_screen(x_); }
    const char* paint_mixed(const char* text, const char* end, const Caller& caller);
    const char* paint_coloured(const char* text, const char* end);
    void paint_strips(const format::Glyph& glyph);
    // The common case: ASCII glyphs that are at most a cell wide, as they are. Stops at any other, and gives that
    // place.
    CW_IWRAM_CODE const char* paint_narrow(const format::Glyph* ascii, const char* text, const char* end);

    const format::Font& font_;
    uint32_t* line_;  // its top row in column 0, or null if it is off the screen
    int x_;
    int y_;
    uint32_t colour_step_;
    // For each row of cells that a line can reach, a bit for each column from -1.
    std::array<uint32_t, format::largest_glyph / CellRect::side + 1> touched_;
};

}  // namespace cw
