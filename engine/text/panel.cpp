#include "engine/text/panel.hpp"

#include <algorithm>
#include <span>

#include "engine/core/bits.hpp"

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
    changed_rows_ |= 1;
}

void Panel::draw_box(CellRect box, Caller caller) {
    if (box.width < 2 || box.height < 2 || box != on_screen(box)) {
        panic(caller, "a box of {}x{} cells at {}, {}: it must be 2x2 or more, and within the screen's 30x20",
              box.width, box.height, box.x, box.y);
    }
    erase_text(box);
    const uint32_t columns = bits_from(box.x, box.width);
    for (int y = box.y; y < box.bottom(); ++y) {
        Row& row = rows_[y];
        const uint8_t left_tile = y == box.y ? 1 : y < box.bottom() - 1 ? 4 : 7;
        uint8_t* tiles = &row.box_tiles[box.x];
        std::fill_n(tiles, box.width, static_cast<uint8_t>(left_tile + 1));
        tiles[0] = left_tile;
        tiles[box.width - 1] = static_cast<uint8_t>(left_tile + 2);
        row.boxed |= columns;
        row.changed |= columns;
    }
    changed_rows_ |= bits_from(box.y, box.height);
}

Point Panel::print(Point at, const TextLine& line, Caller caller) {
    const format::Font& font = style(caller).font;
    const char* const end = line.text.data() + line.text.size();
    TextColour colour = line.colour;
    Point pen = at;
    for (const char* next = line.text.data(); next != end;) {
        InkBrush brush(new_ink_, font, pen, colour);
        next = brush.paint(next, end, caller);
        note_ink(brush);
        pen.x = brush.x();
        if (next == end) break;
        if (*next++ == '\n') {
            pen = {at.x, pen.y + font.line_height};
        } else if (next != end) {
            colour = line.colour_for_mark(*next++);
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
    InkBrush brush(new_ink_, style(caller).font, at, colour);
    brush.paint(symbol);
    note_ink(brush);
    check_tiles(caller);
}

void Panel::note_ink(const InkBrush& brush) {
    brush.each_touched_row([&](int y, uint32_t cells) {
        Row& row = rows_[y];
        inked_cells_ += count_cells(cells & ~row.inked);
        row.inked |= cells;
        row.newly_inked |= cells;
        changed_rows_ |= 1U << y;
    });
}

void Panel::check_tiles(const Caller& caller) const {
    if (inked_cells_ <= ink_tiles) return;
    panic(caller, "text covers {} cells of 8x8 pixels, and the panel has tiles for {}: erase some, or print less",
          inked_cells_, ink_tiles);
}

void Panel::reserve(CellRect box, int tiles, Caller caller) {
    release(box);
    reservations_.push_back({on_screen(box), tiles}, caller);
}

void Panel::release(CellRect area) {
    for (size_t index = reservations_.size(); index-- > 0;) {
        const CellRect box = reservations_[index].box;
        if (box.x >= area.x && box.y >= area.y && box.right() <= area.right() && box.bottom() <= area.bottom())
            reservations_.erase(reservations_.begin() + index);
    }
}

int Panel::unused_reserve() const {
    int unused = 0;
    for (const auto& [box, tiles] : reservations_) {
        const uint32_t columns = bits_from(box.x, box.width);
        int inked = 0;
        for (const Row& row : std::span(rows_).subspan(box.y, box.height)) inked += count_cells(row.inked & columns);
        unused += std::max(tiles - inked, 0);
    }
    return unused;
}

void Panel::erase_text(CellRect area) {
    area = on_screen(area);
    const uint32_t columns = bits_from(area.x, area.width);
    int erased_cells = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        Row& row = rows_[y];
        const uint32_t erased = row.inked & columns;
        if (erased == 0) continue;
        row.inked ^= erased;
        row.changed |= erased;
        erased_cells += count_cells(erased);
        if (row.newly_inked != 0) take_back_new_ink(y, erased);
    }
    inked_cells_ -= erased_cells;
    if (erased_cells != 0) changed_rows_ |= bits_from(area.y, area.height);
}

void Panel::take_back_new_ink(int y, uint32_t cells) {
    Row& row = rows_[y];
    for (uint32_t rest = row.newly_inked & cells; rest != 0; rest &= rest - 1) {
        std::fill_n(new_ink_.cell(static_cast<int>(lowest_bit(rest)), y), CellRect::side, 0);
    }
    row.newly_inked &= ~cells;
}

void Panel::erase(CellRect area) {
    erase_text(area);
    if (!reservations_.empty()) release(area);
    area = on_screen(area);
    const uint32_t columns = bits_from(area.x, area.width);
    for (Row& row : std::span(rows_).subspan(area.y, area.height)) {
        row.changed |= row.boxed & columns;
        row.boxed &= ~columns;
    }
    if (style_ != nullptr) changed_rows_ |= bits_from(area.y, area.height);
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
