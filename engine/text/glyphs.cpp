#include "engine/text/glyphs.hpp"

#include <algorithm>

#include "engine/format/marked_text.hpp"

namespace cw {

GlyphInText other_glyph(const format::Font& font, const char* at, const char* end, const Caller& caller) {
    static constexpr format::Glyph empty;
    std::string_view rest(at, end);
    const char32_t code = format::take_piece(rest).code;
    if (format::is_mark(*at)) return {&empty, rest.data()};

    const char32_t* found = std::lower_bound(font.codes.begin(), font.codes.end(), code);
    if (found == font.codes.end() || *found != code) {
        panic(caller, "the font lacks \"{}\" (character {}): add it to `characters` under [text] in game.toml",
              std::string_view(at, rest.data()), code);
    }
    return {&font.glyphs[found - font.codes.begin()], rest.data()};
}

}  // namespace cw
