#include "engine/text/line_breaker.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/fixtures/block_style.hpp"

namespace cw {
namespace {

using Lines = std::vector<std::string>;

Lines broken(const format::Font& font, std::string_view text, int width) {
    Lines lines;
    for (LineBreaker breaker(font, text, width); !breaker.done();) lines.emplace_back(breaker.next().text);
    return lines;
}

// The model takes the longest start of a text that fits: one that ends a word if there is any.
int model_width(const format::Font& font, std::string_view text) {
    int x = 0;
    int width = 0;
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        const GlyphInText next = glyph_at(font, at, end, {});
        x += next.glyph->advance;
        if (*at != ' ' && next.glyph->advance != 0) width = x;
        at = next.after;
    }
    return width;
}

Lines model_lines(const format::Font& font, std::string_view text, int width) {
    Lines lines;
    while (!text.empty()) {
        size_t fitting = 0;
        size_t at_word = 0;
        std::string_view rest = text;
        bool ends_by_itself = true;
        while (!rest.empty() && rest.front() != '\n') {
            const format::TextPiece piece = format::take_piece(rest);
            const size_t size = text.size() - rest.size();
            ends_by_itself = model_width(font, text.substr(0, size)) <= width;
            if (!ends_by_itself) break;
            fitting = size;
            if (piece.code == ' ' || piece.is(format::TextMark::may_break)) at_word = size;
        }
        const size_t size = ends_by_itself || at_word == 0 ? fitting : at_word;
        lines.emplace_back(text.substr(0, size));
        text.remove_prefix(size + (ends_by_itself && !rest.empty() ? 1 : 0));
    }
    return lines;
}

TEST(LineBreaker, BreaksWhereAReaderWould) {
    const test::BlockStyle blocks({});
    const std::vector<std::pair<std::string, Lines>> cases{
        {"", {}},
        {"one two", {"one ", "two"}},
        {"exact   fit", {"exact   ", "fit"}},
        {"exact\nfit", {"exact", "fit"}},
        {"a\n\nb", {"a", "", "b"}},
        {"  abcdefg", {"  abc", "defg"}},
        {"a abcdefghijk", {"a ", "abcde", "fghij", "k"}},
        {"あい\x01うあいう", {"あい\x01", "うあいう"}},
        {"a\x03\x0A"
         "b\x03 cdef",
         {"a\x03\x0A"
          "b\x03 cde",
          "f"}},  // a pause's length is no line end and no space
        {"exact \x02\x01", {"exact \x02\x01"}},
    };
    for (const auto& [text, lines] : cases) EXPECT_EQ(broken(blocks.style.font, text, 30), lines) << text;
    EXPECT_EQ(broken(blocks.style.font, "ab", 1), (Lines{"a", "b"}));
}

TEST(LineBreaker, AgreesWithItsModel) {
    const test::BlockStyle blocks({.narrowest = 2, .widest = 14});
    const format::Font& font = blocks.style.font;
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        const std::string text = test::random_words(random, random.between(1, 20), 40);
        const int width = random.between(14, 224);
        ASSERT_EQ(broken(font, text, width), model_lines(font, text, width)) << width << ": " << text;
        int pixels = 0;
        for (LineBreaker lines(font, text, width); !lines.done();) {
            const TextLine line = lines.next();
            ASSERT_EQ(line.width, model_width(font, line.text));
            ASSERT_LE(line.width, width);
            pixels += blocks.pixels_of(line.text);
        }
        ASSERT_EQ(pixels, blocks.pixels_of(text));
    }
}

TEST(LineBreaker, CarriesAColourOverAndReturnsToThePlainOne) {
    using format::TextColour;
    const test::BlockStyle blocks({});
    LineBreaker lines(blocks.style.font,
                      "\x02\x02red re\x02\x03"
                      "d \x02\x01not not",
                      24, TextColour::grey);
    for (const TextColour colour : {TextColour::grey, TextColour::red, TextColour::green, TextColour::grey}) {
        EXPECT_EQ(lines.next().colour, colour);
    }
    EXPECT_EQ(measure_text(blocks.style.font, "abc\nde  "), (Size{18, 26}));
}

}  // namespace
}  // namespace cw
