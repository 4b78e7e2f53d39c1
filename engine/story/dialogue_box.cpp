// The panel's tiles cannot run out here. The tool makes sure that a full page and its prompt fit; a name gets a box of
// its own only if the rest is enough; and a menu is sized to what is left, for which the question may lose its start.
#include "engine/story/dialogue_box.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/text/text_block.hpp"

namespace cw::story {
namespace {

constexpr int portrait_columns = 6;
constexpr int portrait_rows = 5;  // inside the frame, which a portrait overlaps by half a cell
constexpr int name_margin = 5;    // in pixels, above and below: a name's box is low, so it too overlaps the frame
constexpr int least_menu_lines = 2;
constexpr int prompt_tiles = 1;
constexpr int prompt_beat = 16;  // ticks
constexpr TextColour name_colour = TextColour::yellow;

}  // namespace

void DialogueBox::attach(Panel& panel) {
    panel_ = &panel;
    letters_per_second_ = panel.style().dialogue.letters_per_second;
}

void DialogueBox::say(std::string_view speaker, std::string_view text, bool has_portrait, bool at_top) {
    has_portrait_ = has_portrait;
    at_top_ = at_top;
    has_picked_ = false;
    just_opened_ = true;
    turn_is_due_ = false;
    options_ = {};

    LineBreaker name(font(), speaker, screen_cells.inside().width * CellRect::side, name_colour);
    name_ = name.next();
    name_lines_ = {};
    const int lines = panel_->style().dialogue.lines;
    place_boxes(lines);
    const int width = text_area().width * CellRect::side;
    const int page_tiles = text_area().width * text_area().height + prompt_tiles;
    if (!name.done() || page_tiles + name_tiles() > Panel::ink_tiles) {
        name_ = {};
        name_box_ = {};
        name_lines_ = LineBreaker(font(), speaker, width, name_colour);
    }
    text_lines_ = LineBreaker(font(), text, width);
    draw_boxes();
    start_page();
}

void DialogueBox::ask(std::span<const MenuOption> options, Caller caller) {
    if (std::ranges::none_of(options, &MenuOption::enabled)) panic(caller, "a menu needs an option that can be picked");
    if (!is_visible_) {
        page_lines_ = 0;
        at_top_ = false;
        place_boxes(0);
        draw_boxes();
    }
    if (state_ == State::menu) panel_->erase(menu_box_);
    options_ = options;
    menu_extent_ = OptionList::measure(font(), options, screen_cells.inside().width);
    has_picked_ = false;
    just_opened_ = true;
    if (!text_is_open()) {
        open_menu();
    } else if (state_ == State::page_shown) {
        finish_page();
    }
}

void DialogueBox::close() {
    if (!is_visible_) return;
    panel_->give_back();
    is_visible_ = false;
    state_ = State::idle;
}

std::optional<Point> DialogueBox::portrait_centre() const {
    if (!is_visible_ || !has_portrait_ || box_lines_ == 0) return std::nullopt;
    return box_.corner() + Point{5 + portrait_side / 2, box_.height * CellRect::side / 2};
}

void DialogueBox::advance(const Buttons& buttons) {
    const bool is_first_tick = std::exchange(just_opened_, false);
    const bool listens = !is_first_tick || panel_->style().dialogue.opening_press_counts;
    const bool is_second_tick = std::exchange(opened_a_tick_ago_, is_first_tick);
    const bool goes_on = std::exchange(turn_is_due_, false) || (listens && buttons.pressed(Button::a));
    if (state_ == State::typing) {
        if (is_hurried_ && is_first_tick) return;  // say() has printed enough
        is_hurried_ = is_hurried_ || goes_on || letters_per_second_ == 0;
        if (is_hurried_) {
            typewriter_.hurry(*panel_);
        } else {
            typewriter_.type(*panel_, letters_per_second_);
        }
        if (typewriter_.done()) finish_page();
    } else if (state_ == State::menu) {
        // The tick that opens a menu may have drawn a page, so the menu is drawn in the next if it can wait.
        if (is_first_tick && (!listens || buttons.pressed_bits() == 0)) return;
        if (!menu_.update(*panel_, buttons)) return;
        panel_->erase(menu_box_);
        has_picked_ = true;
        state_ = State::idle;
    } else if (!goes_on) {
        blink_prompt();
    } else if (!is_last_page() && is_second_tick) {
        turn_is_due_ = true;  // this frame has had to commit a whole page, and may have no time for another
    } else if (!is_last_page()) {
        panel_->erase_text(box_);
        start_page();
    } else {
        panel_->erase_text(prompt_cell());
        state_ = State::idle;
        if (!options_.empty()) open_menu();
    }
}

// With no lines there is no box.
void DialogueBox::place_boxes(int lines) {
    box_lines_ = lines;
    const int rows = lines == 0 ? 0 : 2 + std::max(rows_for_lines(font(), lines), has_portrait_ ? portrait_rows : 0);
    box_ = {0, at_top_ ? 0 : screen_cells.height - rows, screen_cells.width, rows};
    name_box_ = {};
    if (lines == 0 || name_.width == 0) return;
    const int name_rows = CellRect::to_hold(font().ink_height + 2 * name_margin);
    name_box_ = {0, at_top_ ? box_.bottom() : box_.y - name_rows, 2 + CellRect::to_hold(name_.width), name_rows};
}

CellRect DialogueBox::text_area() const {
    const CellRect inside = box_.inside();
    const int indent = has_portrait_ ? portrait_columns : 0;
    return {inside.x + indent, inside.y, inside.width - indent, inside.height};
}

Point DialogueBox::text_corner() const { return corner_of_lines(font(), box_lines_, text_area()); }

Point DialogueBox::name_corner() const {
    return corner_of_lines(font(), 1, name_box_) + Point{(name_box_.width * CellRect::side - name_.width + 1) / 2, 0};
}

int DialogueBox::name_tiles() const {
    if (name_box_.width == 0) return 0;
    const CellRect cells = CellRect::under(name_corner(), {name_.width, font().ink_height});
    return cells.width * cells.height;
}

CellRect DialogueBox::prompt_cell() const { return {box_.right() - 3, box_.bottom() - 1, 1, 1}; }

void DialogueBox::draw_boxes() {
    panel_->take();
    is_visible_ = true;
    if (box_lines_ > 0) panel_->draw_box(box_);
    if (name_box_.width == 0) return;
    panel_->draw_box(name_box_);
    panel_->print(name_corner(), name_);
}

void DialogueBox::start_page() {
    for (page_lines_ = 0; page_lines_ < box_lines_ && !is_last_page(); ++page_lines_) {
        page_[page_lines_] = (name_lines_.done() ? text_lines_ : name_lines_).next();
    }
    typewriter_.start(page(), text_corner());
    state_ = State::typing;
    is_hurried_ = letters_per_second_ == 0;
    if (!is_hurried_) return;
    typewriter_.hurry(*panel_);
    if (typewriter_.done()) finish_page();
}

// A menu that would hide a part of the question waits for a press, so that all of it can be read.
void DialogueBox::finish_page() {
    state_ = State::page_shown;
    prompt_clock_ = 0;
    panel_->erase_text(prompt_cell());
    if (is_last_page() && !options_.empty() && find_room_for_menu(panel_->free_tiles())) open_menu();
}

void DialogueBox::blink_prompt() {
    const format::TextStyle& style = panel_->style();
    const int clock = prompt_clock_++;
    if (!style.dialogue.has_prompt || clock % prompt_beat != 0) return;
    panel_->erase_text(prompt_cell());
    panel_->print_symbol(prompt_cell().corner() + Point{0, clock / prompt_beat % 2}, style.symbols.down, name_colour);
}

// The menu stands at the right, next to the box or else to the name.
bool DialogueBox::find_room_for_menu(int free_tiles) {
    const int width = menu_extent_.columns + 2;
    const int taken_rows = box_.height + (name_box_.width + width > screen_cells.width ? name_box_.height : 0);
    const int least = box_lines_ == 0 ? 1 : std::min(menu_extent_.lines, least_menu_lines);
    for (int lines = menu_extent_.lines; lines >= least; --lines) {
        const int height = rows_for_lines(font(), lines) + 2;
        if (taken_rows + height > screen_cells.height) continue;
        if (OptionList::tiles_needed(font(), menu_extent_, lines) > free_tiles) continue;
        const int y = at_top_ ? taken_rows : screen_cells.height - taken_rows - height;
        menu_box_ = {screen_cells.width - width, y, width, height};
        menu_lines_ = lines;
        return true;
    }
    return false;
}

// To the left, or else to the far edge of the screen. Gives whether it then leaves the cells clear.
bool DialogueBox::move_menu_aside() {
    const auto [x, y, width, height] = menu_box_;
    const int taken_rows = box_.height + name_box_.height;
    const int beside_name = at_top_ ? taken_rows : screen_cells.height - taken_rows - height;
    const int far = at_top_ ? screen_cells.height - height : 0;
    for (const Point corner : {Point{x, y}, Point{0, beside_name}, Point{x, far}, Point{0, far}}) {
        const CellRect place{corner.x, corner.y, width, height};
        if (place.y < 0 || place.bottom() > screen_cells.height) continue;
        if (place.overlaps(kept_clear_) || place.overlaps(name_box_)) continue;
        menu_box_ = place;
        return true;
    }
    return false;
}

// To fit beside the cells, unless the player would then have to scroll.
void DialogueBox::narrow_menu() {
    const int columns = std::max(kept_clear_.x, screen_cells.width - kept_clear_.right()) - 2;
    const auto shows_all = [&] { return menu_extent_.is_whole && menu_lines_ == menu_extent_.lines; };
    if (!shows_all() || columns >= menu_extent_.columns) return;
    const auto wide = std::tuple(menu_extent_, menu_box_, menu_lines_);
    menu_extent_ = OptionList::measure(font(), options_, columns);
    if (find_room_for_menu(panel_->free_tiles()) && shows_all() && move_menu_aside()) return;
    std::tie(menu_extent_, menu_box_, menu_lines_) = wide;
}

void DialogueBox::shorten_question() {
    std::span<const TextLine> kept = page();
    for (;; kept = kept.subspan(1)) {
        place_boxes(static_cast<int>(kept.size()));
        const int tiles =
            tiles_for_lines(font(), text_corner().y, box_lines_, [&](int line) { return kept[line].width; });
        if (find_room_for_menu(Panel::ink_tiles - tiles - name_tiles())) break;
    }
    std::shift_left(page_.begin(), page_.begin() + page_lines_, page_lines_ - box_lines_);
    page_lines_ = box_lines_;
    draw_boxes();
    typewriter_.start(page(), text_corner());
    typewriter_.finish(*panel_);
}

void DialogueBox::open_menu() {
    if (!find_room_for_menu(panel_->free_tiles())) shorten_question();
    if (!move_menu_aside()) narrow_menu();
    menu_.open(*panel_, menu_box_, menu_lines_, options_);
    options_ = {};
    state_ = State::menu;
}

}  // namespace cw::story
