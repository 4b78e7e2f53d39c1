#include "engine/text/panel.hpp"

#include <algorithm>
#include <bit>

#include "engine/text/ink_brush.hpp"

namespace cw {
namespace {

CellRect on_screen(CellRect area) {
    const int left = std::clamp(area.x, 0, screen_cells.width);
    const int top = std::clamp(area.y, 0, screen_cells.height);
    return {left, top, std::clamp(area.right(), left, screen_cells.width) - left,
            std::clamp(area.bottom(), top, screen_cells.height) - top};
}

constexpr uint32_t bits_from(int first, int count) { return ((1U << count) - 1) << first; }

}  // namespace

void Panel::set_style(const format::TextStyle& style) {
    clear();
    style_ = &style;
    video_is_ready_ = false;
    changed_columns_ |= 1;
}

void Panel::draw_box(CellRect box, Caller caller) {
    if (box.width < 2 || box.height < 2 || box != on_screen(box)) {
        panic(caller, "a box of {}x{} cells at {}, {}: it must be 2x2 or more, and within the screen's 30x20",
              box.width, box.height, box.x, box.y);
    }
    erase_text(box);
    const uint32_t rows = bits_from(box.y, box.height);
    for (int x = box.x; x < box.right(); ++x) {
        Column& column = columns_[x];
        const uint8_t top_tile = x == box.x ? 1 : x < box.right() - 1 ? 2 : 3;
        uint8_t* tile = &column.box_tiles[box.y];
        *tile = top_tile;
        tile = std::fill_n(tile + 1, box.height - 2, static_cast<uint8_t>(top_tile + 3));
        *tile = static_cast<uint8_t>(top_tile + 6);
        column.boxed |= rows;
        column.changed |= rows;
    }
    changed_columns_ |= bits_from(box.x, box.width);
}

Point Panel::print(Point at, TextLine line, Caller caller) {
    const format::Font& font = style(caller).font;
    Point pen = at;
    while (!line.text.empty()) {
        InkBrush brush(*this, pen, font.ink_height, line.colour);
        const char* end = line.text.data() + line.text.size();
        line.text = {brush.paint(line.text.data(), end, nullptr, caller), end};
        pen.x = brush.x();
        if (line.text.empty()) break;
        const format::TextPiece piece = format::take_piece(line.text);
        if (piece.code == '\n') {
            pen = {at.x, pen.y + font.line_height};
        } else {
            line.follow_colour_mark(piece.value);
        }
    }
    check_tiles(caller);
    return pen;
}

int Panel::print_wrapped(Point at, int width, std::string_view text, TextColour colour, Caller caller) {
    const format::Font& font = style(caller).font;
    int count = 0;
    for (LineBreaker lines(font, text, width, colour); !lines.done(); ++count) {
        print({at.x, at.y + count * font.line_height}, lines.next(caller), caller);
    }
    return count;
}

void Panel::print_symbol(Point at, const format::Glyph& symbol, TextColour colour, Caller caller) {
    InkBrush(*this, at, symbol.height, colour).paint(nullptr, nullptr, &symbol, caller);
    check_tiles(caller);
}

void Panel::check_tiles(Caller caller) const {
    if (inked_cells_ <= ink_tiles) return;
    panic(caller, "text covers {} cells of 8x8 pixels, and the panel has tiles for {}: erase some, or print less",
          inked_cells_, ink_tiles);
}

void Panel::erase_text(CellRect area) {
    area = on_screen(area);
    const uint32_t rows = bits_from(area.y, area.height);
    int erased_cells = 0;
    for (Column& column : std::span(columns_).subspan(area.x, area.width)) {
        const uint32_t erased = column.inked & rows;
        if (erased == 0) continue;
        column.inked ^= erased;
        column.changed |= erased;
        erased_cells += std::popcount(erased);
    }
    inked_cells_ -= erased_cells;
    if (erased_cells != 0) changed_columns_ |= bits_from(area.x, area.width);
}

void Panel::erase(CellRect area) {
    erase_text(area);
    area = on_screen(area);
    const uint32_t rows = bits_from(area.y, area.height);
    for (Column& column : std::span(columns_).subspan(area.x, area.width)) {
        column.changed |= column.boxed & rows;
        column.boxed &= ~rows;
    }
    if (style_ != nullptr) changed_columns_ |= bits_from(area.x, area.width);
}

void Panel::clear() {
    erase(screen_cells);
    ++times_cleared_;
}

void Panel::take() {
    clear();
    is_taken_ = true;
}

void Panel::give_back() {
    clear();
    is_taken_ = false;
}

}  // namespace cw
