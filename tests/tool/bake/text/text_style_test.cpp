#include "tool/bake/text/text_style.hpp"

#include <gmock/gmock.h>

#include <map>

#include "engine/text/line_breaker.hpp"
#include "tests/fixtures/panel_model.hpp"
#include "tests/support/scratch.hpp"
#include "tool/import/png.hpp"

namespace cw::tool {
namespace {

using testing::HasSubstr;

const std::string japanese_font = "'/usr/share/fonts/X11/misc/mplus_j12r.pcf.gz'";
const std::string scalable_font = "'/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'";

class TextStyleTest : public testing::Test {
protected:
    // Each line of the script is a text. Gives the messages.
    std::string bake(const std::string& table, const std::string& script = "") {
        Inputs inputs;
        const TomlDocument document(inputs.add("game.toml", table), inputs.diagnostics());
        const TextSettings settings = read_text_settings(document.root(), folder.path(), inputs);
        document.report_unknown_keys();
        const SourceFile& file = inputs.add("talk.yarn", script);
        std::vector<ShownText> texts;
        for (std::string_view rest = file.text(); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            texts.push_back({line, file.place_of(line)});
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        }
        style = bake_text_style(settings, texts, inputs.diagnostics());
        return inputs.diagnostics().report();
    }

    // The colours that the panel shows for a text in a box, with "." for the box's own.
    std::string picture_of(std::string_view text, Size size, const std::map<uint16_t, char>& legend) const {
        const auto panel = std::make_unique<Panel>();
        panel->set_style(*style);
        panel->draw_box(screen_cells);
        panel->print({8, 8}, text);
        panel->commit();
        std::string picture;
        for (int y = 8; y < 8 + size.height; ++y, picture += ' ') {
            for (int x = 8; x < 8 + size.width; ++x) {
                const size_t index = 240 + test::nibble(test::shown_row(x / 8, y), x);
                const auto found = legend.find(platform::palette<platform::VideoHalf>()[index].read());
                picture += found != legend.end() ? found->second : '.';
            }
        }
        return picture;
    }

    // A picture whose first pixels have this many colours, on black.
    void write_picture(const std::string& name, Size size, int colours) const {
        Image image(size.width, size.height, {0, 0, 0, 255});
        for (int i = 1; i <= colours; ++i) image.at(7 + i, 0) = {static_cast<uint8_t>(i * 8), 0, 0, 255};
        folder.write(name, encode_png(image));
    }

    test::Scratch folder;
    Baked<format::TextStyle> style;
};

TEST_F(TextStyleTest, ShadesTheBuiltInFontAsAsked) {
    const std::string colours = "colours = { normal = '#f80000', shadow = '#00F800' }\n";
    const std::map<uint16_t, char> legend{{0x001F, '#'}, {0x03E0, '+'}};
    ASSERT_EQ(bake(colours), "");
    EXPECT_THAT(picture_of("'", {3, 8}, legend), "... ... ... #+. #+. #+. ++. ... ");
    EXPECT_EQ(style->font.line_height, 13);
    EXPECT_EQ(style->dialogue.lines, 3);
    ASSERT_EQ(bake(colours + "shadow = 'outline'"), "");
    EXPECT_THAT(picture_of("'", {3, 8}, legend), "... ... ... +++ +#+ +#+ +#+ +++ ");
    ASSERT_EQ(bake(colours + "shadow = 'none'"), "");
    EXPECT_THAT(picture_of("'", {3, 8}, legend), "... ... ... #.. #.. #.. ... ... ");
}

TEST_F(TextStyleTest, BakesOnlyWhatCanAppear) {
    ASSERT_EQ(bake(""), "");
    EXPECT_EQ(style->font.others.size(), 0U);
    ASSERT_EQ(bake("characters = 'e\u0301♥'", "\x02\x05é\x03\x7F\x01ü\u200B❤\uFE0F"), "");
    EXPECT_EQ(style->font.others.size(), 6U);
    EXPECT_EQ(measure_text(style->font, "a \u200Bb").width, measure_text(style->font, "a b").width);
}

TEST_F(TextStyleTest, LetsOneFontFillInForAnother) {
    const auto widths = [&] {
        return std::array{measure_text(style->font, "mmm").width, measure_text(style->font, "Ж").width,
                          measure_text(style->font, "猫").width};
    };
    ASSERT_EQ(bake("fonts = [" + japanese_font + "]", "猫Ж"), "");
    EXPECT_THAT(widths(), testing::ElementsAre(24, 12, 12));
    ASSERT_EQ(bake("size = 16\nfonts = [" + scalable_font + ", " + japanese_font + "]", "猫Ж"), "");
    EXPECT_THAT(widths(), testing::ElementsAre(testing::Gt(40), testing::Gt(15), 12));
    EXPECT_EQ(style->dialogue.lines, 2);
    ASSERT_EQ(bake("size = 16\nfonts = ['built-in', " + scalable_font + ", " + japanese_font + "]", "猫Ж"), "");
    EXPECT_THAT(widths(), testing::ElementsAre(24, testing::Gt(15), 12));
}

TEST_F(TextStyleTest, TakesReadyMadeGlyphsWithTheirColours) {
    write_picture("glyphs.png", {128, 48}, 8);
    ASSERT_EQ(bake("glyph_sheet = 'glyphs.png'\nlines = 7"), "");
    std::map<uint16_t, char> legend;
    for (char red = 0; red <= 8; ++red) legend[red] = static_cast<char>('0' + red);
    EXPECT_EQ(picture_of(" \x02\x02!", {16, 2}, legend), "0000000012345678 0000000000000000 ");
}

TEST_F(TextStyleTest, NamesEachFaultAndItsPlace) {
    write_picture("small.png", {16, 16}, 1);
    write_picture("gaudy.png", {24, 24}, 7);
    write_picture("glyphs.png", {128, 48}, 1);
    write_picture("gaudy_glyphs.png", {128, 48}, 9);
    const std::vector<std::array<std::string, 3>> cases{
        {"", "Hello\nSay Ωψ and Ω\nψ", "talk.yarn:2:5: error: there is no glyph for \"Ω\" (U+03A9), nor for ψ\n"},
        {"characters = 'aΩ'", "", "game.toml:1:16: error: there is no glyph for \"Ω\""},
        {"fonts = 'gone.ttf'", "", "game.toml:1:9: error:"},
        {"fonts = 'small.png'", "", "small.png: error: this is not a font"},
        {"size = 32\nfonts = " + scalable_font, "", "game.toml:2:9: error: the fonts need"},
        {"lines = 5", "", "use at most 4"},
        {"frame = 'small.png'", "", "small.png: error: the frame is 16x16 pixels"},
        {"frame = 'gaudy.png'", "", "the frame has 8 colours"},
        {"glyph_sheet = 'small.png'", "", "it needs 95 cells"},
        {"glyph_sheet = 'gaudy_glyphs.png'", "", "the glyphs have 9 colours"},
        {"glyph_sheet = 'glyphs.png'", "café", "talk.yarn:1:4: error: there is no glyph for \"é\""},
        {"glyph_sheet = 'glyphs.png'\nfonts = 'built-in'", "", "takes the place of all fonts"},
        {"colours.red = '#f00'", "", "\"#f00\" is not a colour"},
        {"colours.gray = '#808080'", "", "did you mean \"grey\"?"},
    };
    for (const auto& [table, script, message] : cases) EXPECT_THAT(bake(table, script), HasSubstr(message));
}

}  // namespace
}  // namespace cw::tool
