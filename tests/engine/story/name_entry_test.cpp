#include "engine/story/name_entry.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/fixtures/block_style.hpp"

namespace cw::story {
namespace {

class NameEntryTest : public testing::Test {
protected:
    void open(const test::BlockStyle& look, std::string_view alphabet, std::string_view current, int longest) {
        panel.set_style(look.style);
        entry.open(panel, {"Name?", alphabet, "Del", "OK"}, current, longest);
        press("a");  // the press that opened it
    }

    // The pad is u, d, l and r, and START is s.
    void press(std::string_view keys) {
        for (const char key : keys) {
            entry.update(test::pressing(static_cast<Button>(std::string_view("ab-srlud").find(key))));
            panel.commit();
        }
    }

    test::BlockStyle blocks{{}};
    Panel panel;
    NameEntry entry;
};

TEST_F(NameEntryTest, SpellsErasesAndConfirms) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"", "Xé"},    {"a", "XéA"},    {"aaaa", "XéAA"}, {"b", "X"},  {"bbbra", "B"},
        {"la", "XéM"}, {"dra", "Xéあ"}, {"ldaa", "Xé"},   {"ua", "X"}, {"bbdlaua", "C"},
    };
    for (const auto& [keys, name] : cases) {
        open(blocks, "ABCDEFGHIJKLMN\x01あ ", "X\x01é", 4);
        press(keys);
        press("sa");
        EXPECT_FALSE(entry.is_open()) << keys;
        EXPECT_EQ(entry.text(), name) << keys;
        EXPECT_FALSE(panel.is_taken());
    }
}

TEST_F(NameEntryTest, RefusesAnEmptyNameAndShortensALongOne) {
    open(blocks, "AB", "Longest", 3);
    EXPECT_EQ(entry.text(), "Lon");
    press("bbbsa");
    EXPECT_TRUE(entry.is_open());
    EXPECT_DEATH(open(blocks, "", "", 3), "alphabet for names is empty");
    EXPECT_DEATH(open(blocks, "A", "", 33), "1 to 32 characters");
}

TEST_F(NameEntryTest, MakesRoomForTheKeysOfAVeryLargeFont) {
    const test::BlockStyle look({28, 28, 28});
    open(look, "ABCDEFGH", "", 16);
    EXPECT_EQ(test::pixels_shown(TextColour::normal), look.pixels_of("Name?")) << "the prompt comes first";
    press("raaraaaasa");
    EXPECT_FALSE(entry.is_open());
    EXPECT_EQ(entry.text(), "ABBBB");
}

TEST_F(NameEntryTest, ReachesEveryKeyOfALargeAlphabetInAnyFont) {
    std::string alphabet;
    for (int i = 0; i < NameEntry::most_keys - 1; ++i) alphabet += "あ";
    alphabet += "い";
    for (const int side : {8, 13, 17}) {
        const test::BlockStyle look({side, side, side});
        open(look, alphabet, "", 8);
        press("ab");  // past the prompt, if it has come first
        press("aaaaaaa");
        for (int row = 0; row < 40; ++row) press("dr");
        press("sua");
        for (int tick = 0; tick < 8; ++tick) entry.update({});
        panel.commit();
        EXPECT_TRUE(entry.text().ends_with("あい")) << side;
        EXPECT_EQ(test::pixels_shown(TextColour::yellow), 9 * side * side) << "the name, and the key under the cursor";
    }
}

}  // namespace
}  // namespace cw::story
