#pragma once

#include <array>
#include <cstdint>

#include "engine/text/panel.hpp"

namespace cw {

// Paints a run of glyphs in one colour on the panel's ink. EWRAM is slow, so the glyphs of one column of cells are
// gathered on the stack, and each cell is then written once.
class InkBrush {
public:
    InkBrush(Panel& panel, Point at, int height, TextColour colour);

    // Stops at the end, at '\n' or at a colour mark, and gives that place. The symbol, if any, comes before the text.
    CW_IWRAM_CODE const char* paint(const char* text, const char* end, const format::Glyph* symbol,
                                    const Caller& caller);

    [[nodiscard]] int x() const { return x_; }

private:
    using Strip = std::array<uint32_t, format::largest_glyph + CellRect::side>;

    // Empties a strip into a column of the panel. `cells` has a bit for each that holds ink.
    CW_IWRAM_CODE void put_down(uint32_t* strip, uint32_t cells, int x);

    Panel& panel_;
    int x_;
    int first_cell_;
    int first_row_;  // within that cell
    uint32_t colour_step_;
    std::array<Strip, 2> strips_;
};

}  // namespace cw
