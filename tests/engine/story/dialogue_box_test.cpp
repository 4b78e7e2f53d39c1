#include "engine/story/dialogue_box.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/fixtures/block_style.hpp"

namespace cw::story {
namespace {

class DialogueBoxTest : public testing::Test {
protected:
    DialogueBoxTest() { use(blocks); }

    void use(const test::BlockStyle& look) {
        panel.set_style(look.style);
        box = {};
        box.attach(panel);
    }
    void tick(Buttons buttons = {}) {
        box.update(buttons);
        panel.commit();
    }
    void press(Button button) { tick(test::pressing(button)); }
    int letters_shown(TextColour colour = TextColour::normal) const {
        return test::pixels_shown(colour) / blocks.pixels_of("a");
    }

    // A font of any size, with as many lines as the tool would allow.
    static test::BlockStyle::Shape random_shape(Random& random) {
        const int height = random.between(8, random.between(0, 2) == 0 ? 32 : 16);
        return {.narrowest = 3, .widest = random.between(3, height), .height = height};
    }
    static void choose_lines(test::BlockStyle& look, Random& random) {
        look.style.dialogue.lines = static_cast<uint8_t>(random.between(1, 56 / look.style.font.line_height));
    }

    test::BlockStyle blocks{{}};
    Panel panel;
    DialogueBox box;
    const std::vector<MenuOption> three{{"one", false}, {"two"}, {"three"}};
};

TEST_F(DialogueBoxTest, AMenuTakesACornerThatLeavesThePlayerInView) {
    const std::vector<MenuOption> wide{{"an option as wide as the whole screen"}, {"no"}};
    const std::vector<MenuOption> wide_and_tall{{"one that is long enough"}, {"two"}, {"three"}, {"four"}};
    const auto is_covered = [&](std::span<const MenuOption> options, CellRect player, bool keeps_clear) {
        use(blocks);
        box.set_speed(0);
        box.keep_clear(keeps_clear ? player : CellRect{});
        box.say("Mae", "Well?");
        box.ask(options);
        tick();
        tick();
        EXPECT_TRUE(box.menu_is_open());
        const bool result = test::shown_row(player.x, player.y * 8 + 12) != 0;
        box.close();
        return result;
    };
    for (const auto& [options, player] :
         {std::pair(three, CellRect{26, 9, 2, 2}), std::pair(wide, CellRect{14, 8, 2, 2}),
          std::pair(wide_and_tall, CellRect{14, 6, 2, 2})}) {
        EXPECT_TRUE(is_covered(options, player, false));
        EXPECT_FALSE(is_covered(options, player, true));
    }
}

TEST_F(DialogueBoxTest, TypesRestsAndIsHurriedByA) {
    const std::string text =
        "a\x02\x02"
        "b\x03\x03"
        "c\x02\x01"
        "d\ne\nf\ngh";
    box.set_speed(30);
    box.say("", text);
    press(Button::a);  // the press that started the talk
    std::vector<int> typed{letters_shown() + letters_shown(TextColour::red)};
    for (int i = 0; i < 7; ++i) {
        tick();
        typed.push_back(letters_shown() + letters_shown(TextColour::red));
    }
    EXPECT_EQ(typed, (std::vector{1, 1, 2, 2, 2, 2, 2, 3}));
    press(Button::a);
    EXPECT_FALSE(box.is_typing());
    EXPECT_EQ(letters_shown(TextColour::red), 2);
    EXPECT_EQ(letters_shown(), 4);
    press(Button::a);
    EXPECT_TRUE(box.is_typing());
    press(Button::a);
    EXPECT_EQ(letters_shown(), 2);
    press(Button::a);
    EXPECT_FALSE(box.is_waiting());
    EXPECT_EQ(letters_shown(), 2) << "the line stays until the next";
    box.close();
    tick();
    EXPECT_EQ(test::shown_row(1, 150), 0U);
}

TEST_F(DialogueBoxTest, HurriesAPageOfManyColoursALineATick) {
    std::string line;
    for (int letter = 0; letter < 20; ++letter) (line += "\x02\x03") += 'a';
    const std::string text = line + "\n" + line + "\n" + line;
    for (const int speed : {0, 60}) {
        box.set_speed(speed);
        box.say("", text);
        tick();
        if (speed > 0) press(Button::a);
        for (int lines = 1; lines <= 3; ++lines, tick()) {
            EXPECT_EQ(letters_shown(TextColour::green), 20 * lines);
            EXPECT_EQ(box.is_typing(), lines < 3);
        }
    }
}

TEST_F(DialogueBoxTest, ShowsAQuestionWithItsOptions) {
    for (const bool together : {true, false}) {
        box.say("Al", "Why?");
        if (!together) tick(), press(Button::a);
        box.ask(three);
        press(Button::a);
        ASSERT_TRUE(box.menu_is_open());
        tick();
        EXPECT_FALSE(box.text_is_open());
        EXPECT_EQ(letters_shown(), 4 + 8);
        EXPECT_EQ(letters_shown(TextColour::grey), 3);
        EXPECT_EQ(box.cursor(), 1);
        press(Button::up);
        press(Button::a);
        EXPECT_EQ(box.picked(), std::nullopt);
        press(Button::up);
        press(Button::a);
        EXPECT_EQ(box.picked(), 2);
        EXPECT_EQ(letters_shown(), 4);
    }
    EXPECT_DEATH(box.ask(std::span(three).first(1)), "an option that can be picked");
}

TEST_F(DialogueBoxTest, CanBeSevenLinesOf28WithNoFrills) {
    test::BlockStyle plain({8, 8, 8});
    plain.style.dialogue = {.lines = 7, .opening_press_counts = true};
    use(plain);
    const std::string full(7 * 28, 'a');
    box.say("", full);
    panel.commit();
    EXPECT_EQ(test::pixels_shown(TextColour::normal), plain.pixels_of(full));
    press(Button::a);
    EXPECT_FALSE(box.is_waiting());

    const std::vector<MenuOption> options(8, {std::string_view(full).substr(0, 26)});
    box.ask(options);
    press(Button::up);
    EXPECT_EQ(box.cursor(), 0);
    for (int i = 0; i < 9; ++i) press(Button::down);
    press(Button::a);
    EXPECT_EQ(box.picked(), 7);
}

TEST_F(DialogueBoxTest, ShowsEveryLetterOfAnyLineAndName) {
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        test::BlockStyle look(random_shape(random), round + 1);
        choose_lines(look, random);
        use(look);
        const std::string name = test::random_words(random, random.between(0, 3), 60);
        const std::string text = test::random_words(random, random.between(0, 25), 60);
        box.say(name, text, round % 2 == 0, round % 3 == 0);
        tick();
        tick();  // a page that is turned at once follows a tick later
        int text_pixels = 0;
        int name_pixels = 0;
        int pages = 0;
        for (; box.is_waiting(); press(Button::a), ++pages) {
            text_pixels += test::pixels_shown(TextColour::normal);
            name_pixels += test::pixels_shown(TextColour::yellow);
            if (const std::optional<Point> centre = box.portrait_centre()) {
                const CellRect room = CellRect::under(*centre - Point{24, 24}, {48, 48});
                ASSERT_EQ(test::pixels_shown(TextColour::normal, room) + test::pixels_shown(TextColour::yellow, room),
                          0);
            }
        }
        // The prompt is a shadow, and so not counted.
        ASSERT_EQ(text_pixels, look.pixels_of(text)) << round;
        ASSERT_TRUE(name_pixels == look.pixels_of(name) || name_pixels == pages * look.pixels_of(name)) << round;
    }
}

// Each option starts with a red letter and ends with a green one, but only one at a time.
TEST_F(DialogueBoxTest, ShowsBothEndsOfAnyOptionUnderAnyQuestion) {
    Random random(2);
    for (int round = 0; round < 40; ++round) {
        test::BlockStyle look(random_shape(random), round + 1);
        choose_lines(look, random);
        use(look);
        std::vector<std::string> texts(random.between(1, round % 4 == 0 ? 30 : 4));
        for (std::string& text : texts) text = test::random_words(random, random.between(0, 12), 30);
        const int wanted = random.between(0, static_cast<int>(texts.size()) - 1);
        texts[wanted] =
            "\x02\x02"
            "a\x02\x01" +
            texts[wanted] +
            "\x02\x03"
            "a";
        std::vector<MenuOption> options;
        options.reserve(texts.size());
        for (const std::string& text : texts) options.push_back({text});

        const std::string name = test::random_words(random, random.between(0, 1), 30);
        const std::string question(random.between(0, 150), 'W');
        if (round % 5 != 0) box.say(name, question, round % 2 == 0, round % 3 == 0);
        box.ask(options);
        for (tick(); !box.menu_is_open();) press(Button::a);
        tick();
        while (box.cursor() != wanted) press(round % 2 == 0 ? Button::down : Button::up);
        ASSERT_EQ(test::pixels_shown(TextColour::red), look.pixels_of("a")) << round;
        for (int step = 0; test::pixels_shown(TextColour::green) != look.pixels_of("a"); ++step) {
            press(Button::down);
            ASSERT_TRUE(box.cursor() == wanted && step < 100) << round;
        }
        press(Button::a);
        ASSERT_EQ(box.picked(), wanted);
    }
}

TEST_F(DialogueBoxTest, LetsAQuestionBeReadBeforeAMenuShortensIt) {
    const std::string question(3 * 37, 'a');
    const std::vector<MenuOption> wide(3, {std::string_view(question).substr(0, 36)});
    box.say("", question);
    box.ask(wide);
    tick();
    EXPECT_TRUE(box.text_is_open());
    EXPECT_EQ(letters_shown(), 3 * 37);
    press(Button::a);
    EXPECT_TRUE(box.menu_is_open());
    EXPECT_GE(test::pixels_shown(TextColour::normal, {0, 16, 30, 4}), blocks.pixels_of("a") * 37);
}

}  // namespace
}  // namespace cw::story
