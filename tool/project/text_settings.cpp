#include "tool/project/text_settings.hpp"

#include <fmt/core.h>

#include <charconv>

#include "engine/format/text_style.hpp"
#include "tool/import/image_file.hpp"

namespace cw::tool {
namespace {

constexpr std::array<std::string_view, 3> shadow_words{"none", "drop", "outline"};
constexpr std::array<std::string_view, format::text_colours> colour_words{"normal", "red",    "green", "blue",
                                                                          "yellow", "purple", "grey"};

void read_text_colour(const TomlTable& table, std::string_view key, Rgba& colour) {
    const auto written = table.text(key);
    if (!written) return;
    const std::string_view text = written->value;
    uint32_t value = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], text.end(), value, 16).ptr != text.end()) {
        table.diagnostics().error(written->place, fmt::format("\"{}\" is not a colour", text),
                                  "write it as \"#rrggbb\", such as \"#ffd868\"");
        return;
    }
    colour = {static_cast<uint8_t>(value >> 16), static_cast<uint8_t>(value >> 8), static_cast<uint8_t>(value), 255};
}

std::optional<Placed<Image>> read_text_picture(const TomlTable& table, std::string_view key,
                                               const std::filesystem::path& folder, Inputs& inputs) {
    const auto name = table.text(key);
    const SourceFile* file = name ? inputs.read_bytes(folder / name->value, name->place) : nullptr;
    std::optional<Image> image = file != nullptr ? read_image(*file, inputs.diagnostics()) : std::nullopt;
    if (!image) return std::nullopt;
    return Placed<Image>{std::move(*image), file->whole()};
}

}  // namespace

TextSettings read_text_settings(const TomlTable& text, const std::filesystem::path& folder, Inputs& inputs) {
    TextSettings settings;
    const auto take = [](auto& setting, const auto& written) {
        if (written) setting = static_cast<std::remove_reference_t<decltype(setting)>>(written->value);
    };

    for (const auto& [name, place] : text.texts("fonts")) {
        if (name == "built-in") {
            settings.fonts.push_back({nullptr, place});
        } else if (const SourceFile* file = inputs.read_bytes(folder / name, place)) {
            settings.fonts.push_back({file, place});
        }
    }
    take(settings.size, text.integer("size", 6, format::largest_glyph));
    settings.glyph_sheet = read_text_picture(text, "glyph_sheet", folder, inputs);
    if (text.has("glyph_sheet") && text.has("fonts")) {
        inputs.diagnostics().error(text.place_of("glyph_sheet"), "a glyph sheet takes the place of all fonts",
                                   "remove either `glyph_sheet` or `fonts`");
    }
    settings.line_height = text.integer("line_height", 8, format::largest_glyph);
    settings.characters = text.text_or_empty("characters");
    take(settings.shadow, text.choice("shadow", shadow_words));

    settings.frame = read_text_picture(text, "frame", folder, inputs);
    const TomlTable colours = text.table("colours");
    read_text_colour(colours, "shadow", settings.shadow_colour);
    for (size_t i = 0; i < colour_words.size(); ++i) read_text_colour(colours, colour_words[i], settings.colours[i]);

    take(settings.speed, text.integer("speed", 0, 600));
    settings.lines = text.integer("lines", 1, format::most_page_lines);
    take(settings.prompt, text.boolean("prompt"));
    take(settings.cursor_wraps, text.boolean("cursor_wraps"));
    take(settings.opening_press_counts, text.boolean("opening_press_counts"));
    return settings;
}

}  // namespace cw::tool
