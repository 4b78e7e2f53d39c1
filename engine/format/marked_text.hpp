// Text on its way to the screen is UTF-8, in which a few control bytes carry what the tool has worked out. Plain text
// is valid too: a line may always break at a space, and must at '\n'.
#pragma once

#include <cstdint>
#include <string_view>

namespace cw::format {

enum class TextMark : char {
    may_break = 1,  // a line may break here, though there is no space
    colour = 2,     // followed by one TextColour
    pause = 3,      // followed by one byte, 1 to 127: frames that typing rests
};

// No value is 0 or above 127, so that marked text stays valid UTF-8.
enum class TextColour : uint8_t { normal = 1, red, green, blue, yellow, purple, grey };
inline constexpr int text_colours = 7;

constexpr bool is_mark(char byte) {
    return byte >= static_cast<char>(TextMark::may_break) && byte <= static_cast<char>(TextMark::pause);
}

// One character or one mark.
struct TextPiece {
    char32_t code = 0;
    uint8_t value = 0;  // the byte that follows a mark

    constexpr bool is(TextMark mark) const { return code == static_cast<char32_t>(mark); }
};

// Takes the first piece off a text that is not empty. Broken UTF-8 gives wrong characters, but is never overrun.
constexpr TextPiece take_piece(std::string_view& text) {
    const auto take_byte = [&] {
        const auto byte = static_cast<uint8_t>(text.front());
        text.remove_prefix(1);
        return byte;
    };
    TextPiece piece{take_byte()};
    if (piece.code >= 0xC0) {
        piece.code &= piece.code >= 0xF0 ? 0x07 : piece.code >= 0xE0 ? 0x0F : 0x1F;
        while (!text.empty() && (text.front() & 0xC0) == 0x80) piece.code = piece.code << 6 | (take_byte() & 0x3F);
    } else if ((piece.is(TextMark::colour) || piece.is(TextMark::pause)) && !text.empty()) {
        piece.value = take_byte();
    }
    return piece;
}

}  // namespace cw::format
