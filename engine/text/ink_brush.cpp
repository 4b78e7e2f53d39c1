#include "engine/text/ink_brush.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

#include "engine/platform/ink_kernels.hpp"
#include "engine/text/glyphs.hpp"
#include "engine/video/layout.hpp"

namespace cw {
namespace {

// The first letters of ASCII, one for each strip that a glyph can have.
constexpr std::string_view strip_letters = " !\"#";
static_assert(strip_letters.size() * CellRect::side == format::largest_glyph);

// Clearing them first would cost as much as filling them.
union UnsetStrips {
    UnsetStrips() {}
    std::array<format::Glyph, strip_letters.size()> at;
};

// Advance, top, height and width, in one read from the cartridge in place of four.
template <class Glyph>
auto* measures_in(Glyph& glyph) {
    static_assert(offsetof(format::Glyph, advance) == 4 && sizeof(format::Glyph) == 8);
    using Byte = std::conditional_t<std::is_const_v<Glyph>, const char, char>;
    return std::assume_aligned<4>(reinterpret_cast<Byte*>(&glyph) + 4);
}

std::array<int, 4> measures_of(const format::Glyph& glyph) {
    uint32_t word = 0;
    std::memcpy(&word, measures_in(glyph), 4);
    const auto byte = [&](int index) { return static_cast<int>(word >> index * 8 & 0xFF); };
    return {byte(0), byte(1), byte(2), byte(3)};
}

// Of the indices that a glyph has, only the letter's is odd.
CW_IWRAM_CODE void recolour(uint32_t* to, const uint32_t* rows, int count, uint32_t step) {
    for (; count != 0; --count, ++rows) *to++ = *rows + (*rows & 0x1111'1111) * step;
}

}  // namespace

const char* InkBrush::paint_mixed(const char* text, const char* end, const Caller& caller) {
    while (text != end && *text != '\n' && *text != static_cast<char>(format::TextMark::colour)) {
        if (*text == static_cast<char>(format::TextMark::may_break)) {
            ++text;
            continue;
        }
        const format::Glyph* ascii = ascii_glyph(font_, *text);
        if (ascii != nullptr && ascii->width <= CellRect::side && is_on_screen(x_)) {
            text = colour_step_ == 0 ? paint_narrow(font_.ascii.data(), text, end) : paint_coloured(text, end);
        } else {
            const GlyphInText next = glyph_at(font_, text, end, caller);
            paint(*next.glyph);
            text = next.after;
        }
    }
    return text;
}

// As paint_narrow, which gets each glyph as a font of one letter.
const char* InkBrush::paint_coloured(const char* text, const char* end) {
    std::array<uint32_t, format::largest_glyph> rows;
    format::Glyph letter;
    letter.rows.point_at(rows.data());
    for (; text != end && x_ < screen_size.width; ++text) {
        const format::Glyph* glyph = ascii_glyph(font_, *text);
        if (glyph == nullptr || glyph->width > CellRect::side) break;
        std::memcpy(measures_in(letter), measures_in(*glyph), 4);
        if (letter.width == 0) {
            x_ += letter.advance;
            continue;
        }
        recolour(rows.data(), glyph->rows.get(), letter.height, colour_step_);
        paint_narrow(&letter, strip_letters.begin(), strip_letters.begin() + 1);
    }
    return text;
}

// A glyph goes through paint_narrow as a font whose letters are its strips, so that IWRAM holds that code once.
void InkBrush::paint(const format::Glyph& glyph) {
    if (glyph.width <= CellRect::side && can_paint_narrow()) {
        paint_narrow(&glyph, strip_letters.begin(), strip_letters.begin() + 1);
    } else {
        paint_strips(glyph);
    }
}

void InkBrush::paint_strips(const format::Glyph& glyph) {
    const auto [advance, top, height, width] = measures_of(glyph);
    const int start = x_;
    const int count = CellRect::to_hold(width);
    const int first = std::max(0, -1 - (start >> 3));
    if (first < count && line_ != nullptr) {
        const uint32_t* rows = glyph.rows.get();
        // A Ref has 32 bits, which on the desktop do not reach from the stack to the font.
        std::array<uint32_t, format::largest_glyph * strip_letters.size()> coloured;
        if (colour_step_ != 0 || sizeof(void*) > sizeof(glyph.rows)) {
            recolour(coloured.data(), rows, count * height, colour_step_);
            rows = coloured.data();
        }
        UnsetStrips strips;
        for (int index = first; index < count; ++index) {
            format::Glyph& strip = strips.at[index];
            strip.rows.point_at(rows + index * height);
            strip.advance = CellRect::side;
            strip.top = static_cast<uint8_t>(top);
            strip.height = static_cast<uint8_t>(height);
            strip.width = static_cast<uint8_t>(std::min(width - index * CellRect::side, CellRect::side));
        }
        x_ = start + first * CellRect::side;
        paint_narrow(strips.at.data(), strip_letters.data() + first, strip_letters.data() + count);
    }
    x_ = start + advance;
}

const char* InkBrush::paint_narrow(const format::Glyph* ascii, const char* text, const char* end) {
    // On the stack these need no register, of which the kernel leaves few.
    uint32_t* const volatile line = line_;
    uint32_t* const volatile touched = touched_.data();
    const volatile int first_row = y_ & 7;
    int x = x_;
    for (; text != end; ++text) {
        if (x >= screen_size.width) [[unlikely]]
            break;
        const char32_t index = static_cast<uint8_t>(*text) - format::first_ascii_glyph;
        if (index >= format::ascii_glyphs) [[unlikely]]
            break;
        const format::Glyph& glyph = ascii[index];
        const auto [advance, top, height, width] = measures_of(glyph);
        if (width > CellRect::side) [[unlikely]]
            break;
        const int left = std::exchange(x, x + advance);
        if (width == 0) continue;

        const int offset = left & 7;
        const int column = left >> 3;
        const bool spills = offset + width > CellRect::side;
        const uint32_t columns = (spills ? 3U : 1U) << (column + 1);
        const int first = first_row + top;
        uint32_t* const masks = touched;
        const int last = first + height - 1;
        masks[first >> 3] |= columns;
        masks[last >> 3] |= columns;
        if (height > CellRect::side + 1) [[unlikely]] {
            for (int row = first + CellRect::side; row < last; row += CellRect::side) masks[row >> 3] |= columns;
        }

        uint32_t* to = line + column * InkPicture::column_words + top;
        if (spills) {
            platform::shift_rows_into<InkPicture::column_words>(to, glyph.rows.get(), height, offset * 4);
        } else {
            platform::shift_rows_into(to, glyph.rows.get(), height, offset * 4);
        }
    }
    x_ = x;
    return text;
}

}  // namespace cw
