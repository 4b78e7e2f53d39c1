// Framed boxes and proportional text in front of everything else.
//
// Boxes are a grid of the frame's nine shared tiles, and a cell that has been printed on has a tile of its own.
// Printing goes to a picture of the whole screen, which holds only the ink that is new in this tick and is otherwise
// all zeros. commit() moves that ink onto the tiles. So erasing only changes masks, and no tick has to clear a page and
// draw one.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "engine/core/panic.hpp"
#include "engine/core/static_vector.hpp"
#include "engine/format/marked_text.hpp"
#include "engine/format/text_style.hpp"
#include "engine/platform/placement.hpp"
#include "engine/text/cell_rect.hpp"
#include "engine/text/ink_brush.hpp"
#include "engine/text/line_breaker.hpp"
#include "engine/video/layout.hpp"

namespace cw {

using format::TextColour;

// It is 26 KiB, all zeros at first: keep it in EWRAM.
class Panel {
public:
    // The 12 rows of the panel's screen block that are never shown hold 24 more tiles.
    static constexpr int spare_tiles = 24;
    static constexpr int shared_tiles = 1 + format::TextStyle::frame_tiles;
    // How many cells can have ink at one time.
    static constexpr int ink_tiles = video::panel_tiles + spare_tiles - shared_tiles;

    // Comes before any drawing, and clears the panel. The style must stay where it is.
    void set_style(const format::TextStyle& style);
    [[nodiscard]] bool has_style() const { return style_ != nullptr; }
    [[nodiscard]] const format::TextStyle& style(Caller caller = {}) const {
        if (style_ == nullptr) panic(caller, "the panel has no style: call set_style() first");
        return *style_;
    }

    // A frame and its filling, over whatever was there. It is 2x2 cells or more, and on the screen.
    void draw_box(CellRect box, Caller caller = {});

    // Prints marked text with the top left corner of its first line at `at`. What is off the screen is left out.
    // Gives the place where more would follow.
    Point print(Point at, std::string_view text, TextColour colour = TextColour::normal, Caller caller = {}) {
        return print(at, TextLine{text, 0, colour, colour}, caller);
    }
    Point print(Point at, const TextLine& line, Caller caller = {});
    // The same, broken into lines of at most `width` pixels. Gives the number of lines.
    int print_wrapped(Point at, int width, std::string_view text, TextColour colour = TextColour::normal,
                      Caller caller = {});
    // One of style().symbols, within a cell's size of `at`.
    void print_symbol(Point at, const format::Glyph& symbol, TextColour colour = TextColour::normal,
                      Caller caller = {});

    // Takes away the ink, and leaves the boxes.
    void erase_text(CellRect area);
    // Takes away both.
    void erase(CellRect area);
    void clear();

    // A dialogue or a menu that needs all the tiles takes the panel, and Text components wait until it is given back.
    // Both clear it.
    void take();
    void give_back();
    [[nodiscard]] bool is_taken() const { return is_taken_; }
    // Changes with each clear(), so that others can tell when to draw again.
    [[nodiscard]] uint32_t times_cleared() const { return times_cleared_; }

    // For a box whose text will change: it counts as having that many tiles, until it is erased or released.
    void reserve(CellRect box, int tiles, Caller caller = {});
    // Ends the reservations that lie within the area.
    [[gnu::noinline]] void release(CellRect area);
    // Those that are neither inked nor reserved.
    [[nodiscard]] int free_tiles() const {
        return ink_tiles - inked_cells_ - (reservations_.empty() ? 0 : unused_reserve());
    }

    // Shows all changes since the last call. Call it in VBlank.
    void commit() {
        if (changed_rows_ != 0) commit_changes();
    }
    // Whether it has more than 32 cells to show. Each takes up to 250 cycles.
    [[nodiscard]] bool has_large_commit() const;
    // Leaves this tick's changes for the next tick's commit(), so that what takes two to draw appears at once.
    void postpone_commit() { is_postponed_ = changed_rows_ != 0; }

    // For a video mode with no tile layers: commit() works on a copy of the panel's video memory, from which another
    // part of the picture shows it. The copy starts with the tiles. Both calls are for VBlank.
    static constexpr size_t memory_words = 2048;
    void move_to(std::span<uint32_t, memory_words> copy);
    void move_back();
    // What commit() has made.
    [[nodiscard]] bool is_set_up() const { return video_is_ready_; }
    [[nodiscard]] uint32_t take_committed_rows() { return std::exchange(committed_rows_, 0); }
    [[nodiscard]] uint32_t shown_cells(int y) const { return rows_[y].boxed | rows_[y].inked; }
    [[nodiscard]] int tile_at(int x, int y) const;

private:
    // Each mask has a bit for each cell, from the left.
    struct Row {
        uint32_t boxed = 0;
        uint32_t inked = 0;
        uint32_t newly_inked = 0;  // since the last commit
        uint32_t changed = 0;      // otherwise since then: its tile starts again from the box
        uint32_t has_tile = 0;
        std::array<uint8_t, screen_cells.width> box_tiles{};  // junk in cells that are not `boxed`
    };

    struct Reservation {
        CellRect box;
        int tiles = 0;
    };
    static constexpr size_t most_reservations = 16;

    // std::popcount is a library call on the ARM7.
    static constexpr int count_cells(uint32_t mask) {
        mask -= mask >> 1 & 0x5555'5555;
        mask = (mask & 0x3333'3333) + (mask >> 2 & 0x3333'3333);
        return static_cast<int>(((mask + (mask >> 4)) & 0x0F0F'0F0F) * 0x0101'0101 >> 24);
    }

    CW_IWRAM_CODE void note_ink(const InkBrush& brush);
    [[nodiscard]] int unused_reserve() const;
    void check_tiles(const Caller& caller) const;
    [[gnu::noinline]] void take_back_new_ink(int y, uint32_t cells);
    [[nodiscard]] platform::VideoWord* memory() const;
    void commit_changes();
    void set_up_video();
    void release_tiles(int y);
    CW_IWRAM_CODE void show_row(int y);

    const format::TextStyle* style_ = nullptr;
    uint32_t* copy_ = nullptr;
    uint32_t changed_rows_ = 0;
    uint32_t committed_rows_ = 0;
    uint32_t times_cleared_ = 0;
    int inked_cells_ = 0;
    int unused_tile_count_ = 0;
    bool is_taken_ = false;
    bool is_postponed_ = false;
    bool video_is_ready_ = false;
    std::array<uint8_t, ink_tiles> unused_tiles_{};
    std::array<Row, screen_cells.height> rows_{};
    InkPicture new_ink_;
    StaticVector<Reservation, most_reservations> reservations_;
};

}  // namespace cw
