#include "engine/menu/menu.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/text_block.hpp"

namespace cw {
namespace {

constexpr int cursor_and_arrow_tiles = 4;
constexpr int least_list_lines = 2;   // under a title, if there is room
constexpr int tiles_on_opening = 48;  // what is printed along with the measuring
constexpr int repeat_delay = 20;      // ticks
constexpr int repeat_interval = 5;

struct ListFit {
    int columns = 0;  // inside the frame, as are the rows
    int rows = 0;
    int lines = 0;
    int tiles = 0;
};

class ListFitter {
public:
    ListFitter(const format::Font& font, std::span<const MenuOption> rows) : font_(font), rows_(rows) {}

    // As many lines as the room and the tiles allow, up to `most_lines`. With few tiles the list is made narrower.
    ListFit fit(CellRect area, int least_columns, int tiles, int most_lines) {
        const CellRect room = area.inside();
        const int columns = std::min(room.width, 1 + (tiles - cursor_and_arrow_tiles) / rows_for_lines(font_, 1));
        if (columns < 3) return {};
        if (std::exchange(measured_for_, columns) != columns) measured_ = OptionList::measure(font_, rows_, columns);
        OptionList::Extent extent = measured_;
        extent.columns = std::clamp(least_columns, extent.columns, columns);
        for (int lines = std::min(extent.lines, most_lines); lines > 0; --lines) {
            const ListFit fit{extent.columns, rows_for_lines(font_, lines), lines,
                              OptionList::tiles_needed(font_, extent, lines)};
            if (fit.rows <= room.height && fit.tiles <= tiles) return fit;
        }
        return {};
    }

private:
    const format::Font& font_;
    std::span<const MenuOption> rows_;
    int measured_for_ = 0;  // columns
    OptionList::Extent measured_;
};

}  // namespace

void Menu::open(Panel& panel, const Contents& contents, Caller caller) {
    close();
    panel_ = &panel;
    times_cleared_ = panel.times_cleared();
    contents_ = contents;
    ticks_held_ = 0;
    look_ = Cursor::active;
    const format::Font& font = panel.style(caller).font;
    const bool has_list = !contents.rows.empty();
    const bool has_title = !contents.title.empty() || !has_list;
    CellRect area = contents.place.area;
    int tiles = std::min(contents.most_tiles, panel.free_tiles());

    ListFitter fitter(font, contents.rows);
    TextBox::Plan title;
    if (has_title) {
        // The title may have all but what the list needs in order to be of use.
        const CellRect lower_half{area.x, area.y, area.width, area.height - area.height / 2};
        ListFit least = has_list ? fitter.fit(lower_half, 0, tiles / 2, least_list_lines) : ListFit{};
        if (has_list && least.lines == 0) least = {.rows = rows_for_lines(font, 1), .tiles = tiles / 2};
        const CellRect title_area{area.x, area.y, area.width, area.height - (has_list ? least.rows + 2 : 0)};
        title = title_.plan(panel,
                            {.text = contents.title,
                             .place = {title_area, Side::start, has_list ? Side::start : contents.place.down},
                             .align = contents.title_align,
                             .colour = contents.title_colour,
                             .most_tiles = tiles - least.tiles},
                            caller);
        area.height -= title.box.height;
        tiles -= title.tiles;
    }

    ListFit list;
    if (has_list) {
        const int least_columns = (contents.place.across == Side::fill ? area.width : title.box.width) - 2;
        list = fitter.fit(area, least_columns, tiles, screen_cells.height);
        if (list.lines == 0) {
            panic(caller, "there is no room for a list in {}x{} cells with {} tiles: close another box first",
                  area.width, area.height, tiles);
        }
    }
    const int list_height = has_list ? list.rows + 2 : 0;
    box_ = contents.place.box_of(std::max(title.box.width, list.columns + 2), title.box.height + list_height);
    list_box_ = {box_.x, box_.y + title.box.height, list.columns + 2, list_height};
    list_lines_ = list.lines;
    if (has_list) panel.reserve(list_box_, list.tiles, caller);
    if (has_title) title_.show({box_.x, box_.y, box_.width, title.box.height});
    open_list_after_title(!contents.may_take_two_ticks || title.tiles + list.tiles <= tiles_on_opening);
}

void Menu::open_list_after_title(bool draws_now) {
    shows_list_ = !contents_.rows.empty() && (!title_.is_open() || title_.is_last_page());
    if (!shows_list_) return;
    list_.open(*panel_, list_box_, list_lines_, contents_.rows, contents_.cursor);
    is_list_due_ = true;
    draws_now ? print_list() : panel_->postpone_commit();
}

void Menu::print_list() {
    if (!is_list_due()) return;
    is_list_due_ = false;
    list_.update(*panel_, Buttons{});
    if (look_ != Cursor::active) show_cursor(look_);
}

void Menu::redraw(Caller caller) {
    if (!is_open()) panic(caller, "the menu is not open");
    Contents same = contents_;
    same.cursor = cursor();
    open(*panel_, same, caller);
}

MenuEvent Menu::update(const Buttons& buttons, int ticks) {
    if (!is_open()) return MenuEvent::none;
    print_list();
    if (buttons.pressed(Button::b)) return MenuEvent::cancelled;
    if (!shows_list_) {
        if (!buttons.pressed(Button::a)) return MenuEvent::none;
        if (title_.is_last_page()) return MenuEvent::picked;
        title_.turn_page();
        open_list_after_title(!contents_.may_take_two_ticks);
        return MenuEvent::none;
    }
    const int before = list_.cursor();
    const Buttons repeated = with_repeat(buttons, ticks);
    if (list_.update(*panel_, repeated)) return MenuEvent::picked;
    if (list_.cursor() != before) return MenuEvent::moved;
    if (repeated.pressed(Button::a)) return MenuEvent::refused;
    if (repeated.pressed(Button::left)) return MenuEvent::left;
    return repeated.pressed(Button::right) ? MenuEvent::right : MenuEvent::none;
}

// A direction that is held counts again and again, but does not go round the ends of the list.
Buttons Menu::with_repeat(const Buttons& buttons, int ticks) {
    uint16_t repeating = bit_of(Button::left) | bit_of(Button::right);
    if (cursor() > 0) repeating |= bit_of(Button::up);
    if (cursor() + 1 < std::ssize(contents_.rows)) repeating |= bit_of(Button::down);
    repeating &= buttons.held_bits();
    ticks_held_ = repeating == 0 || buttons.pressed_bits() != 0 ? 0 : ticks_held_ + ticks;
    if (ticks_held_ < repeat_delay) return buttons;
    ticks_held_ -= repeat_interval;
    Buttons again;
    again.update(repeating);
    return again;
}

void Menu::close() {
    title_.close();
    if (shows_list()) {
        panel_->erase(list_box_);
    } else if (is_open()) {
        panel_->release(list_box_);
    }
    shows_list_ = false;
    panel_ = nullptr;
}

void Menu::show_cursor(Cursor look) {
    look_ = look;
    if (!shows_list() || is_list_due_) return;
    if (look == Cursor::hidden) return list_.erase_cursor(*panel_);
    list_.draw_cursor(*panel_, look == Cursor::active ? TextColour::yellow : TextColour::grey);
}

}  // namespace cw
