// The room that lines of text take in a box, worked out before anything is drawn.
#pragma once

#include <algorithm>

#include "engine/format/text_style.hpp"
#include "engine/text/cells.hpp"

namespace cw {

constexpr int rows_for_lines(const format::Font& font, int lines) { return Cells::to_hold(font.height_of(lines)); }

// The top left corner of lines that stand halfway down an area.
constexpr Point corner_of_lines(const format::Font& font, int lines, Cells area) {
    return area.corner() + Point{0, (area.height * Cells::side - font.height_of(lines)) / 2};
}

// The most ink tiles that lines can take, if they start at a cell's left edge. `width_of(line)` is in pixels.
template <class WidthOf>
int tiles_for_lines(const format::Font& font, int top, int lines, WidthOf width_of) {
    int tiles = 0;
    for (int row = top & ~7; row < top + font.height_of(lines); row += Cells::side) {
        int width = 0;
        for (int line = 0, y = top; line < lines && y < row + Cells::side; ++line, y += font.line_height) {
            if (y + font.ink_height > row) width = std::max<int>(width, width_of(line));
        }
        tiles += Cells::to_hold(width);
    }
    return tiles;
}

}  // namespace cw
