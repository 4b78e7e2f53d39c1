// The [text] table of game.toml.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/format/marked_text.hpp"
#include "tool/import/toml.hpp"
#include "tool/support/image.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

enum class TextShadow { none, drop, outline };

struct FontChoice {
    const SourceFile* file = nullptr;  // null for the built-in font
    Place place;
};

// As it starts, it gives the built-in look.
struct TextSettings {
    // Each fills in for those before it, and the built-in font for all.
    std::vector<FontChoice> fonts;
    int size = 12;  // of a scalable font, in pixels
    // In place of any font: ready-made glyphs of 8x8 pixels, row by row, from the space to '~'.
    std::optional<Placed<Image>> glyph_sheet;
    std::optional<Placed<int>> line_height;
    Placed<std::string> characters;  // baked besides those that the scripts use
    TextShadow shadow = TextShadow::drop;

    std::optional<Placed<Image>> frame;  // 3x3 tiles
    Rgba shadow_colour{8, 12, 32, 255};
    // In the order of format::TextColour.
    std::array<Rgba, format::text_colours> colours{{{248, 248, 240, 255},
                                                    {255, 128, 112, 255},
                                                    {136, 232, 128, 255},
                                                    {128, 200, 255, 255},
                                                    {255, 216, 104, 255},
                                                    {216, 160, 255, 255},
                                                    {136, 144, 168, 255}}};

    int speed = 60;                    // letters a second; 0 shows a page at once
    std::optional<Placed<int>> lines;  // on a page; else three, or as many as fit
    bool prompt = true;
    bool cursor_wraps = true;
    bool opening_press_counts = false;
};

// File names in the table start from `folder`.
TextSettings read_text_settings(const TomlTable& text, const std::filesystem::path& folder, Inputs& inputs);

}  // namespace cw::tool
