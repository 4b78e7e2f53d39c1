#pragma once

#include <array>
#include <compare>
#include <optional>
#include <span>
#include <string_view>

#include "engine/input/buttons.hpp"
#include "engine/text/panel.hpp"

namespace cw {

struct MenuOption {
    std::string_view text;     // marked
    bool enabled = true;       // the cursor can rest on any option, but picks only these
    std::string_view value{};  // at the right: a price, a count, a setting
};

// A box of options with a cursor. Long options wrap, and the list scrolls when the box cannot show it all.
class OptionList {
public:
    // What a list needs in order to show everything.
    struct Extent {
        int columns = 0;  // inside the frame
        int lines = 0;    // counted only until the panel could not hold them
        bool is_whole = false;
        std::array<uint8_t, screen_cells.height> line_widths{};
        std::array<uint8_t, screen_cells.height> value_widths{};
    };

    static Extent measure(const format::Font& font, std::span<const MenuOption> options, int most_columns);
    // The most ink tiles that a box can take which shows `lines` of the list.
    static int tiles_needed(const format::Font& font, const Extent& extent, int lines);

    // The options and their texts must stay where they are while the list is in use. The first update() draws it.
    // The cursor starts on `cursor`, or else on the first option that is enabled.
    void open(const Panel& panel, CellRect box, int lines, std::span<const MenuOption> options,
              std::optional<int> cursor = std::nullopt, Caller caller = {});
    // Moves the cursor. True if A has picked the option under it.
    bool update(Panel& panel, const Buttons& buttons);

    [[nodiscard]] int cursor() const { return cursor_; }
    void draw_cursor(Panel& panel, TextColour colour = TextColour::yellow) const;
    void erase_cursor(Panel& panel) const;

private:
    struct Row {
        int option = 0;
        int line = 0;

        friend constexpr auto operator<=>(Row, Row) = default;
    };

    [[nodiscard]] int count() const { return static_cast<int>(options_.size()); }
    [[nodiscard]] int text_width() const { return (box_.inside().width - 1) * CellRect::side; }
    [[nodiscard]] Point line_corner(int line) const;
    [[nodiscard]] int lines_of(int option) const;
    [[nodiscard]] Row top_that_ends_with(int option) const;
    void move_up(bool wraps);
    void move_down(bool wraps);
    void move_to(int option);
    void draw_options(Panel& panel);

    const format::Font* font_ = nullptr;
    std::span<const MenuOption> options_;
    CellRect box_;
    int visible_lines_ = 0;
    int cursor_ = 0;
    bool is_drawn_ = false;
    Row top_;
    int last_whole_option_ = 0;  // of those in view
    std::array<int, screen_cells.height> option_on_line_{};
};

}  // namespace cw
