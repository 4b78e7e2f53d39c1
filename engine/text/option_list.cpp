#include "engine/text/option_list.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/line_breaker.hpp"
#include "engine/text/text_block.hpp"

namespace cw {
namespace {

constexpr int cursor_tiles = 2;
constexpr int arrow_tiles = 2;
constexpr int largest_area = Panel::ink_tiles * CellRect::side * CellRect::side;
// In pixels.
constexpr int value_gap = 8;
constexpr int hanging_indent = 8;
constexpr int least_width_to_indent = 64;

// An option's text and value, side by side. Where both are long, each wraps in its half. The text's further lines are
// indented, or they would look like other options.
class OptionLines {
public:
    struct Line {
        TextLine text;
        TextLine value;
        int indent = 0;
    };

    OptionLines(const format::Font& font, const MenuOption& option, int width) {
        if (!option.value.empty()) {
            const int room = width - value_gap;
            const auto width_of = [&](std::string_view text) {
                LineBreaker lines(font, text, room);
                const int first = lines.next().width;
                return lines.done() ? first : room;
            };
            value_width_ = width_of(option.value);
            if (value_width_ > room / 2) {
                value_width_ = std::min(value_width_, std::max(room / 2, room - width_of(option.text)));
            }
            value_ =
                LineBreaker(font, option.value, value_width_, option.enabled ? TextColour::blue : TextColour::grey);
            value_width_ += value_gap;
        }
        text_ = LineBreaker(font, option.text, width - value_width_,
                            option.enabled ? TextColour::normal : TextColour::grey);
        may_indent_ = width - value_width_ >= least_width_to_indent;
    }

    [[nodiscard]] int value_width() const { return value_width_; }  // with the gap
    [[nodiscard]] bool done() const { return text_.done() && value_.done(); }
    Line next() {
        const Line line{text_.done() ? TextLine{} : text_.next(), value_.done() ? TextLine{} : value_.next(), indent_};
        if (std::exchange(may_indent_, false)) text_.narrow_by(indent_ = hanging_indent);
        return line;
    }

private:
    LineBreaker text_;
    LineBreaker value_;
    int value_width_ = 0;
    int indent_ = 0;
    bool may_indent_ = false;
};

}  // namespace

OptionList::Extent OptionList::measure(const format::Font& font, std::span<const MenuOption> options,
                                       int most_columns) {
    Extent extent;
    int widest = 1;
    int area = 0;
    for (const MenuOption& option : options) {
        OptionLines lines(font, option, (most_columns - 1) * CellRect::side);
        do {
            // The rest is not measured, so that a list of any length opens within a frame.
            if (extent.lines == std::ssize(extent.line_widths) || area > largest_area)
                return {most_columns, extent.lines};
            const OptionLines::Line line = lines.next();
            extent.value_widths[extent.lines] = static_cast<uint8_t>(line.value.width);
            const int width = line.text.width > 0 ? line.indent + line.text.width : 0;
            extent.line_widths[extent.lines++] = static_cast<uint8_t>(width);
            widest = std::max(widest, width + lines.value_width());
            area += (line.text.width + line.value.width) * font.line_height;
        } while (!lines.done());
    }
    extent.columns = 1 + CellRect::to_hold(widest);
    extent.is_whole = true;
    // In a narrower box, an option that has wrapped might share out its width otherwise.
    const bool has_values = std::ranges::any_of(extent.value_widths, [](int width) { return width > 0; });
    if (has_values && extent.lines > std::ssize(options)) extent.columns = most_columns;
    return extent;
}

int OptionList::tiles_needed(const format::Font& font, const Extent& extent, int lines) {
    const int rows = rows_for_lines(font, lines);
    if (lines < extent.lines || !extent.is_whole) return (extent.columns - 1) * rows + cursor_tiles + arrow_tiles;
    const int top = corner_of_lines(font, lines, {0, 0, 0, rows}).y;
    return tiles_for_lines(font, top, lines, [&](int line) { return extent.line_widths[line]; }) +
           tiles_for_lines(font, top, lines, [&](int line) { return extent.value_widths[line]; }) + cursor_tiles;
}

void OptionList::open(const Panel& panel, CellRect box, int lines, std::span<const MenuOption> options,
                      std::optional<int> cursor, Caller caller) {
    font_ = &panel.style(caller).font;
    if (options.empty()) panic(caller, "a list needs an option");
    if (lines < 1 || lines > std::ssize(option_on_line_) || rows_for_lines(*font_, lines) > box.inside().height) {
        panic(caller, "{} lines of options do not fit a box of {} cells' height", lines, box.height);
    }
    options_ = options;
    box_ = box;
    visible_lines_ = lines;
    top_ = {};
    const auto first = static_cast<int>(std::ranges::find_if(options, &MenuOption::enabled) - options.begin());
    move_to(std::clamp(cursor.value_or(first < count() ? first : 0), 0, count() - 1));
    is_drawn_ = false;
}

bool OptionList::update(Panel& panel, const Buttons& buttons) {
    if (is_drawn_ && buttons.pressed_bits() == 0) return false;

    const bool wraps = panel.style().dialogue.cursor_wraps;
    const auto before = std::pair(cursor_, top_);
    // Before the first drawing, since going round to the end would print the whole list again.
    if (buttons.pressed(Button::up)) move_up(wraps);
    const bool has_moved_up = std::pair(cursor_, top_) != before;
    auto [old_cursor, old_top] = before;
    if (!std::exchange(is_drawn_, true)) {
        panel.draw_box(box_);
        draw_options(panel);
        draw_cursor(panel);
        old_cursor = cursor_;
        old_top = top_;
    }
    if (buttons.pressed(Button::down) && !has_moved_up) move_down(wraps);
    if (top_ != old_top) draw_options(panel);
    if (top_ != old_top || cursor_ != old_cursor) draw_cursor(panel);
    return buttons.pressed(Button::a) && options_[cursor_].enabled;
}

Point OptionList::line_corner(int line) const {
    return corner_of_lines(*font_, visible_lines_, box_.inside()) + Point{CellRect::side, line * font_->line_height};
}

int OptionList::lines_of(int option) const {
    int count = 0;
    for (OptionLines lines(*font_, options_[option], text_width()); !lines.done(); lines.next()) ++count;
    return std::max(1, count);
}

OptionList::Row OptionList::top_that_ends_with(int option) const {
    for (int room = visible_lines_; option >= 0; --option) {
        room -= lines_of(option);
        if (room <= 0) return {option, -room};
    }
    return {};
}

// An option that is taller than the box scrolls line by line before the cursor leaves it.
void OptionList::move_up(bool wraps) {
    if (top_.option == cursor_ && top_.line > 0) {
        --top_.line;
    } else if (cursor_ > 0 || wraps) {
        move_to((cursor_ > 0 ? cursor_ : count()) - 1);
    }
}

void OptionList::move_down(bool wraps) {
    if (last_whole_option_ < cursor_) {
        ++top_.line;
    } else if (cursor_ + 1 < count() || wraps) {
        move_to(cursor_ + 1 < count() ? cursor_ + 1 : 0);
    }
}

void OptionList::move_to(int option) {
    cursor_ = option;
    const Row start{option, 0};
    top_ = start <= top_ ? start : std::clamp(top_that_ends_with(option), top_, start);
}

void OptionList::draw_options(Panel& panel) {
    panel.erase_text(box_);
    int line = -top_.line;
    last_whole_option_ = top_.option - 1;
    for (int option = top_.option; option < count() && line < visible_lines_; ++option) {
        OptionLines lines(*font_, options_[option], text_width());
        do {
            const auto [text, value, indent] = lines.next();
            if (line >= 0) {
                panel.print(line_corner(line) + Point{indent, 0}, text);
                if (value.width > 0) panel.print(line_corner(line) + Point{text_width() - value.width, 0}, value);
                option_on_line_[line] = option;
            }
        } while (++line < visible_lines_ && !lines.done());
        if (lines.done()) last_whole_option_ = option;
    }

    const format::TextSymbols& symbols = panel.style().symbols;
    const int x = (box_.right() - 2) * CellRect::side;
    if (top_ != Row{}) panel.print_symbol({x, box_.corner().y}, symbols.up, TextColour::yellow);
    if (last_whole_option_ + 1 < count()) {
        panel.print_symbol({x, box_.bottom() * CellRect::side - symbols.down.height}, symbols.down, TextColour::yellow);
    }
}

void OptionList::erase_cursor(Panel& panel) const {
    const CellRect inside = box_.inside();
    panel.erase_text({inside.x, inside.y, 1, inside.height});
}

void OptionList::draw_cursor(Panel& panel, TextColour colour) const {
    erase_cursor(panel);
    const format::TextStyle& style = panel.style();
    const auto line = static_cast<int>(std::ranges::find(option_on_line_, cursor_) - option_on_line_.begin());
    panel.print_symbol(line_corner(line) + Point{-CellRect::side, cursor_drop(style)}, style.symbols.cursor, colour);
}

}  // namespace cw
