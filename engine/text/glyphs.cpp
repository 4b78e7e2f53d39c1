#include "engine/text/glyphs.hpp"

#include "engine/format/marked_text.hpp"

namespace cw {

bool has_glyph(const format::Font& font, std::string_view character) {
    if (character.size() == 1) return ascii_glyph(font, character.front()) != nullptr;
    int entry = 0;
    for (const char byte : character) {
        if (entry < 0) return false;
        entry = font.nodes[entry][byte & 0x3F];
        if (entry == 0) return false;
    }
    return entry < 0;
}

GlyphInText glyph_of_mark(const char* at, const char* end, const Caller& caller) {
    static constexpr format::Glyph empty;
    std::string_view rest(at, end);
    const char32_t code = format::take_piece(rest).code;
    if (format::is_mark(*at)) return {&empty, rest.begin()};
    panic(caller, "the font lacks \"{}\" (character {}): add it to `characters` under [text] in game.toml",
          std::string_view(at, rest.begin()), code);
}

}  // namespace cw
