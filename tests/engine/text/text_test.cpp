#include <gtest/gtest.h>

#include <vector>

#include "engine/ecs/world.hpp"
#include "engine/text/text_systems.hpp"
#include "tests/fixtures/block_style.hpp"

namespace cw {
namespace {

using LabelWorld = World<Capacity<80>, TextComponents, Pool<Text, 80, Home::ewram>>;

class TextTest : public testing::Test {
protected:
    TextTest() { panel.set_style(blocks.style); }

    void run_tick() { run_phases<TextSystems<LabelWorld>, Phase::draw, Phase::commit>(world); }

    test::BlockStyle blocks{{}};
    LabelWorld world;
    Panel& panel = world.singleton<Panel>();
};

TEST(Text, FillsInValuesAndIsNeverCutOff) {
    Text text({}, "{}");
    EXPECT_EQ(text.text(), "{}");
    text.set("{}: {}", "Score", -120);
    EXPECT_EQ(text.text(), "Score: -120");
    text.set("[{}]", text.text());
    EXPECT_EQ(text.text(), "[Score: -120]");
    const std::string longest(Text::capacity, 'a');
    text.set(std::string_view(longest));
    EXPECT_DEATH(text.set("{}!", std::string_view(longest)), "text_test.cpp.*a Text holds 41 bytes");
}

TEST_F(TextTest, TheScreenFollowsEveryKindOfChange) {
    Random random(1);
    test::PanelModel model;
    std::vector<Entity> labels;
    Text kept;
    for (int round = 0; round < 150; ++round) {
        const Point place{random.between(-10, 70), random.between(-5, 40)};
        const auto align = static_cast<Align>(random.between(0, 2));
        if (labels.size() < 6) labels.push_back(world.create(Text(place, "new", TextColour::normal, align)));
        const auto pick = [&] { return labels.begin() + random.between(0, static_cast<int>(labels.size()) - 1); };
        const auto picked = pick();
        Text& text = world.get<Text>(*picked);
        switch (random.between(0, 6)) {
            case 0: text.set("{}", random.between(0, 2000)); break;
            case 1: text.move_to(place); break;
            case 2: text = world.get<Text>(*pick()); break;
            case 3: std::swap(text, kept); break;
            case 4: panel.clear(); break;
            case 5:
                world.destroy(*picked);
                labels.erase(picked);
                break;
            default: break;
        }
        run_tick();

        model.start(blocks.style);
        world.each<const Text>([&](const Text& label) {
            const int shift = static_cast<int>(label.text().size()) * 3 * static_cast<int>(label.align());
            model.print(label.position() - Point{shift, 0}, label.text());
        });
        ASSERT_FALSE(model.first_difference({0, 0, 14, 8})) << round;
    }
}

TEST_F(TextTest, WaitsWhileThePanelIsTaken) {
    const Entity label = world.create(Text({3, 3}, "ab"));
    run_tick();
    panel.take();
    run_tick();
    EXPECT_EQ(test::pixels_shown(TextColour::normal), 0);
    panel.give_back();
    run_tick();
    EXPECT_EQ(test::pixels_shown(TextColour::normal), blocks.pixels_of("ab"));
    world.get<Text>(label).set_colour(TextColour::green);
    run_tick();
    EXPECT_EQ(test::pixels_shown(TextColour::green), blocks.pixels_of("ab"));
}

TEST_F(TextTest, TooManyAreLoud) {
    for (uint32_t i = 0; i < TextLayer::most_texts; ++i) world.create(Text({}, "a"));
    run_tick();
    world.create(Text({}, "a"));
    EXPECT_DEATH(run_tick(), "can show 64 Texts");
}

}  // namespace
}  // namespace cw
