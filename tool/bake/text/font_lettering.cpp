#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "tool/bake/text/lettering.hpp"
#include "tool/import/font/font_file.hpp"

namespace cw::tool {
namespace {

std::vector<Point> shadow_offsets(TextShadow shadow) {
    if (shadow == TextShadow::drop) return {{1, 0}, {0, 1}, {1, 1}};
    if (shadow == TextShadow::outline) return {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    return {};
}

// Fonts that fill in for one another, on one baseline. Only those that were needed decide how high a line is.
class FontStack {
public:
    void add(FontFile font) { fonts_.push_back(std::move(font)); }

    std::optional<GlyphShape> shape_of(char32_t code) {
        const auto character = static_cast<UChar32>(code);
        if (u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) return GlyphShape{};
        for (const FontFile& font : fonts_) {
            std::optional<GlyphShape> shape = font.shape_of(code);
            if (!shape) continue;
            if (shape->pixels.empty()) return shape;
            ascent = std::max(ascent, font.ascent());
            descent = std::max(descent, font.descent());
            return shape;
        }
        return code != ' ' && u_isUWhiteSpace(character) != 0 ? shape_of(' ') : std::nullopt;
    }

    int ascent = 0;
    int descent = 0;

private:
    std::vector<FontFile> fonts_;
};

// Sets the height of a line. False after reporting that the glyphs are too large.
bool measure_lines(Lettering& lettering, const FontStack& fonts, const TextSettings& settings,
                   Diagnostics& diagnostics) {
    const int outline = settings.shadow == TextShadow::outline ? 1 : 0;
    lettering.line_height = std::max(8, fonts.ascent + fonts.descent + outline);
    // With a line height from the author, the font's own idea of its room counts for nothing.
    lettering.top = settings.line_height ? 0 : -fonts.ascent - outline;
    lettering.bottom = settings.line_height ? 0 : fonts.descent + (settings.shadow == TextShadow::none ? 0 : 1);
    int widest = 0;
    for (const auto& [code, glyph] : lettering.glyphs) {
        widest = std::max(widest, glyph.advance);
        for (const auto& pixel : glyph.pixels) {
            lettering.top = std::min(lettering.top, pixel.at.y);
            lettering.bottom = std::max(lettering.bottom, pixel.at.y + 1);
        }
    }
    const int height = lettering.bottom - lettering.top;
    if (std::max(widest, height) <= format::largest_glyph) return true;
    diagnostics.error(settings.fonts.front().place,
                      fmt::format("the fonts need {}x{} pixels for a glyph, and the most is {}x{}", widest, height,
                                  format::largest_glyph, format::largest_glyph),
                      "use a smaller `size`, or a smaller font");
    return false;
}

}  // namespace

// Ink that hangs out of the advance widens it, because glyphs must not overlap.
PaintedGlyph paint_glyph(const GlyphShape& shape, TextShadow shadow) {
    PaintedGlyph glyph{{}, std::max(shape.advance, 0)};
    for (const Point offset : shadow_offsets(shadow)) {
        for (const Point pixel : shape.pixels) glyph.pixels.push_back({pixel + offset, format::shadow_index});
    }
    for (const Point pixel : shape.pixels) glyph.pixels.push_back({pixel, letter_index});

    int left = 0;
    for (const auto& pixel : glyph.pixels) left = std::min(left, pixel.at.x);
    glyph.advance -= left;
    for (auto& pixel : glyph.pixels) {
        pixel.at.x -= left;
        glyph.advance = std::max(glyph.advance, pixel.at.x + 1);
    }
    return glyph;
}

std::optional<Lettering> letter_with_fonts(const TextSettings& settings, const UsedCharacters& used,
                                           Diagnostics& diagnostics) {
    FontStack fonts;
    bool is_whole = true;
    for (const FontChoice& choice : settings.fonts) {
        std::optional<FontFile> font =
            choice.file != nullptr ? FontFile::open(*choice.file, settings.size, diagnostics) : FontFile::built_in();
        if (font) fonts.add(std::move(*font));
        is_whole = is_whole && font.has_value();
    }
    if (!is_whole) return std::nullopt;
    fonts.add(FontFile::built_in());

    Lettering lettering;
    const auto bake = [&](char32_t code) {
        const std::optional<GlyphShape> shape = fonts.shape_of(code);
        if (shape) lettering.glyphs[code] = paint_glyph(*shape, settings.shadow);
        is_whole = is_whole && shape.has_value();
        return shape.has_value();
    };
    used.bake_each(bake, "add a font that has it to `fonts` under [text] in game.toml", diagnostics);
    if (!measure_lines(lettering, fonts, settings, diagnostics) || !is_whole) return std::nullopt;

    lettering.colours[0] = to_gba_colour(settings.shadow_colour);
    std::ranges::transform(settings.colours, lettering.colours.begin() + 1, to_gba_colour);
    return lettering;
}

}  // namespace cw::tool
