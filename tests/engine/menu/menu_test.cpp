#include "engine/menu/menu.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "engine/menu/menu_rows.hpp"
#include "engine/text/text_block.hpp"
#include "tests/fixtures/block_style.hpp"

namespace cw {
namespace {

Buttons pressing(Button button) {
    Buttons buttons;
    buttons.update(bit_of(button));
    return buttons;
}

struct MenuTest : testing::Test {
    void use(test::BlockStyle::Shape shape) {
        blocks = std::make_unique<test::BlockStyle>(shape);
        panel->set_style(blocks->style);
    }
    void SetUp() override { use({}); }

    MenuEvent press(Button button) { return menu.update(pressing(button)); }

    // Of the letters on the screen, by their colour.
    int pixels_in(TextColour colour) const {
        panel->commit();
        int pixels = 0;
        for (int y = menu.box().y * 8; y < menu.box().bottom() * 8; ++y) {
            for (int column = menu.box().x; column < menu.box().right(); ++column) {
                const uint32_t row = test::shown_row(column, y);
                for (int x = 0; x < 8; ++x)
                    pixels += test::nibble(row, x) == format::shadow_index + static_cast<int>(colour) ? 1 : 0;
            }
        }
        return pixels;
    }

    std::unique_ptr<test::BlockStyle> blocks;
    std::unique_ptr<Panel> panel = std::make_unique<Panel>();
    Menu menu;
};

TEST_F(MenuTest, TellsWhatThePlayerDid) {
    MenuRows<3, 8> rows;
    rows.add("Sword", rows.keep("{} G", 120), false);
    rows.add("Bun", rows.keep("{} G", 3));
    rows.add("Leave");
    menu.open(*panel, {.title = "Shop", .rows = rows.rows()});
    EXPECT_EQ(pixels_in(TextColour::grey), blocks->pixels_of("Sword120 G"));
    EXPECT_EQ(pixels_in(TextColour::blue), blocks->pixels_of("3 G"));
    EXPECT_EQ(menu.cursor(), 1);
    EXPECT_EQ(press(Button::a), MenuEvent::picked);
    EXPECT_EQ(press(Button::up), MenuEvent::moved);
    EXPECT_EQ(press(Button::a), MenuEvent::refused);
    EXPECT_EQ(press(Button::left), MenuEvent::left);
    EXPECT_EQ(press(Button::right), MenuEvent::right);
    EXPECT_EQ(press(Button::b), MenuEvent::cancelled);
    menu.close();
    EXPECT_EQ(panel->free_tiles(), Panel::ink_tiles);
    EXPECT_DEATH(rows.keep("{}", 1), "room for 8 bytes");
}

TEST_F(MenuTest, AHeldDirectionRepeatsAndStopsAtTheEnd) {
    const std::vector<MenuOption> rows(30, {"Row"});
    menu.open(*panel, {.rows = rows});
    Buttons buttons;
    for (int tick = 0; tick < 300; ++tick) {
        buttons.update(bit_of(Button::down));
        menu.update(buttons);
    }
    EXPECT_EQ(menu.cursor(), 29);
}

std::string words(Random& random, int most_letters) {
    std::string text(1 + random.below(most_letters), 'm');
    for (char& letter : std::span(text).subspan(1)) letter = random.below(7) == 0 ? ' ' : 'm';
    return text;
}

// Whatever the font and the texts, each letter of the title is shown once, every row can be reached, no box leaves its
// area, and the panel's tiles do not run out.
TEST_F(MenuTest, NothingIsCutOff) {
    for (uint32_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        use({.narrowest = 3, .widest = 4 + random.below(12), .height = 8 + random.below(12)});
        const std::string title = words(random, seed % 3 == 0 ? 400 : 30);
        std::vector<std::string> texts(2 * static_cast<size_t>(random.below(9)));
        for (std::string& text : texts) text = words(random, seed % 4 == 0 ? 80 : 12);
        std::vector<MenuOption> rows;
        for (size_t index = 0; index < texts.size(); index += 2) rows.push_back({texts[index], true, texts[index + 1]});
        const CellRect area{random.below(6), random.below(3), 14 + random.below(10), 13 + random.below(5)};
        const int tiles = 100 + random.below(100);
        menu.open(*panel, {.title = title,
                           .rows = rows,
                           .place = {area, static_cast<Side>(random.below(4)), static_cast<Side>(random.below(4))},
                           .most_tiles = tiles,
                           .title_colour = TextColour::red,
                           .title_align = static_cast<Align>(random.below(3))});
        const CellRect box = menu.box();
        ASSERT_TRUE(box.x >= area.x && box.y >= area.y && box.right() <= area.right() && box.bottom() <= area.bottom())
            << seed;

        int title_pixels = pixels_in(TextColour::red);
        while (!menu.shows_list() && press(Button::a) != MenuEvent::picked) title_pixels += pixels_in(TextColour::red);
        ASSERT_EQ(title_pixels, blocks->pixels_of(title)) << seed;
        for (int presses = 0; menu.cursor() + 1 < std::ssize(rows); ++presses) {
            ASSERT_LT(presses, 200) << seed;
            ASSERT_LE(Panel::ink_tiles - panel->free_tiles(), tiles) << seed;
            press(Button::down);
        }
    }
}

// Each box is opened while the others show little, and may take all the tiles that it is offered.
TEST_F(MenuTest, BoxesKeepTheTilesThatTheyWillNeed) {
    const std::string full(400, 'm');
    const std::string light_then_full = "m\nm\nm\nm\nm\nm\nm\nm\n" + full;
    std::vector<MenuOption> rows(12, {"m"});
    rows.push_back({full});
    menu.open(*panel, {.rows = rows, .place = {{0, 0, 30, 7}}, .most_tiles = 70});
    TextBox paged;
    paged.open(*panel, {.text = light_then_full, .place = {{0, 7, 30, 6}}, .most_tiles = 70});
    TextBox last;
    last.open(*panel, {.text = full, .place = {{0, 13, 30, 7}}});
    for (int presses = 0; presses < 40; ++presses) {
        press(Button::down);
        paged.turn_page();
        ASSERT_GE(panel->free_tiles(), 0);
    }
    menu.close();
    paged.close();
    last.close();
    EXPECT_EQ(panel->free_tiles(), Panel::ink_tiles);
}

TEST_F(MenuTest, ALongLabelAndALongValueShareTheRow) {
    const std::array<MenuOption, 1> row{{{"a label that is far too long", true, "a value that is long as well"}}};
    menu.open(*panel, {.rows = row});
    EXPECT_EQ(pixels_in(TextColour::normal), blocks->pixels_of(row[0].text));
    EXPECT_EQ(pixels_in(TextColour::blue), blocks->pixels_of(row[0].value));
}

TEST_F(MenuTest, TheFurtherLinesOfARowAreIndented) {
    const std::array<MenuOption, 2> rows{{{"a row that is too long for one line"}, {"next"}}};
    menu.open(*panel, {.rows = rows, .place = {{0, 0, 20, 20}, Side::start, Side::start}});
    panel->commit();
    const CellRect first_letters{2, 0, 1, 20};
    const int pixels = test::pixels_shown(TextColour::normal, first_letters);
    const std::array<MenuOption, 2> starts{{{"a row"}, {"next"}}};
    menu.open(*panel, {.rows = starts, .place = {{0, 0, 20, 20}, Side::start, Side::start}});
    panel->commit();
    EXPECT_EQ(pixels, test::pixels_shown(TextColour::normal, first_letters));
}

TEST_F(MenuTest, OneThatTakesTwoTicksAppearsAtOnceAfterThem) {
    const std::vector<MenuOption> rows(5, {"a row of some length"});
    menu.open(*panel, {.title = "Shop", .rows = rows, .title_colour = TextColour::red, .may_take_two_ticks = true});
    menu.show_cursor(Menu::Cursor::hidden);
    ASSERT_TRUE(menu.is_list_due());
    EXPECT_EQ(pixels_in(TextColour::red), 0);
    menu.print_list();
    EXPECT_TRUE(panel->has_large_commit());
    EXPECT_EQ(pixels_in(TextColour::red), blocks->pixels_of("Shop"));
    EXPECT_EQ(pixels_in(TextColour::normal), 5 * blocks->pixels_of(rows[0].text));
    menu.show_cursor(Menu::Cursor::active);
    EXPECT_FALSE(panel->has_large_commit());
}

TEST_F(MenuTest, PagesKeepParagraphsWhole) {
    const auto letters_on_pages = [&](std::string_view text) {
        const int three_lines = rows_for_lines(blocks->style.font, 3) + 2;
        menu.open(*panel, {.title = text, .place = {{0, 0, 12, three_lines}}});
        std::vector<int> letters;
        do letters.push_back(pixels_in(TextColour::normal) / blocks->pixels_of("a"));
        while (press(Button::a) != MenuEvent::picked);
        return letters;
    };
    EXPECT_EQ(letters_on_pages("a\n\naa\naa"), std::vector({1, 4}));
    EXPECT_EQ(letters_on_pages("a\n \naa\n\naaaa"), std::vector({3, 4}));
    EXPECT_EQ(letters_on_pages("a\na\na\n\n\naa\naa\naa"), std::vector({3, 6}));
    EXPECT_EQ(letters_on_pages("a\na\na\na\na\na\n\n "), std::vector({3, 3}));
}

TEST_F(MenuTest, ATextBoxTurnsItsOwnPages) {
    TextBox box;
    box.open(*panel, {.text = "one two three four five six seven eight", .place = {{0, 0, 12, 4}}});
    for (int tick = 0; tick < 600 && !box.is_last_page(); ++tick) box.update();
    EXPECT_TRUE(box.is_last_page());
    panel->clear();
    EXPECT_FALSE(box.is_open());
}

}  // namespace
}  // namespace cw
