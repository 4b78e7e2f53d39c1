#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "engine/input/buttons.hpp"
#include "engine/text/line_breaker.hpp"
#include "engine/text/option_list.hpp"
#include "engine/text/panel.hpp"
#include "engine/text/typewriter.hpp"

namespace cw::story {

// Shows lines of dialogue page by page, and menus of options. It takes the panel until it is closed.
//
// All texts are marked text, and none is copied: each must stay where it is until the next say() or close(). That goes
// for the line said last, which is the question of a menu, and for the span of options.
class DialogueBox {
public:
    static constexpr int portrait_side = 48;

    // Comes before all else. The panel must have its style.
    void attach(Panel& panel);
    // Replaces the style's speed; 0 shows each page at once.
    void set_speed(int letters_per_second) { letters_per_second_ = letters_per_second; }

    void say(std::string_view speaker, std::string_view text, bool has_portrait = false, bool at_top = false);
    // Called while a line is open, the menu appears as soon as its last page is typed, with no press between.
    void ask(std::span<const MenuOption> options, Caller caller = {});
    // Menus leave these cells free if they can, in another corner or by wrapping.
    void keep_clear(CellRect cells) { kept_clear_ = cells; }
    // Once a tick, after any say() or ask().
    void update(const Buttons& buttons) {
        if (is_waiting()) advance(buttons);
    }
    // The box stays on the screen until this, so that nothing flickers between lines.
    void close();

    [[nodiscard]] bool is_visible() const { return is_visible_; }
    // The player has yet to finish with the last say() or ask().
    [[nodiscard]] bool is_waiting() const { return state_ != State::idle; }
    [[nodiscard]] bool text_is_open() const { return state_ == State::typing || state_ == State::page_shown; }
    [[nodiscard]] bool is_typing() const { return state_ == State::typing; }
    [[nodiscard]] bool menu_is_open() const { return state_ == State::menu; }
    // It keeps its value after the menu has closed, and is then the option that was picked.
    [[nodiscard]] int cursor() const { return menu_.cursor(); }
    // From the pick until the next say() or ask().
    [[nodiscard]] std::optional<int> picked() const { return has_picked_ ? std::optional(cursor()) : std::nullopt; }
    // The middle of the square that is left free for a portrait, while there is one.
    [[nodiscard]] std::optional<Point> portrait_centre() const;

private:
    enum class State : uint8_t { idle, typing, page_shown, menu };

    [[nodiscard]] const format::Font& font() const { return panel_->style().font; }
    [[nodiscard]] bool is_last_page() const { return name_lines_.done() && text_lines_.done(); }
    [[nodiscard]] std::span<const TextLine> page() const { return std::span(page_).first(page_lines_); }
    [[nodiscard]] CellRect text_area() const;
    [[nodiscard]] Point text_corner() const;
    [[nodiscard]] Point name_corner() const;
    [[nodiscard]] int name_tiles() const;
    [[nodiscard]] CellRect prompt_cell() const;

    void advance(const Buttons& buttons);
    void place_boxes(int lines);
    void draw_boxes();
    void start_page();
    void finish_page();
    void blink_prompt();
    bool find_room_for_menu(int free_tiles);
    bool move_menu_aside();
    void narrow_menu();
    void shorten_question();
    void open_menu();

    Panel* panel_ = nullptr;
    int letters_per_second_ = 0;
    State state_ = State::idle;
    bool is_visible_ = false;
    bool has_portrait_ = false;
    bool at_top_ = false;
    bool has_picked_ = false;
    bool just_opened_ = false;
    bool opened_a_tick_ago_ = false;
    bool turn_is_due_ = false;
    bool is_hurried_ = false;  // the page that is being typed
    uint8_t prompt_clock_ = 0;

    CellRect box_;
    int box_lines_ = 0;
    CellRect name_box_;
    TextLine name_;
    LineBreaker name_lines_;  // of a name too long for a box of its own
    LineBreaker text_lines_;
    std::array<TextLine, format::most_page_lines> page_{};
    int page_lines_ = 0;
    Typewriter typewriter_;

    std::span<const MenuOption> options_;
    OptionList::Extent menu_extent_;
    CellRect menu_box_;
    CellRect kept_clear_;
    int menu_lines_ = 0;
    OptionList menu_;
};

}  // namespace cw::story
