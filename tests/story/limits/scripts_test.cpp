#include "tests/story/limits/limits.hpp"
#include "tool/bake/text/used_characters.hpp"

namespace cw::test {
namespace {

void clerk_says(const StoryProject& project, const std::string& body) { project.script({{"Clerk", body}}); }

std::string hears(const std::string& text) {
    return "{'op': 'talk', 'to': 'clerk'}," + expect("'text': '" + text + "'");
}

std::string press(const std::string& button) { return "{'op': 'press', 'buttons': ['" + button + "'], 'release': 9},"; }

// A font of blocks, for so many characters from U+20000 on. Gives those.
std::string add_block_font(const StoryProject& project, int count, int side) {
    std::string font = fmt::format(
        "STARTFONT 2.1\nFONT blocks\nSIZE {0} 75 75\nFONTBOUNDINGBOX {0} {0} 0 -2\nSTARTPROPERTIES 5\nPIXEL_SIZE {0}\n"
        "FONT_ASCENT {1}\nFONT_DESCENT 2\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS "
        "{2}\n",
        side, side - 2, count);
    const std::string rows = times(side, times((side + 7) / 8, "FF") + "\n");
    std::string characters;
    for (int code = 0x20000; code < 0x20000 + count; ++code) {
        font += fmt::format(
            "STARTCHAR c{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH {1} 0\nBBX {1} {1} 0 -2\nBITMAP\n{2}ENDCHAR\n", code,
            side, rows);
        characters += tool::utf8_of(code);
    }
    project.folder.write("blocks.bdf", font + "ENDFONT\n");
    return characters;
}

TEST(Limits, OfScripts) {
    try_limits({
        {100, "conditions nest more than 100 deep",
         [](Game p, int n) { clerk_says(p, times(n, "<<if true>>\n") + "Hello\n" + times(n, "<<endif>>\n")); }},
        {100, "markup nests more than 100 deep",
         [](Game p, int n) { clerk_says(p, times(n, "[red]") + "Hello" + times(n, "[/red]")); }},
        {200, "more than 200 operations deep",
         [](Game p, int n) { clerk_says(p, "<<declare $a = 1>>\n={$a" + times(n, " + $a") + "}"); }, hears("=201")},
        {64, "64 values at most",
         [](Game p, int n) { clerk_says(p, "<<declare $a = 1>>\n" + each(n, "{{$a + {0}}} ") + "end"); },
         hears("62 63 64 end")},
        {15, "15 parameters at most",
         [](Game p, int n) {
             p.settings("[commands.add]\nnode = 'Add'\nparameters = [" +
                        each(n, "{{name = 'p{0}', type = 'number'}},") + "]");
             p.script({{"Clerk", "<<add" + each(n, " {0}") + ">>"}, {"Add", "={0" + each(n, " + $p{0}") + "}"}});
         },
         hears("=105")},
        {4096, "to 4096",
         [](Game p, int n) {
             p.settings(fmt::format("scripts.string_bytes = {}\npause_menu.save = false", n));
             clerk_says(p, "<<declare $s = \"abcdefg \">>\n" + times(9, "<<set $s to $s + $s>>\n") + "Hello");
         },
         hears_hello + expect_value("$s", "'" + times(512, "abcdefg ") + "'")},
        {60'000, "up to 60000", [](Game p, int n) { clerk_says(p, fmt::format("Hel[pause={}/]lo", n)); }},
        {16, "from 1 to 16",
         [](Game p, int n) {
             clerk_says(p, fmt::format("<<declare $name = \"\">>\n<<ask_name $name {}>>\n={{$name}}.", n));
         },
         "{'op': 'talk', 'to': 'clerk'}," + times(17, press("A")) + press("START") + press("A") +
             expect("'text': '=" + times(16, "A") + ".'")},
        {256, "an alphabet may have 1 to 256",
         [](Game p, int n) {
             p.settings("name_entry.alphabet = '" + times(n - 22, "a") + "z" + times(21, "é") + "'");
             clerk_says(p, "<<declare $name = \"\">>\n<<ask_name $name>>\n={$name}.");
         },
         "{'op': 'talk', 'to': 'clerk'}," + press("UP") + press("UP") + press("A") + press("UP") + press("A") +
             press("START") + press("A") + expect("'text': '=éz.'")},
        {1, "an alphabet may have 1 to 256",
         [](Game p, int n) {
             p.settings("name_entry.alphabet = '" + times(n, "a") + "'");
             clerk_says(p, "<<declare $name = \"\">>\n<<ask_name $name>>\n={$name}.");
         },
         "{'op': 'talk', 'to': 'clerk'}," + press("A") + press("START") + press("A") + expect("'text': '=a.'"), -1},
        {256, "256 languages at most",
         [](Game p, int n) {
             for (int index = 1; index < n; ++index) {
                 p.folder.write(fmt::format("translations/fr-{:03}.csv", index),
                                fmt::format("id,text\nline:a,Salut {}\n", index));
             }
             clerk_says(p, "<<language fr-255>>\nHello #line:a");
         },
         hears("Salut 255")},
        {64, "columns, 64 at most",
         [](Game p, int n) {
             p.folder.write("translations/fr.csv",
                            each(n - 2, "c{0},") + "id,text\n" + times(n - 2, ",") + "line:a,Salut\n");
             clerk_says(p, "<<language fr>>\nHello #line:a");
         },
         hears("Salut")},
    });
}

TEST(Limits, OfText) {
    try_limits({
        {32, "from 6 to 32",
         [](Game p, int n) { p.settings(fmt::format("text.size = {}\ntext.fonts = ['built-in']", n)); }},
        {6, "from 6 to 32",
         [](Game p, int n) { p.settings(fmt::format("text.size = {}\ntext.fonts = ['built-in']", n)); }, hears_hello,
         -1},
        {32, "from 8 to 32", [](Game p, int n) { p.settings(fmt::format("text.line_height = {}", n)); },
         hears_hello + press_start + choose("Save") + choose("Slot 1")},
        {8, "from 8 to 32", [](Game p, int n) { p.settings(fmt::format("text.line_height = {}", n)); },
         hears_hello + press_start + choose("Save") + choose("Slot 1"), -1},
        {160, "the 160 bytes", [](Game p, int n) { p.settings("saves.places.field = '" + times(n, "W") + "'"); },
         hears_hello + press_start + choose("Save") + choose("Slot 1") + press_start + choose("Load")},
        {600, "to 600",
         [](Game p, int n) {
             p.settings(fmt::format("text.speed = {}", n));
             clerk_says(p, "Hello" + times(40, " again"));
         }},
        {7, "8 colours",
         [](Game p, int n) {
             p.picture("frame.png", colourful(24, 24, n));
             p.settings("text.frame = 'frame.png'");
         }},
        {8, "9 colours",
         [](Game p, int n) {
             p.picture("glyphs.png", colourful(128, 48, n + 1));
             p.settings("text.glyph_sheet = 'glyphs.png'");
         }},
        {32, "the most is 32x32",
         [](Game p, int n) {
             clerk_says(p, "Hello " + add_block_font(p, 9, n));
             p.settings("text = {fonts = ['blocks.bdf'], shadow = 'none', size = 32}");
         },
         hears_hello + "{'op': 'continue'},"},
    });
}

TEST(Limits, DISABLED_OfVeryLargeScripts) {
    try_limits({
        {65'534, "a game can hold 65534",
         [](Game p, int n) {
             clerk_says(p,
                        fmt::format("<<jump Z>>\n===\n{}title: Z\n---\nHello", each(n - 2, "title: N{0}\n---\n===\n")));
         }},
        {32'000, "the most is 32000",
         [](Game p, int n) {
             const std::string characters = add_block_font(p, n - format::ascii_glyphs, 8);
             p.settings("text = {fonts = ['blocks.bdf'], characters = '" + characters + "'}");
             clerk_says(p, "Hello " + characters.substr(characters.size() - 4));
         }},
    });
}

TEST(Limits, DISABLED_OfCode) {
    const StoryProject project;
    project.map("field", field_with_clerk());
    const auto stop = [&](size_t count) {
        clerk_says(project, "<<declare $a = 0>>\n<<if $a == 1>>\n" + times(static_cast<int>(count), "<<stop>>\n") +
                                "<<endif>>\nHello");
    };
    const auto words_in = [](const tool::BuiltGame& game) {
        const tool::Emulator emulator{std::span(game.rom)};
        return names_in(emulator, game).program->code.size();
    };
    constexpr size_t most_words = (1 << 20) - 1;
    stop(1);
    const size_t room = most_words - words_in(project.build()) + 1;
    stop(room);
    const tool::BuiltGame game = project.build();
    EXPECT_EQ(words_in(game), most_words);
    EXPECT_TRUE(Console(game).plays(hears_hello + done));
    stop(room + 1);
    EXPECT_THAT(project.report(), testing::HasSubstr("4194304 bytes of code, and the limit is 4194300"));
}

}  // namespace
}  // namespace cw::test
