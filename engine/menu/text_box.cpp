#include "engine/menu/text_box.hpp"

#include <algorithm>
#include <array>

#include "engine/text/text_block.hpp"

namespace cw {
namespace {

bool paragraph_fits(LineBreaker rest, int lines) {
    for (; !rest.done() && rest.next().width > 0; --lines) {
        if (lines == 0) return false;
    }
    return true;
}

}  // namespace

void TextBox::open(Panel& panel, const Contents& contents, Caller caller) { show(plan(panel, contents, caller).box); }

TextBox::Plan TextBox::plan(Panel& panel, const Contents& contents, Caller caller) {
    close();
    panel_ = &panel;
    times_cleared_ = panel.times_cleared();
    contents_ = contents;
    const format::Font& font = panel.style(caller).font;
    const CellRect room = contents.place.area.inside();
    const int tiles = std::min(contents.most_tiles, panel.free_tiles()) - 1;  // one is for the arrow
    const int line_rows = rows_for_lines(font, 1);
    const int most_columns = std::min(room.width, tiles / line_rows);
    if (line_rows > room.height ||
        most_columns * CellRect::side < std::min<int>(font.line_height, format::largest_glyph)) {
        panic(caller, "there is no room for a line of text in {}x{} cells with {} tiles: close another box first",
              room.width, room.height, tiles);
    }

    width_ = most_columns * CellRect::side;
    start_again();
    std::array<int, screen_cells.height> widths{};
    int lines = 0;
    while (!rest_.done() && lines < std::ssize(widths) && rows_for_lines(font, lines + 1) <= room.height) {
        widths[lines++] = rest_.next(caller).width;
    }
    page_lines_ = std::max(lines, 1);
    int columns = CellRect::to_hold(std::max(std::ranges::max(widths), 1));
    const auto place_box = [&] { box_ = contents.place.box_of(columns + 2, rows_for_lines(font, page_lines_) + 2); };
    place_box();

    // Lines that do not start at a cell's edge may touch one more.
    const int slack = contents.align == Align::centre ? CellRect::side : 0;
    const int top = corner_of_lines(font, page_lines_, box_.inside()).y;
    const int needed = tiles_for_lines(font, top, lines, [&](int line) { return widths[line] + slack; });
    has_pages_ = !rest_.done() || needed > tiles;
    if (!has_pages_) return {box_, needed + int{contents.waits_on_last_page}};

    columns = most_columns;
    while (page_lines_ > 1 && rows_for_lines(font, page_lines_) * columns > tiles) --page_lines_;
    place_box();
    page_tiles_ = rows_for_lines(font, page_lines_) * columns + 1;
    return {box_, page_tiles_};
}

void TextBox::show(CellRect box) {
    box_ = box;
    if (has_pages_) panel_->reserve(box_, page_tiles_);
    start_again();
    turn_page();
}

void TextBox::close() {
    if (is_open()) panel_->erase(box_);
    panel_ = nullptr;
}

void TextBox::start_again() { rest_ = LineBreaker(panel_->style().font, contents_.text, width_, contents_.colour); }

void TextBox::turn_page() {
    if (rest_.done()) start_again();
    const format::TextStyle& style = panel_->style();
    // Pages keep to whole cells, which is what open() has counted.
    CellRect inside = box_.inside();
    if (has_pages_) inside = {inside.x, inside.y, width_ / CellRect::side, rows_for_lines(style.font, page_lines_)};
    panel_->draw_box(box_);
    Point corner = corner_of_lines(style.font, page_lines_, inside);
    for (int count = 0; count < page_lines_ && !rest_.done(); ++count, corner.y += style.font.line_height) {
        const TextLine line = rest_.next();
        if (has_pages_ && count > 0 && line.width == 0 && !paragraph_fits(rest_, page_lines_ - count - 1)) break;
        const int spare = inside.width * CellRect::side - line.width;
        const int indent = contents_.align == Align::left ? 0 : contents_.align == Align::centre ? spare / 2 : spare;
        panel_->print(corner + Point{indent, 0}, line);
    }
    rest_.skip_blank_lines();
    if (!rest_.done() || contents_.waits_on_last_page) {
        panel_->print_symbol(CellRect{box_.right() - 2, box_.bottom() - 1}.corner(), style.symbols.down,
                             TextColour::yellow);
    }
    ticks_shown_ = 0;
}

void TextBox::update() {
    constexpr int ticks_a_line = 90;
    if (is_open() && has_pages_ && ++ticks_shown_ > 30 + ticks_a_line * page_lines_) turn_page();
}

}  // namespace cw
