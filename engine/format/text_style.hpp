// How a game's text looks and behaves: the font, the frame of its boxes, their palette, and the dialogue settings.
#pragma once

#include <array>
#include <cstdint>

#include "engine/format/ref.hpp"

namespace cw::format {

// The panel's palette. 0 is clear, and 1 to 7 are the frame's. Glyphs use the upper half, so that one bit tells where
// there is ink: 8 is the shadow, and 8 + TextColour a letter.
inline constexpr int frame_colours = 7;
inline constexpr int shadow_index = 8;

// A glyph's ink lies within its advance, so neighbours never overlap.
struct Glyph {
    // Strips of 8 pixels from the left, each of `height` rows from the top, at 4 bits a pixel.
    Ref<uint32_t> rows;
    uint8_t advance = 0;
    uint8_t top = 0;     // of the first row, below the top of the line
    uint8_t height = 0;  // 0 for a space
    uint8_t width = 0;
};

inline constexpr int largest_glyph = 32;
inline constexpr char32_t first_ascii_glyph = ' ';
inline constexpr char32_t ascii_glyphs = 95;

// A step in finding a glyph beyond ASCII, by the low six bits of one byte of its UTF-8. An entry above 0 is the node
// for the next byte, one below 0 is the glyph ~entry, and 0 is a character that the font lacks.
using GlyphNode = std::array<int16_t, 64>;
inline constexpr size_t most_other_glyphs = 32'000;

struct Font {
    std::array<Glyph, ascii_glyphs> ascii;
    Array<GlyphNode> nodes;  // the first is the root
    Array<Glyph> others;
    uint8_t line_height = 0;
    uint8_t ink_height = 0;  // a little over line_height where accents and descenders share rows
    uint8_t middle = 0;      // the row halfway up a capital letter
    bool has_own_colours = false;

    constexpr int height_of(int lines) const { return lines == 0 ? 0 : (lines - 1) * line_height + ink_height; }
};

// Each fits a cell, the arrows with a row to spare, and has no place on a line: `top` is 0.
struct TextSymbols {
    Glyph cursor;
    Glyph up;
    Glyph down;
};

inline constexpr int most_page_lines = 12;

struct DialogueSettings {
    uint16_t letters_per_second = 0;  // 0 shows a page at once
    uint8_t lines = 0;                // on a page
    bool has_prompt = false;
    bool cursor_wraps = false;
    bool opening_press_counts = false;
};

struct TextStyle {
    static constexpr int frame_tiles = 9;

    Font font;
    TextSymbols symbols;
    std::array<uint32_t, frame_tiles * 8> frame{};  // row by row from the top left corner
    std::array<uint32_t, 8> palette{};              // two colours a word
    DialogueSettings dialogue;
};

}  // namespace cw::format
