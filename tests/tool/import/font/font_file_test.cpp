#include "tool/import/font/font_file.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace cw::tool {
namespace {

using testing::HasSubstr;

// A font with one glyph: a diagonal of two pixels, whose lower one hangs below the baseline.
std::string one_glyph_font(std::string_view registry, std::string_view encoding, int number) {
    return fmt::format(R"(STARTFONT 2.1
FONT test
SIZE 8 75 75
FONTBOUNDINGBOX 2 2 1 -1
STARTPROPERTIES 4
FONT_ASCENT 6
FONT_DESCENT 2
CHARSET_REGISTRY "{}"
CHARSET_ENCODING "{}"
ENDPROPERTIES
CHARS 1
STARTCHAR it
ENCODING {}
SWIDTH 500 0
DWIDTH 4 0
BBX 2 2 1 -1
BITMAP
80
40
ENDCHAR
ENDFONT
)",
                       registry, encoding, number);
}

TEST(FontFile, FindsGlyphsInEachCharacterSet) {
    struct Case {
        std::string_view registry;
        std::string_view encoding;
        int number;
        char32_t code;
    };
    for (const Case& one : {Case{"ISO10646", "1", 0x3042, U'あ'}, Case{"ISO8859", "1", 0xE9, U'é'},
                            Case{"ISO8859", "2", 0xB3, U'ł'}, Case{"KOI8", "R", 0xC1, U'а'},
                            Case{"microsoft", "cp1251", 0xE0, U'а'}, Case{"JISX0208.1990", "0", 0x2422, U'あ'},
                            Case{"jisx0208.1983", "0", 0x2141, U'〜'}, Case{"jisx0208.1983", "0", 0x2141, U'～'},
                            Case{"jisx0208.1983", "0", 0x215D, U'−'}, Case{"jisx0208.1983", "0", 0x215D, U'－'},
                            Case{"jisx0201.1976", "0", 0xB1, U'ｱ'}, Case{"GB2312.1980", "0", 0x3021, U'啊'},
                            Case{"ksc5601.1987", "0", 0x3021, U'가'}, Case{"Big5.ETen", "0", 0xA440, U'一'}}) {
        const SourceFile file("test.bdf", one_glyph_font(one.registry, one.encoding, one.number));
        Diagnostics diagnostics;
        const std::optional<FontFile> font = FontFile::open(file, 12, diagnostics);
        ASSERT_TRUE(font) << diagnostics.report();
        const std::optional<GlyphShape> shape = font->shape_of(one.code);
        ASSERT_TRUE(shape) << one.registry << " " << one.number << " " << uint32_t{one.code};
        EXPECT_EQ(shape->pixels, (std::vector<Point>{{1, -1}, {2, 0}}));
        EXPECT_EQ(shape->advance, 4);
        EXPECT_EQ(font->ascent(), 6);
        EXPECT_FALSE(font->shape_of('!'));
    }
}

TEST(FontFile, SaysWhatIsWrongWithAFile) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a font"},
        {"<html>Not found</html>", "not a font"},
        {std::string("\x1F\x8B\x08 cut short\x10\0\0\0", 17), "not a font"},
        {one_glyph_font("ISO10646", "1", 65).substr(0, 90), "not a font"},
        {one_glyph_font("Runic", "7", 65), "Runic-7, is not known"},
    };
    for (const auto& [contents, message] : cases) {
        const SourceFile file("test.bdf", contents);
        Diagnostics diagnostics;
        EXPECT_FALSE(FontFile::open(file, 12, diagnostics));
        EXPECT_THAT(diagnostics.report(), HasSubstr(message));
    }
}

TEST(FontFile, TheBuiltInOneCoversEuropeWithDistinctLetters) {
    const FontFile font = FontFile::built_in();
    std::u32string codes = U"ȘșȚțẞ‘’“”„–—…•‹›€™←↑→↓♥";
    for (char32_t code = '!'; code < 0x180; code = code == '~' ? 0xA1 : code + 1) {
        if (code != 0xAD && code != U'Đ') codes += code;  // a soft hyphen is not seen, and Đ looks like Ð
    }
    std::vector<std::vector<Point>> seen;
    for (const char32_t code : codes) {
        const std::optional<GlyphShape> shape = font.shape_of(code);
        ASSERT_TRUE(shape) << uint32_t{code};
        EXPECT_EQ(std::ranges::count(seen, shape->pixels), 0) << uint32_t{code};
        seen.push_back(shape->pixels);
    }
}

}  // namespace
}  // namespace cw::tool
