#pragma once

#include "engine/core/panic.hpp"
#include "engine/format/text_style.hpp"

namespace cw {

// Null for all but printable ASCII.
inline const format::Glyph* ascii_glyph(const format::Font& font, char byte) {
    const char32_t index = static_cast<uint8_t>(byte) - format::first_ascii_glyph;
    return index < format::ascii_glyphs ? &font.ascii[index] : nullptr;
}

struct GlyphInText {
    const format::Glyph* glyph = nullptr;
    const char* after = nullptr;
};

// `character` is one, in UTF-8.
bool has_glyph(const format::Font& font, std::string_view character);

// A mark has an empty glyph, and anything else here is a character that the font lacks.
[[gnu::noinline]] GlyphInText glyph_of_mark(const char* at, const char* end, const Caller& caller);

// The glyph for what starts at `at`, which is not printable ASCII.
[[gnu::always_inline]] inline GlyphInText other_glyph(const format::Font& font, const char* at, const char* end,
                                                      const Caller& caller) {
    const format::GlyphNode* const nodes = font.nodes.data();
    int entry = 0;
    for (const char* next = at; next != end && (*next & 0x80) != 0;) {
        entry = nodes[entry][*next++ & 0x3F];
        if (entry < 0) return {&font.others[~entry], next};
        if (entry == 0) break;
    }
    return glyph_of_mark(at, end, caller);
}

[[gnu::always_inline]] inline GlyphInText glyph_at(const format::Font& font, const char* at, const char* end,
                                                   const Caller& caller) {
    const format::Glyph* glyph = ascii_glyph(font, *at);
    return glyph != nullptr ? GlyphInText{glyph, at + 1} : other_glyph(font, at, end, caller);
}

}  // namespace cw
