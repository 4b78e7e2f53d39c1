// The glyphs of a game, painted in the panel's palette.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tool/bake/colour/colours.hpp"
#include "tool/bake/text/used_characters.hpp"

namespace cw::tool {

struct PaintedGlyph {
    struct Pixel {
        Point at;  // from the pen; x is from 0 to below the advance
        uint8_t index = 0;
    };

    std::vector<Pixel> pixels;
    int advance = 0;
};

struct Lettering {
    std::map<char32_t, PaintedGlyph> glyphs;
    // Rows, as the pixels count them.
    int top = 0;
    int bottom = 0;  // the first below all ink
    int line_height = 0;
    std::array<Colour, 8> colours{};  // from format::shadow_index
    std::optional<Rgba> paper;        // what a glyph sheet is drawn on
};

// Both give nothing after reporting a fault.
std::optional<Lettering> letter_with_fonts(const TextSettings& settings, const UsedCharacters& used,
                                           Diagnostics& diagnostics);
std::optional<Lettering> letter_with_sheet(const Placed<Image>& sheet, const UsedCharacters& used,
                                           Diagnostics& diagnostics);

struct GlyphShape;
PaintedGlyph paint_glyph(const GlyphShape& shape, TextShadow shadow);

inline constexpr uint8_t letter_index = format::shadow_index + static_cast<int>(format::TextColour::normal);

// A pixel of a frame or a sheet is either clear or not.
constexpr bool is_see_through(Rgba pixel) { return pixel.alpha < 128; }

}  // namespace cw::tool
