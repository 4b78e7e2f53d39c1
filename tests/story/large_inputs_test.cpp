// Work that is too much for one tick gives the same results over several. The cycles are in bench/report.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

#include "engine/story/ground.hpp"
#include "tests/fixtures/story_game.hpp"
#include "tool/bake/node_rings.hpp"
#include "tool/bake/zone_index.hpp"

namespace cw::test {
namespace {

std::string for_each_number(int count, const std::string& pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) text += fmt::format(fmt::runtime(pattern), number);
    return text;
}

TEST(LargeInputs, ZonesAreFoundAsASearchOfAllWouldFindThem) {
    using format::Zone;
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (const int count : {0, 5, 60, 2000}) {
        std::vector<Zone> zones(count);
        for (Zone& zone : zones) {
            const int largest = below(20) == 0 ? 90 : 3;
            zone = {.corner = Cell::at(below(102) - 1, below(42) - 1),
                    .width = static_cast<uint16_t>(1 + below(largest)),
                    .height = static_cast<uint16_t>(1 + below(largest)),
                    .name = static_cast<NameId>(below(count)),
                    .when = format::When::always,
                    .kind = static_cast<Zone::Kind>(below(3)),
                    .facing = Facing::any};
        }
        std::ranges::stable_sort(zones, {}, &Zone::kind);
        tool::RecordWriter writer;
        auto& level = writer.add<format::Level>();
        level.width = 100;
        level.height = 40;
        level.zones.point_at(writer.add_copy(zones));
        tool::index_zones(level, {}, writer);
        const story::ConditionBits none{};
        const story::Ground ground(level, none);

        for (int round = 0; round < 500; ++round) {
            const Cell cell = Cell::at(below(102) - 1, below(42) - 1);
            const auto kind = static_cast<Zone::Kind>(below(3));
            const Zone* found = nullptr;
            for (const Zone& zone : level.zones) {
                if (zone.kind != kind || !zone.covers(cell)) continue;
                found = ground.zone_at(cell, Direction::up, kind, found);
                ASSERT_EQ(found, &zone);
            }
            ASSERT_EQ(ground.zone_at(cell, Direction::up, kind, found), nullptr);
            const auto name = static_cast<NameId>(round);
            const Zone* named = std::ranges::find(level.zones, name, &Zone::name);
            ASSERT_EQ(ground.zone_named(name), named != level.zones.end() ? named : nullptr);
        }
    }
}

TEST(LargeInputs, SlowConditionsAreAllReadBeforeAnythingGoesOn) {
    std::string slow;
    for (int number = 0; number < 250; ++number)
        slow += map_object("entrance", "side", {3, 0}, {{"when", fmt::format("round_places($n / 7, 2) > {}", number)}});
    const std::string last = map_object("actor", "guard", {4, 0}, {{"when", "$n == 1"}}) +
                             map_object("warp", "", {1, 0}, {{"to", "cave.0,0"}, {"when", "$n == 2"}});
    const StoryProject project;
    project.map("field", {open_field(5, 1), map_object("entrance", "start", {0, 0}) + slow + last +
                                                map_object("trigger", "", {1, 0}, {{"node", "Step"}})});
    project.map(
        "cave",
        {open_field(5, 1), slow + map_object("actor", "bat", {4, 0}, {{"when", "$n == 2"}}), "", {{"enter", "Enter"}}});
    project.script({{"Step", "<<set $n = 1>>\n<<refresh>>\n{is_here(\"guard\")}\n<<set $n = 2>>"},
                    {"Enter", "Bat {is_here(\"bat\")}"}});
    StoryGame game(project);
    game.walk("r");
    EXPECT_EQ(game.line(), "True");
    EXPECT_EQ(game.press_a(), "Bat True");
}

TEST(LargeInputs, ALongStatementKeepsItsStringsWhileABackgroundScriptMakesOthers) {
    const StoryProject project;
    project.settings("new_game = 'Start'\n[text]\nspeed = 0");
    project.map("field", {open_field(2, 1), map_object("entrance", "start", {0, 0}) +
                                                map_object("actor", "", {1, 0}, {{"script", "Busy"}})});
    project.script({{"Start", "<<declare $half = 0.5>>\n<<declare $smart = string($half * 3) + \"x\">>\n" +
                                  for_each_number(32, "{{$smart}}{{$half + {0}}}") + "\n" +
                                  for_each_number(300, "-> {{$half + {0}}}\n    Took {0}\n")},
                    {"Busy", "<<set $text = $smart + string(random())>>\n<<jump Busy>>"}});
    StoryGame game(project);
    EXPECT_EQ(game.line(), for_each_number(32, "1.5x{}.5"));
    while (!game.state().menu_open) game.press_a();
    game.run(2);
    game.tap(Button::up);
    EXPECT_EQ(game.press_a(), "Took 299");
}

TEST(LargeInputs, RingsOfNodesReachWhatTheirNodesDo) {
    std::mt19937 random(2);
    for (int round = 0; round < 200; ++round) {
        std::vector<tool::yarn::NodeOutline> nodes(1 + random() % 12);
        const auto some_node = [&] { return static_cast<NodeId>(random() % nodes.size()); };
        for (auto& node : nodes) {
            node.leads_to.resize(random() % 3);
            std::ranges::generate(node.leads_to, some_node);
            node.leads_anywhere = random() % 20 == 0;
        }
        const std::array starts{some_node(), NodeId::none, some_node()};
        const auto expected = tool::yarn::nodes_reached(nodes, starts);
        const tool::NodeRings rings(nodes);
        const std::vector<size_t> reached = rings.reached_from(starts);
        for (size_t node = 0; node < nodes.size(); ++node)
            ASSERT_EQ(std::ranges::count(reached, rings.ring_of(node)), std::ranges::count(expected, &nodes[node]));
    }
}

TEST(LargeInputs, EachOfSeveralLikeCommandsInARingGetsItsWarning) {
    const StoryProject project;
    project.map("field", {open_field(2, 1), map_object("entrance", "start", {0, 0}), "", {{"enter", "A"}}});
    project.map("cave", {open_field(2, 1), map_object("actor", "bat", {0, 0})});
    project.script({{"A", "<<declare $next = \"B\">>\n<<jump {$next}>>"},
                    {"B", "<<hide bat>>\n<<jump C>>"},
                    {"C", "<<hide bat>>\n<<jump A>>"}});
    const std::string report = project.report();
    EXPECT_NE(report.find("story.yarn:8:8: warning: \"bat\" is not on the map"), std::string::npos) << report;
    EXPECT_NE(report.find("story.yarn:13:8: warning: \"bat\" is not on the map"), std::string::npos) << report;
}

TEST(LargeInputs, AWalkToAFarPlaceSetsOffAtOnce) {
    const StoryProject project;
    project.settings("new_game = 'Start'");
    project.map("field", {open_field(300, 300),
                          map_object("entrance", "start", {0, 0}) + map_object("actor", "runner", {150, 150})});
    project.script({{"Start", "<<start_walk runner 299,299>>"}});
    StoryGame game(project);
    game.run(10);
    EXPECT_NE(game.actor(0).cell, Cell(150, 150));
}

}  // namespace
}  // namespace cw::test
