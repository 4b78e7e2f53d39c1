#pragma once

#include <string_view>

#include "engine/menu/box_place.hpp"
#include "engine/text/panel.hpp"
#include "engine/text/text.hpp"

namespace cw {

// A framed text. What its area or the panel's tiles cannot hold comes on further pages, which end at a blank line
// if the paragraph after it would be split.
class TextBox {
public:
    struct Contents {
        std::string_view text;  // marked; it must stay where it is
        BoxPlace place{};
        Align align = Align::left;
        TextColour colour = TextColour::normal;
        int most_tiles = Panel::ink_tiles;  // of those that are free, to leave some for boxes that open later
        bool waits_on_last_page = false;    // which then has the arrow too
    };

    // It replaces what this box showed before.
    void open(Panel& panel, const Contents& contents, Caller caller = {});
    void close();

    // The two halves of open(), for one who places the box: it may be wider than the plan's.
    struct Plan {
        CellRect box;
        int tiles = 0;  // the most that a page takes
    };
    Plan plan(Panel& panel, const Contents& contents, Caller caller = {});
    void show(CellRect box);

    // Clearing the panel closes it too.
    [[nodiscard]] bool is_open() const { return panel_ != nullptr && panel_->times_cleared() == times_cleared_; }
    [[nodiscard]] CellRect box() const { return box_; }
    [[nodiscard]] bool is_last_page() const { return rest_.done(); }
    // After the last comes the first.
    void turn_page();
    // For a box that takes no buttons: once a tick, and it turns its pages by itself.
    void update();

private:
    void start_again();

    Panel* panel_ = nullptr;
    uint32_t times_cleared_ = 0;
    Contents contents_;
    CellRect box_;
    int width_ = 0;  // in pixels
    int page_lines_ = 0;
    int page_tiles_ = 0;
    bool has_pages_ = false;
    int ticks_shown_ = 0;
    LineBreaker rest_;
};

}  // namespace cw
