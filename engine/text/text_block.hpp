// The room that lines of text take in a box, worked out before anything is drawn.
#pragma once

#include <algorithm>

#include "engine/format/text_style.hpp"
#include "engine/text/cell_rect.hpp"

namespace cw {

constexpr int rows_for_lines(const format::Font& font, int lines) { return CellRect::to_hold(font.height_of(lines)); }

// The top left corner of lines that stand halfway down an area.
constexpr Point corner_of_lines(const format::Font& font, int lines, CellRect area) {
    return area.corner() + Point{0, (area.height * CellRect::side - font.height_of(lines)) / 2};
}

// How far below the top of a line its cursor stands.
constexpr int cursor_drop(const format::TextStyle& style) {
    const int height = style.symbols.cursor.height;
    return std::clamp(style.font.middle - height / 2, 0, std::max(0, style.font.ink_height - height));
}

// The most ink tiles that lines can take, if they start at a cell's left edge. `width_of(line)` is in pixels.
template <class WidthOf>
int tiles_for_lines(const format::Font& font, int top, int lines, WidthOf width_of) {
    int tiles = 0;
    for (int row = top & ~7; row < top + font.height_of(lines); row += CellRect::side) {
        int width = 0;
        for (int line = 0, y = top; line < lines && y < row + CellRect::side; ++line, y += font.line_height) {
            if (y + font.ink_height > row) width = std::max<int>(width, width_of(line));
        }
        tiles += CellRect::to_hold(width);
    }
    return tiles;
}

}  // namespace cw
