#include "tool/bake/text/text_style.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <ranges>

#include "engine/text/panel.hpp"
#include "engine/text/text_block.hpp"
#include "tool/bake/text/lettering.hpp"
#include "tool/import/font/font_file.hpp"
#include "tool/import/png.hpp"
#include "tool/support/embedded.hpp"

namespace cw::tool {

CW_EMBEDDED(frame_png)

namespace {

constexpr int frame_side = 3 * CellRect::side;

// A page may take all the tiles but one for its prompt. Unasked, it leaves a row for the speaker's name.
constexpr int most_page_rows = (Panel::ink_tiles - 1) / screen_cells.inside().width;
constexpr int usual_page_rows = most_page_rows - 1;
constexpr int usual_page_lines = 3;

struct BakedFrame {
    decltype(format::TextStyle::frame) tiles{};
    ColourSet colours;
};

Placed<Image> frame_picture(const TextSettings& settings, Diagnostics& diagnostics) {
    if (settings.frame) return *settings.frame;
    if (settings.glyph_sheet && !is_see_through(settings.glyph_sheet->value.at(0, 0))) {
        return {Image(frame_side, frame_side, settings.glyph_sheet->value.at(0, 0))};
    }
    return {read_png(SourceFile("frame.png", std::string(frame_png())), diagnostics).value()};
}

std::optional<BakedFrame> bake_frame(const Placed<Image>& picture, Diagnostics& diagnostics) {
    const Image& image = picture.value;
    if (image.width != frame_side || image.height != frame_side) {
        diagnostics.error(picture.place, fmt::format("the frame is {}x{} pixels", image.width, image.height),
                          "draw it as 24x24: corners, edges and middle of 8x8 each");
        return std::nullopt;
    }
    std::vector<Colour> pixels;
    for (const Rgba pixel : image.pixels) {
        if (!is_see_through(pixel)) pixels.push_back(to_gba_colour(pixel));
    }
    BakedFrame frame{.colours = colours_of(histogram_of(pixels))};
    if (frame.colours.size() > format::frame_colours) {
        diagnostics.error(picture.place, fmt::format("the frame has {} colours", frame.colours.size()),
                          fmt::format("use at most {}: it shares a palette with the text", format::frame_colours));
        return std::nullopt;
    }
    for (int y = 0; y < frame_side; ++y) {
        for (int x = 0; x < frame_side; ++x) {
            if (is_see_through(image.at(x, y))) continue;
            const auto index = static_cast<uint32_t>(1 + nearest_colour(frame.colours, to_gba_colour(image.at(x, y))));
            frame.tiles[(y / 8 * 3 + x / 8) * 8 + y % 8] |= index << x % 8 * 4;
        }
    }
    return frame;
}

auto ink_rows(const PaintedGlyph& glyph) {
    return std::ranges::minmax(glyph.pixels | std::views::transform([](const auto& pixel) { return pixel.at.y; }));
}

void write_glyph(RecordWriter& writer, format::Glyph& record, const PaintedGlyph& glyph, int line_top) {
    record.advance = static_cast<uint8_t>(glyph.advance);
    if (glyph.pixels.empty()) return;
    const auto [top, last] = ink_rows(glyph);
    record.top = static_cast<uint8_t>(top - line_top);
    record.height = static_cast<uint8_t>(last + 1 - top);
    for (const auto& pixel : glyph.pixels) record.width = std::max(record.width, static_cast<uint8_t>(pixel.at.x + 1));

    const std::span<uint32_t> rows = writer.add_array<uint32_t>(CellRect::to_hold(record.width) * record.height);
    // A letter's index has the shadow's bit, so it wins where both fall.
    for (const auto& [at, index] : glyph.pixels) {
        rows[at.x / 8 * record.height + at.y - top] |= uint32_t{index} << at.x % 8 * 4;
    }
    record.rows.point_at(rows.data());
}

// Adds the nodes that lead to a character.
int16_t& entry_for(std::vector<format::GlyphNode>& nodes, std::string_view utf8) {
    size_t node = 0;
    for (const char byte : utf8.substr(0, utf8.size() - 1)) {
        if (nodes[node][byte & 0x3F] == 0) {
            nodes[node][byte & 0x3F] = static_cast<int16_t>(nodes.size());
            nodes.emplace_back();
        }
        node = nodes[node][byte & 0x3F];
    }
    return nodes[node][utf8.back() & 0x3F];
}

void write_font(RecordWriter& writer, format::Font& font, const Lettering& lettering) {
    const std::span<format::Glyph> others = writer.fill(font.others, lettering.glyphs.size() - format::ascii_glyphs);
    std::vector<format::GlyphNode> nodes(1);
    int count = 0;
    for (const auto& [code, glyph] : lettering.glyphs) {
        if (const char32_t ascii = code - format::first_ascii_glyph; ascii < format::ascii_glyphs) {
            write_glyph(writer, font.ascii[ascii], glyph, lettering.top);
        } else {
            entry_for(nodes, utf8_of(code)) = static_cast<int16_t>(~count);
            write_glyph(writer, others[count++], glyph, lettering.top);
        }
    }
    font.nodes.point_at(writer.add_copy(nodes));
    font.line_height = static_cast<uint8_t>(lettering.line_height);
    font.ink_height = static_cast<uint8_t>(std::max(1, lettering.bottom - lettering.top));
    const format::Glyph& capital = font.ascii['H' - format::first_ascii_glyph];
    font.middle = static_cast<uint8_t>(capital.top + (capital.height + 1) / 2);
    font.has_own_colours = lettering.paper.has_value();
}

void write_symbols(RecordWriter& writer, format::TextSymbols& symbols, TextShadow shadow) {
    const FontFile font = FontFile::built_in();
    for (const auto& [record, code] : {std::pair{&symbols.cursor, U'▶'}, {&symbols.up, U'▲'}, {&symbols.down, U'▼'}}) {
        const PaintedGlyph glyph = paint_glyph(font.shape_of(code).value(), shadow);
        write_glyph(writer, *record, glyph, ink_rows(glyph).min);
    }
}

std::optional<int> lines_on_a_page(const TextSettings& settings, const format::Font& font, Diagnostics& diagnostics) {
    const int wanted = settings.lines ? settings.lines->value : usual_page_lines;
    int lines = wanted;
    while (rows_for_lines(font, lines) > (settings.lines ? most_page_rows : usual_page_rows)) --lines;
    if (!settings.lines || lines == wanted) return lines;
    diagnostics.error(settings.lines->place,
                      fmt::format("{} lines of this font are {} pixels high, and a page can be {}", wanted,
                                  font.height_of(wanted), most_page_rows * CellRect::side),
                      fmt::format("use at most {}, or a smaller `line_height`", lines));
    return std::nullopt;
}

}  // namespace

Baked<format::TextStyle> bake_text_style(const TextSettings& settings, std::span<const ShownText> texts,
                                         Diagnostics& diagnostics) {
    const UsedCharacters used(settings, texts);
    std::optional<Lettering> lettering = settings.glyph_sheet
                                             ? letter_with_sheet(*settings.glyph_sheet, used, diagnostics)
                                             : letter_with_fonts(settings, used, diagnostics);
    const std::optional<BakedFrame> frame = bake_frame(frame_picture(settings, diagnostics), diagnostics);
    if (!lettering) return {};
    if (const size_t count = lettering->glyphs.size(); count > format::most_other_glyphs) {
        diagnostics.error(
            settings.characters.place,
            fmt::format("the game has {} different characters, and the most is {}", count, format::most_other_glyphs),
            "list fewer under `characters`: those that the scripts use are always included");
        return {};
    }
    if (settings.line_height) lettering->line_height = settings.line_height->value;

    RecordWriter writer;
    auto& style = writer.add<format::TextStyle>();
    write_font(writer, style.font, *lettering);
    const bool symbols_are_plain = settings.glyph_sheet || settings.shadow == TextShadow::none;
    write_symbols(writer, style.symbols, symbols_are_plain ? TextShadow::none : TextShadow::drop);
    const std::optional<int> lines = lines_on_a_page(settings, style.font, diagnostics);
    if (!frame || !lines) return {};

    style.frame = frame->tiles;
    std::array<Colour, video::colours_per_bank> palette{};
    std::ranges::copy(frame->colours, palette.begin() + 1);
    std::ranges::copy(lettering->colours, palette.begin() + format::shadow_index);
    std::memcpy(style.palette.data(), palette.data(), sizeof(palette));
    style.dialogue = {static_cast<uint16_t>(settings.speed), static_cast<uint8_t>(*lines), settings.prompt,
                      settings.cursor_wraps, settings.opening_press_counts};
    return writer.finish<format::TextStyle>();
}

}  // namespace cw::tool
