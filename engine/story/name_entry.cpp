#include "engine/story/name_entry.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/text/glyphs.hpp"
#include "engine/text/text_block.hpp"

namespace cw::story {
namespace {

constexpr int key_cursor_room = 4;  // pixels
constexpr int latin_columns = 13;   // half of the alphabet
constexpr int kana_columns = 10;
constexpr int entry_symbol_tiles = 6;   // the cursor and two arrows
constexpr int least_letters_shown = 3;  // of the name, where the font is too large for more
constexpr int full_width = screen_cells.inside().width * CellRect::side;

}  // namespace

void NameEntry::open(Panel& panel, const Words& words, std::string_view current, int longest, Caller caller) {
    if (longest < 1 || longest > most_characters) {
        panic(caller, "a name can have 1 to {} characters, not {}", most_characters, longest);
    }
    panel_ = &panel;
    words_ = words;
    longest_ = longest;
    just_opened_ = true;
    name_size_ = 0;
    name_length_ = row_ = column_ = top_row_ = 0;
    while (!current.empty()) {
        const char* start = current.data();
        if (format::take_piece(current).code >= ' ') add({start, current.begin()});
    }

    read_keys(caller);
    panel.take();
    const int most_of_a_row = columns_ - columns_ / 3;
    if (lay_out(longest, most_of_a_row, caller)) return show_keys();
    words_.prompt = {};
    const int least_letters = std::min(longest, least_letters_shown);
    if (!lay_out(longest, most_of_a_row, caller) &&
        !lay_out(std::max(longest / 2, least_letters), most_of_a_row, caller) && !lay_out(least_letters, 2, caller))
        panic(caller, "the buttons leave no room for the alphabet: shorten them");
    if (words.prompt.empty()) return show_keys();
    prompt_.open(panel, {.text = words.prompt, .align = Align::centre, .waits_on_last_page = true}, caller);
}

void NameEntry::show_keys() {
    prompt_.close();
    const CellRect head{0, 0, screen_cells.width, keys_box_.y};
    panel_->draw_box(head);
    panel_->print_wrapped(head.inside().corner(), full_width, words_.prompt);
    panel_->draw_box(keys_box_);
    draw_name();
    draw_buttons();
    show_other_keys();
}

void NameEntry::update(const Buttons& buttons) {
    if (!is_open() || std::exchange(just_opened_, false)) return;
    if (prompt_.is_open()) {
        if (buttons.pressed(Button::a)) prompt_.is_last_page() ? show_keys() : prompt_.turn_page();
    } else if (buttons.pressed_bits() != 0) {
        follow(buttons);
    } else if (rows_drawn_ < visible_rows_) {
        draw_next_row();
    }
}

void NameEntry::follow(const Buttons& buttons) {
    move({int{buttons.pressed(Button::right)} - int{buttons.pressed(Button::left)},
          int{buttons.pressed(Button::down)} - int{buttons.pressed(Button::up)}});
    const bool presses_key = buttons.pressed(Button::a);
    if (presses_key && is_on_done()) {
        finish();
    } else if (buttons.pressed(Button::b) || (presses_key && is_on_buttons())) {
        erase_last();
        draw_name();
    } else if (presses_key) {
        add(letter_of(row_, column_));
        draw_name();
    } else if (buttons.pressed(Button::start)) {
        go_to(rows_, columns_ - 1);
    }
}

int NameEntry::keys_in_row(int row) const { return std::min(columns_, key_count_ - row * columns_); }

std::string_view NameEntry::letter_of(int row, int column) const {
    const Key key = keys_[row * columns_ + column];
    return {words_.alphabet.data() + key.offset, key.size};
}

CellRect NameEntry::key_cells(int row, int column) const {
    const int left = (screen_cells.width - columns_ * key_size_.width) / 2;
    return {left + column * key_size_.width, keys_box_.inside().y + (row - top_row_) * key_size_.height,
            key_size_.width, key_size_.height};
}

void NameEntry::read_keys(Caller caller) {
    const format::Font& letters = font();
    int count = 0;
    int widest = 0;
    const char* const first = words_.alphabet.data();
    for (const char *at = first, *end = first + words_.alphabet.size(); at != end;) {
        if (*at == static_cast<char>(format::TextMark::may_break) || *at == '\n') {
            ++at;
            continue;
        }
        const auto [glyph, after] = glyph_at(letters, at, end, caller);
        if (const uint8_t width = glyph->advance; width != 0) {
            if (count == most_keys) panic(caller, "an alphabet can have {} characters", most_keys);
            Key& key = keys_[count++];
            key.offset = static_cast<uint16_t>(at - first);
            key.size = static_cast<uint8_t>(after - at);
            key.width = width;
            widest = std::max<int>(widest, width);
        }
        at = after;
    }
    key_count_ = count;
    widest_ = widest;
    if (key_count_ == 0) panic(caller, "the alphabet for names is empty");

    key_size_ = {CellRect::to_hold(widest_ + key_cursor_room), std::max(2, rows_for_lines(letters, 1))};
    columns_ = std::min(keys_[0].width <= CellRect::side ? latin_columns : kana_columns,
                        screen_cells.inside().width / key_size_.width);
}

int NameEntry::most_tiles_in_a_row() const {
    int row_columns = 0;
    for (int row = 0; row < rows_; ++row) {
        int columns = 0;
        for (const Key key : std::span(keys_).subspan(row * columns_, keys_in_row(row))) {
            columns += CellRect::to_hold(key.width);
        }
        row_columns = std::max(row_columns, columns);
    }
    return std::max(1, row_columns * rows_for_lines(font(), 1));
}

// The prompt and the name come first. The keys get as many rows as the screen and the tiles then allow, and in a
// large font shorter ones. Gives false if they get none.
bool NameEntry::lay_out(int letters_shown, int least_columns, Caller caller) {
    const int line_rows = rows_for_lines(font(), 1);
    std::array<int, screen_cells.height> widths{};
    int prompt_lines = 0;
    for (LineBreaker lines(font(), words_.prompt, full_width); !lines.done() && prompt_lines < std::ssize(widths);)
        widths[prompt_lines++] = lines.next(caller).width;
    const int prompt_rows = rows_for_lines(font(), prompt_lines);
    const int prompt_tiles = tiles_for_lines(font(), 0, prompt_lines, [&](int line) { return widths[line]; });
    const CellRect head{0, 0, screen_cells.width, std::min(prompt_rows + line_rows + 2, screen_cells.height)};
    const int text_width = letters_shown == longest_ ? measure_text(font(), text()).width + widest_ : 0;
    const int name_width = std::max(letters_shown * widest_, text_width);
    const int name_columns = std::min(CellRect::to_hold(name_width), head.inside().width);
    name_area_ = {(head.width - name_columns) / 2, 1 + prompt_rows, name_columns, line_rows};

    const int button_columns = CellRect::to_hold(measure_text(font(), words_.erase).width) +
                               CellRect::to_hold(measure_text(font(), words_.done).width);
    const int tiles =
        Panel::ink_tiles - prompt_tiles - entry_symbol_tiles - (name_columns + button_columns) * line_rows;
    const int free_rows = screen_cells.height - head.height - 2 - key_size_.height;
    const int most_columns = columns_;
    for (;; --columns_) {
        rows_ = (key_count_ + columns_ - 1) / columns_;
        visible_rows_ = std::min({rows_, free_rows / key_size_.height, tiles / most_tiles_in_a_row()});
        if (visible_rows_ > 0 || columns_ <= least_columns) break;
    }
    if (visible_rows_ < 1 || button_columns + 2 > head.inside().width) {
        columns_ = most_columns;
        return false;
    }
    keys_box_ = {0, head.height, screen_cells.width, (visible_rows_ + 1) * key_size_.height + 2};
    return true;
}

void NameEntry::move(Point step) {
    const auto wrapped = [](int index, int count) { return index < 0 ? count - 1 : index < count ? index : 0; };
    if (step.y != 0) {
        go_to(wrapped(row_ + step.y, rows_ + 1), column_);
    } else if (step.x != 0 && is_on_buttons()) {
        go_to(row_, is_on_done() ? 0 : columns_ - 1);
    } else if (step.x != 0) {
        go_to(row_, wrapped(column_ + step.x, keys_in_row(row_)));
    }
}

void NameEntry::go_to(int row, int column) {
    const bool was_on_buttons = is_on_buttons();
    if (!was_on_buttons) draw_key(row_, column_, false);
    row_ = row;
    column_ = is_on_buttons() ? column : std::min(column, keys_in_row(row) - 1);
    if (was_on_buttons || is_on_buttons()) draw_buttons();
    if (is_on_buttons()) return;

    const int top = std::clamp(top_row_, row - visible_rows_ + 1, row);
    if (std::exchange(top_row_, top) != top) {
        show_other_keys();
    } else {
        draw_key(row_, column_, true);
    }
}

void NameEntry::add(std::string_view letter) {
    const bool fits = name_length_ < longest_ && name_size_ + letter.size() <= name_.size();
    if (!fits || (name_length_ == 0 && letter == " ")) return;
    std::ranges::copy(letter, name_.begin() + name_size_);
    name_size_ += letter.size();
    ++name_length_;
}

void NameEntry::erase_last() {
    if (name_length_ == 0) return;
    --name_length_;
    do {
        --name_size_;
    } while (name_size_ > 0 && (name_[name_size_] & 0xC0) == 0x80);
}

void NameEntry::finish() {
    if (name_length_ == 0) return;
    while (text().back() == ' ') erase_last();
    std::exchange(panel_, nullptr)->give_back();
}

// A name that is wider than the screen shows its end. Blanks stand for the characters that are left.
void NameEntry::draw_name() {
    const int room = name_area_.width * CellRect::side;
    std::string_view shown = text();
    while (measure_text(font(), shown).width > room) format::take_piece(shown);
    panel_->erase_text(name_area_);
    const Point corner = name_area_.corner();
    const Point pen = panel_->print(corner, shown, TextColour::yellow);

    constexpr std::string_view blanks = "________________________________";
    static_assert(blanks.size() == most_characters);
    const int fitting = (corner.x + room - pen.x) / std::max<int>(1, ascii_glyph(font(), '_')->advance);
    const auto count = static_cast<size_t>(std::clamp(fitting, 0, longest_ - name_length_));
    panel_->print(pen, {blanks.begin(), count}, TextColour::grey);
}

void NameEntry::show_other_keys() {
    const CellRect last_row = key_cells(top_row_ + visible_rows_ - 1, 0);
    panel_->erase_text({0, keys_box_.y, screen_cells.width, last_row.bottom() - keys_box_.y});
    rows_drawn_ = 0;
    const format::TextSymbols& symbols = panel_->style().symbols;
    const int x = (keys_box_.right() - 2) * CellRect::side;
    const CellRect below{keys_box_.right() - 2, keys_box_.bottom() - 1, 1, 1};
    panel_->erase_text(below);
    if (top_row_ > 0) panel_->print_symbol({x, keys_box_.corner().y}, symbols.up, TextColour::yellow);
    if (top_row_ + visible_rows_ < rows_) panel_->print_symbol(below.corner(), symbols.down, TextColour::yellow);
}

// One a tick, since each frame also has to commit the last.
void NameEntry::draw_next_row() {
    const int row = top_row_ + rows_drawn_++;
    for (int column = 0; column < keys_in_row(row); ++column) draw_key(row, column, row == row_ && column == column_);
}

// A letter stands at the right of its key, on as few cells as it can. A space is shown as a grey blank.
void NameEntry::draw_key(int row, int column, bool has_cursor) {
    const CellRect cells = key_cells(row, column);
    const int width = keys_[row * columns_ + column].width;
    const std::string_view letter = letter_of(row, column);
    const bool is_space = letter == " ";
    const int inset = is_space ? CellRect::side : std::max(width, (CellRect::side + width) / 2);
    const TextColour colour = has_cursor ? TextColour::yellow : is_space ? TextColour::grey : TextColour::normal;
    panel_->erase_text(cells);
    const Point at{cells.right() * CellRect::side - inset, cells.corner().y};
    panel_->print(at, is_space ? "_" : letter, colour);
    if (has_cursor) draw_cursor({std::max(cells.corner().x, at.x - key_cursor_room - 2), at.y});
}

void NameEntry::draw_buttons() {
    const CellRect inside = keys_box_.inside();
    const CellRect row{inside.x, inside.bottom() - key_size_.height, inside.width, key_size_.height};
    panel_->erase_text(row);
    const int done_x = row.right() - CellRect::to_hold(measure_text(font(), words_.done).width);
    for (const bool is_done : {false, true}) {
        const Point at = CellRect{is_done ? done_x : row.x + 1, row.y}.corner();
        const bool has_cursor = is_on_buttons() && is_on_done() == is_done;
        panel_->print(at, is_done ? words_.done : words_.erase, has_cursor ? TextColour::yellow : TextColour::blue);
        if (has_cursor) draw_cursor(at - Point{CellRect::side, 0});
    }
}

void NameEntry::draw_cursor(Point line_corner) {
    const format::TextStyle& style = panel_->style();
    panel_->print_symbol(line_corner + Point{0, cursor_drop(style)}, style.symbols.cursor, TextColour::yellow);
}

}  // namespace cw::story
