#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/input/buttons.hpp"
#include "engine/menu/text_box.hpp"
#include "engine/text/option_list.hpp"

namespace cw {

enum class MenuEvent : uint8_t {
    none,
    moved,      // the cursor is on another row
    picked,     // A on an enabled row, or on the last page of a message
    refused,    // A on a disabled row
    cancelled,  // B
    left,       // for changing a row's value
    right,
};

// A title over a list of rows. With no rows it is a message, and with the rows Yes and No a question.
//
// Nothing is cut off: text wraps, the list scrolls, and a long title is read page by page before the list appears.
// A menu draws only within its own boxes, so several can be open side by side while the panel has tiles.
class Menu {
public:
    // No text or row is copied: they must stay where they are while the menu is open.
    struct Contents {
        std::string_view title{};
        std::span<const MenuOption> rows{};
        BoxPlace place{};
        std::optional<int> cursor{};        // else the first row that is enabled
        int most_tiles = Panel::ink_tiles;  // of those that are free, to leave some for boxes that open later
        TextColour title_colour = TextColour::normal;
        Align title_align = Align::left;
        // For one that gets print_list() or update() in the next tick. Unless there is little to print, that prints the
        // list, and the screen stays as it was until then.
        bool may_take_two_ticks = false;
    };

    // It replaces what this menu showed before.
    void open(Panel& panel, const Contents& contents, Caller caller = {});
    // Draws it again, after its rows have changed in place.
    void redraw(Caller caller = {});
    // Once a tick, or with the `ticks` since the last call. The menu stays open whatever the event.
    MenuEvent update(const Buttons& buttons, int ticks = 1);
    // The second half of opening in two ticks.
    [[nodiscard]] bool is_list_due() const { return is_list_due_ && shows_list(); }
    void print_list();
    void close();

    // For a menu that stays in view while another has the buttons: its cursor turns grey, or goes.
    enum class Cursor : uint8_t { active, resting, hidden };
    void show_cursor(Cursor look);

    // Clearing the panel closes it too.
    [[nodiscard]] bool is_open() const { return panel_ != nullptr && panel_->times_cleared() == times_cleared_; }
    [[nodiscard]] bool shows_list() const { return is_open() && shows_list_; }
    [[nodiscard]] int cursor() const { return shows_list() ? list_.cursor() : 0; }
    [[nodiscard]] std::string_view title() const { return contents_.title; }
    [[nodiscard]] std::span<const MenuOption> rows() const { return contents_.rows; }
    // All that it covers.
    [[nodiscard]] CellRect box() const { return box_; }

private:
    void open_list_after_title(bool draws_now);
    Buttons with_repeat(const Buttons& buttons, int ticks);

    Panel* panel_ = nullptr;
    uint32_t times_cleared_ = 0;
    Contents contents_;
    CellRect box_;
    TextBox title_;
    CellRect list_box_;
    int list_lines_ = 0;
    bool shows_list_ = false;
    bool is_list_due_ = false;
    Cursor look_ = Cursor::active;
    OptionList list_;
    int ticks_held_ = 0;
};

}  // namespace cw
