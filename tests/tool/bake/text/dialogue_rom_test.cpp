// Whole games in several languages, played in the emulator. StoryGame throws if a frame is dropped.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"
#include "tool/bake/text/used_characters.hpp"
#include "tool/import/font/font_file.hpp"

namespace cw::tool {
namespace {

// This leaves a frame room for music and scripts.
constexpr int most_cycles = 200'000;

const std::string mplus = "/usr/share/fonts/X11/misc/mplus_j12r.pcf.gz";
const std::string gb2312 = "/usr/share/fonts/X11/misc/guob16.pcf.gz";
const std::string dejavu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

class DialogueRom : public testing::Test {
protected:
    static constexpr int size = 10;
    static constexpr int fade_frames = 40;

    // The script starts with a line of its own, so that the rest is drawn in the midst of play.
    void prepare(const std::string& font, const std::string& script, const std::string& more_settings = "") {
        project.settings(fmt::format("[text]\nfonts = '{}'\nsize = {}\nspeed = 0\ncolours.normal = '#f800f8'\n{}", font,
                                     size, more_settings));
        project.map("field", {.ground = test::open_field(15, 10),
                              .objects = test::map_object("entrance", "start", {2, 2}),
                              .properties = {{"enter", "Start"}}});
        project.script({{"Start", "Hello\n" + script}});
        if (font != "built-in") fonts.push_back(*FontFile::open(*inputs.read_bytes(font), size, inputs.diagnostics()));
        fonts.push_back(FontFile::built_in());
    }

    size_t pixels_in_fonts(std::string_view text) const {
        size_t pixels = 0;
        while (!text.empty()) {
            const char32_t code = format::take_piece(text).code;
            pixels +=
                fonts.front().shape_of(code).value_or(fonts.back().shape_of(code).value_or(GlyphShape{})).pixels.size();
        }
        return pixels;
    }

    static size_t pixels_on_screen(test::StoryGame& game) {
        game.run(2);
        const auto is_letter = [](Rgba pixel) { return to_gba_colour(pixel) == 0x7C1F; };
        return std::ranges::count_if(game.emulator().picture().pixels, is_letter);
    }

    static size_t read_next_line(test::StoryGame& game) {
        game.run(fade_frames);
        size_t pixels = 0;
        for (game.press_a(); game.state().text_open; game.press_a()) pixels += pixels_on_screen(game);
        return pixels;
    }

    test::StoryProject project;
    Inputs inputs;
    std::vector<FontFile> fonts;
};

struct Language {
    std::string name;
    std::string font;
    std::string sentence;
    std::string settings;
};

std::ostream& operator<<(std::ostream& stream, const Language& language) { return stream << language.name; }

class DialogueRomIn : public DialogueRom, public testing::WithParamInterface<Language> {};

TEST_P(DialogueRomIn, ShowsEveryPixelOfALongLine) {
    const std::string& sentence = GetParam().sentence;
    const std::string line = fmt::format("{0} {0} {0} {0} {0}", sentence);
    prepare(GetParam().font, line, GetParam().settings);
    test::StoryGame game(project);
    EXPECT_EQ(read_next_line(game), pixels_in_fonts(line));
    EXPECT_LT(game.busiest_frame(), most_cycles);
}

TEST_P(DialogueRomIn, OffersManyLongOptionsUnderALongQuestion) {
    const std::string& sentence = GetParam().sentence;
    std::string script = fmt::format("<<declare $picked = 0>>\nNan: {0} {0} {0}\n", sentence);
    for (int i = 1; i <= 12; ++i) script += fmt::format("-> {} {}\n    <<set $picked to {}>>\n", sentence, i, i);
    prepare(GetParam().font, script, GetParam().settings);
    test::StoryGame game(project);
    game.run(fade_frames);
    while (!game.state().menu_open) game.press_a();
    game.tap(Button::up);
    game.tap(Button::up);
    EXPECT_GE(pixels_on_screen(game), pixels_in_fonts(sentence + "11"));
    game.press_a();
    EXPECT_EQ(game.variable("$picked"), 11);
    EXPECT_LT(game.busiest_frame(), most_cycles);
}

INSTANTIATE_TEST_SUITE_P(
    , DialogueRomIn,
    testing::Values(Language{"Czech", "built-in", "Příliš žluťoučký kůň úpěl „ďábelské ódy“ — za 5 €…", "lines = 4"},
                    Language{"Japanese", mplus, "灯台の明かりが消えて、「船が帰れない」と皆が心配している。"},
                    Language{"Chinese", gb2312, "灯塔已经三个晚上没有亮了，船都找不到路。"},
                    Language{"Russian", dejavu, "Маяк не горит уже три ночи, и лодки не найдут дорогу.", "lines = 4"}),
    testing::PrintToStringParamName());

TEST_F(DialogueRom, HoldsThousandsOfKanji) {
    const FontFile font = *FontFile::open(*inputs.read_bytes(mplus), size, inputs.diagnostics());
    std::string all;
    std::string some;
    for (char32_t code = 0x4E00, count = 0; code < 0xA000; ++code) {
        if (!font.shape_of(code)) continue;
        all += utf8_of(code);
        if (++count % 50 == 0) some += utf8_of(code);
    }
    ASSERT_GT(count_characters(all), 6000U);
    prepare(mplus, some, "characters = '" + all + "'");
    test::StoryGame game(project);
    EXPECT_EQ(read_next_line(game), pixels_in_fonts(some));
}

TEST_F(DialogueRom, ShowsDecomposedAccentsAndValuesAsAnyOtherLetters) {
    prepare("built-in", "<<declare $name = \"Zoe\u0308\">>\nCafe\u0301, {$name} {-7 / 2}");
    test::StoryGame game(project);
    EXPECT_EQ(read_next_line(game), pixels_in_fonts("Café, Zoë -3.5"));
}

TEST_F(DialogueRom, TakesANameInKana) {
    std::string kana;
    for (char32_t code = U'ぁ'; code <= U'ん'; ++code) kana += utf8_of(code) + utf8_of(code + (U'ァ' - U'ぁ'));
    prepare(mplus, "<<declare $name = \"\">>\n<<ask_name $name 6>>\n{$name}",
            "[name_entry]\nalphabet = '" + kana + "'");
    test::StoryGame game(project);
    game.press_a();
    using enum Button;
    for (const Button button : {a, a, b, down, down, down, down, down, right, a, start}) game.tap(button);
    EXPECT_EQ(game.press_a(), "ぁズ");
    EXPECT_LT(game.busiest_frame(), most_cycles);
}

TEST_F(DialogueRom, RefusesACharacterThatNoFontHas) {
    prepare("built-in", "Nan: It is {1} [color=red]猫[/color]");
    EXPECT_THAT(project.report(),
                testing::HasSubstr("scripts/story.yarn:4:27: error: there is no glyph for \"猫\" (U+732B)"));
    project.folder.write("translations/ru.csv", "id,text\n");  // the options show the language's own name
    EXPECT_THAT(project.report(), testing::HasSubstr("translations/ru.csv: error: there is no glyph for \"Р\""));
}

}  // namespace
}  // namespace cw::tool
