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

// The glyph for what starts at `at`, which is not printable ASCII. A mark has an empty one.
[[gnu::noinline]] GlyphInText other_glyph(const format::Font& font, const char* at, const char* end,
                                          const Caller& caller);

inline GlyphInText glyph_at(const format::Font& font, const char* at, const char* end, const Caller& caller) {
    const format::Glyph* glyph = ascii_glyph(font, *at);
    return glyph != nullptr ? GlyphInText{glyph, at + 1} : other_glyph(font, at, end, caller);
}

}  // namespace cw
