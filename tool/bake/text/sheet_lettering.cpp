#include <fmt/core.h>

#include <algorithm>

#include "engine/text/cell_rect.hpp"
#include "tool/bake/text/lettering.hpp"

namespace cw::tool {
namespace {

struct SheetPixel {
    Point at;
    Colour colour = 0;
};

// All of a character's cell that is not the paper, which is the colour of the space.
std::vector<SheetPixel> ink_in_sheet(const Image& sheet, char32_t code) {
    const auto cell = static_cast<int>(code - format::first_ascii_glyph);
    const int columns = sheet.width / CellRect::side;
    const Point corner = CellRect{cell % columns, cell / columns}.corner();
    const Rgba paper = sheet.at(0, 0);
    std::vector<SheetPixel> ink;
    for (int y = 0; y < CellRect::side; ++y) {
        for (int x = 0; x < CellRect::side; ++x) {
            const Rgba pixel = sheet.at(corner.x + x, corner.y + y);
            if (!is_see_through(pixel) && pixel != paper) ink.push_back({{x, y}, to_gba_colour(pixel)});
        }
    }
    return ink;
}

std::vector<Colour> colours_in_sheet(const Image& sheet) {
    std::vector<Colour> pixels;
    for (char32_t i = 0; i < format::ascii_glyphs; ++i) {
        for (const SheetPixel& pixel : ink_in_sheet(sheet, format::first_ascii_glyph + i)) {
            pixels.push_back(pixel.colour);
        }
    }
    return colours_of(histogram_of(pixels));
}

}  // namespace

std::optional<Lettering> letter_with_sheet(const Placed<Image>& sheet, const UsedCharacters& used,
                                           Diagnostics& diagnostics) {
    const Image& image = sheet.value;
    const int cells = (image.width / CellRect::side) * (image.height / CellRect::side);
    if (image.width % CellRect::side != 0 || image.height % CellRect::side != 0 || cells < int{format::ascii_glyphs}) {
        diagnostics.error(sheet.place, fmt::format("the glyph sheet is {}x{} pixels", image.width, image.height),
                          "it needs 95 cells of 8x8, from the space to \"~\", such as 128x48 pixels");
        return std::nullopt;
    }
    Lettering lettering{.bottom = CellRect::side, .line_height = CellRect::side, .paper = image.at(0, 0)};
    std::vector<Colour> colours = colours_in_sheet(image);
    if (colours.size() > lettering.colours.size()) {
        diagnostics.error(sheet.place, fmt::format("the glyphs have {} colours", colours.size()),
                          fmt::format("use at most {}, besides the background", lettering.colours.size()));
        return std::nullopt;
    }
    // The colour that stands out most goes where the cursor and the arrows look for theirs.
    const Colour paper = to_gba_colour(*lettering.paper);
    std::ranges::stable_sort(colours, std::greater(), [&](Colour colour) { return colour_distance(colour, paper); });
    std::ranges::copy(colours, lettering.colours.begin());
    std::swap(lettering.colours[0], lettering.colours[letter_index - format::shadow_index]);

    bool is_whole = true;
    const auto bake = [&](char32_t code) {
        if (code > '~') return is_whole = false;
        PaintedGlyph& glyph = lettering.glyphs[code] = {{}, CellRect::side};
        for (const auto& [at, colour] : ink_in_sheet(image, code)) {
            const size_t index = format::shadow_index + nearest_colour(lettering.colours, colour);
            glyph.pixels.push_back({at, static_cast<uint8_t>(index)});
        }
        return true;
    };
    used.bake_each(bake, "a glyph sheet has only ASCII: use `fonts` under [text] in game.toml", diagnostics);
    return is_whole ? std::optional(std::move(lettering)) : std::nullopt;
}

}  // namespace cw::tool
