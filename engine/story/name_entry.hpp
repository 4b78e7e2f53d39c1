#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/input/buttons.hpp"
#include "engine/menu/text_box.hpp"

namespace cw::story {

// A screen on which the player spells a name. It takes the panel while it is open, so close the dialogue box first.
// A prompt that leaves no room for the keys is shown before them, until A.
class NameEntry {
public:
    static constexpr int most_characters = 32;
    static constexpr int most_keys = 256;

    // Marked texts, which must stay where they are while the screen is open.
    struct Words {
        std::string_view prompt;
        std::string_view alphabet;  // each character is a key
        std::string_view erase;
        std::string_view done;
    };

    // `longest` is in characters. The name starts as that many of `current`.
    void open(Panel& panel, const Words& words, std::string_view current, int longest, Caller caller = {});
    // Once a tick. The buttons of the tick that opened it count for nothing.
    void update(const Buttons& buttons);

    [[nodiscard]] bool is_open() const { return panel_ != nullptr; }
    // It stays after the screen has closed, and is then never empty.
    [[nodiscard]] std::string_view text() const { return {name_.data(), name_size_}; }

private:
    struct Key {
        uint16_t offset = 0;  // in the alphabet
        uint8_t size = 0;
        uint8_t width = 0;
    };

    [[nodiscard]] const format::Font& font() const { return panel_->style().font; }
    [[nodiscard]] bool is_on_buttons() const { return row_ == rows_; }
    [[nodiscard]] bool is_on_done() const { return is_on_buttons() && column_ * 2 >= columns_; }
    [[nodiscard]] int keys_in_row(int row) const;
    [[nodiscard]] int most_tiles_in_a_row() const;
    [[nodiscard]] std::string_view letter_of(int row, int column) const;
    [[nodiscard]] CellRect key_cells(int row, int column) const;

    void read_keys(Caller caller);
    bool lay_out(int letters_shown, int least_columns, Caller caller);
    void show_keys();
    void follow(const Buttons& buttons);
    void move(Point step);
    void go_to(int row, int column);
    void add(std::string_view letter);
    void erase_last();
    void finish();
    void draw_name();
    void show_other_keys();
    void draw_next_row();
    void draw_key(int row, int column, bool has_cursor);
    void draw_buttons();
    void draw_cursor(Point line_corner);

    Panel* panel_ = nullptr;
    Words words_;
    TextBox prompt_;  // while it has the screen to itself
    bool just_opened_ = false;

    std::array<char, most_characters * 4> name_{};
    size_t name_size_ = 0;
    int name_length_ = 0;
    int longest_ = 0;

    std::array<Key, most_keys> keys_{};
    int key_count_ = 0;
    int widest_ = 0;
    Size key_size_;  // in cells
    int columns_ = 0;
    int rows_ = 0;
    int visible_rows_ = 0;
    CellRect name_area_;
    CellRect keys_box_;

    int row_ = 0;  // the row after the last has the buttons
    int column_ = 0;
    int top_row_ = 0;
    int rows_drawn_ = 0;
};

}  // namespace cw::story
