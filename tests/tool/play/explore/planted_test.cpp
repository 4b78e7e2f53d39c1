// Games with one thing in each that the search must find, or must not claim.
#include <gmock/gmock.h>

#include "tests/tool/play/explore/explored.hpp"

namespace cw::test {
namespace {

using Verdict = tool::explore::Findings::Verdict;
using enum Verdict;

struct Planted {
    std::string name;
    Sketch game;
    Verdict verdict;
    std::vector<std::string> says;
    size_t dead_ends = 0;
    bool is_playable = true;
};

// One room, with an actor for each node that is named by one letter.
Sketch hall(const Nodes& nodes, const std::string& settings = "", const std::string& objects = "") {
    std::string all = start_at(0, 2) + objects;
    for (int x = 0; const auto& [title, body] : nodes) {
        if (title.size() == 1) all += talker(std::string(1, static_cast<char>(title[0] | ' ')), x += 2, 0, title);
    }
    return {settings, {{"field", {open_field(10, 4), all}}}, nodes};
}

// The goal is at the far end, and the helper is beside the start.
Sketch corridor(const std::string& objects, Nodes nodes, const std::string& layers = "", const std::string& toml = "") {
    nodes.insert({{"Goal", "<<ending>>"}, {"Helper", "Hello."}});
    return {toml,
            {{"field",
              {{"..########", "..........", "..########"},
               start_at(0, 1) + talker("helper", 0, 0, "Helper") + talker("goal", 9, 1, "Goal") + objects,
               layers}}},
            nodes};
}

std::string trigger_at(int x, int y, const std::string& node, TiledProperties more = {}) {
    more["node"] = node;
    return map_object("trigger", "plate", Cell::at(x, y), more);
}

std::string ends_if(const std::string& condition) { return "<<if " + condition + ">>\n<<ending>>\n<<endif>>"; }
std::string only_once(const std::string& body) { return "<<once>>\n" + body + "\n<<endonce>>"; }

std::vector<Planted> dead_end_games() {
    const std::string has_key = ends_if("count(\"key\") > 0");
    const std::string wall = tile_layer("gate", {"          ", "     #    ", "          "}, {{"when", "$shut"}});
    const Sketch drop{"",
                      {{"field", {{"....", "vvvv", "...."}, start_at(0, 0) + talker("goal", 3, 0, "Goal")}}},
                      {{"Goal", "<<ending>>"}}};
    Sketch cellar = hall({{"A", "<<ending>>"}}, "", map_object("warp", "hatch", {9, 3}, {{"to", "cellar.start"}}));
    cellar.maps["cellar"] = {open_field(3, 3), start_at(1, 1)};
    Sketch cliff = hall({{"A", "<<ending>>"}});
    cliff.maps["beach"] = {{"...", "vvv", "..."}, ""};
    cliff.files["maps/all.world"] = R"({"maps": [{"fileName": "field.tmx", "x": 0, "y": 0, "width": 160, "height": 64},
        {"fileName": "beach.tmx", "x": 0, "y": 64, "width": 48, "height": 48}]})";
    return {
        {"spent_key",
         hall({{"A", only_once("<<give key>>")},
               {"B", "-> Open the shed <<if count(\"key\") > 0>>\n    <<take key>>\n-> Leave"},
               {"C", has_key}},
              "[items.key]"),
         faulty,
         {"scripts/story.yarn:9:4: dead end: no ending can be reached after the player chooses \"Open the shed\"",
          "That changes the item \"key\" from 1 to 0.", "The shortest way",
          "1. talks to \"a\"  (maps/field.tmx:", "2. talks to \"b\"", "3. chooses"},
         1},
        {"one_way_drop", drop, faulty, {"after the player walks down from 0,0 on the map \"field\""}, 1},
        {"warp_with_no_way_back", cellar, faulty, {"takes the warp \"hatch\" to \"cellar\""}, 1},
        {"drop_beyond_an_edge", cliff, faulty, {"walks over the edge to \"beach\"", "walks down from"}, 1},
        {"missable_talk",
         hall({{"A", "<<set $night to true>>"}, {"B", ends_if("$night and visited(\"Owl\")")}, {"Owl", "Hoo."}}, "",
              talker("owl", 9, 3, "Owl", {{"when", "not $night"}})),
         faulty,
         {"talks to \"a\" on the map \"field\"", "$night from false to true"},
         1},
        {"money_spent",
         hall({{"A", "<<shop stall>>"}, {"B", ends_if("money() >= 25")}},
              "[money]\nstart = 30\n[items.bun]\nprice = 4\n[shops.stall]\nbuys = false"),
         faulty,
         {"buys \"bun\", 2 times", "the money from 26 to 22"},
         1},
        {"sold_quest_item",
         hall({{"A", only_once("<<give key>>")}, {"B", "<<shop stall>>"}, {"C", has_key}},
              "[items.key]\nsell = 5\n[items.bun]\nprice = 4\n[shops.stall]\nitems = ['bun']"),
         faulty,
         {"sells \"key\""},
         1},
        {"used_key_item",
         hall({{"A", only_once("<<give key>>")}, {"B", has_key}, {"Snap", "It breaks."}},
              "[items.key]\nnode = 'Snap'\nused_up = true"),
         faulty,
         {"uses \"key\""},
         1},
        {"door_that_closes",
         corridor(trigger_at(1, 2, "Slam"), {{"Slam", "<<set $shut to true>>"}}, wall),
         faulty,
         {"steps on the trigger \"plate\""},
         1},
        {"actor_walks_into_the_way",
         corridor("", {{"Helper", "<<walk self 5,1>>"}}),
         faulty,
         {"talks to \"helper\""},
         1},
        {"cutscene_strands_the_player",
         {"",
          {{"field", {{"...#."}, start_at(1, 0) + talker("imp", 0, 0, "Imp") + talker("goal", 2, 0, "Goal")}}},
          {{"Imp", "<<place player 4,0>>"}, {"Goal", "<<ending>>"}}},
         faulty,
         {"talks to \"imp\""},
         1},
        {"fled_boss",
         hall({{"A", only_once("<<battle slime>>\n<<set $won to battle_won()>>")}, {"B", ends_if("$won")}},
              "[enemies.slime]"),
         faulty,
         {"flees from the battle \"slime\"", "loses the battle \"slime\"", "played to its ending"},
         2},
        {"random_battle_sends_to_prison",
         {"[enemies.slime]\non_defeat = 'Caught'",
          {{"field",
            {{"......#."},
             start_at(0, 0) + talker("goal", 5, 0, "Goal") +
                 map_object("encounters", "", {1, 0}, {{"battles", "slime"}}, {3, 1})}}},
          {{"Goal", "<<ending>>"}, {"Caught", "<<warp field.7,0>>"}}},
         faulty,
         {"meets the random battle \"slime\"", "loses the battle"},
         1},
        {"first_of_two_areas_has_the_battles",
         {"[enemies.rat]\nhealth = 1\n[enemies.slime]\non_defeat = 'Caught'",
          {{"field",
            {{"......#."},
             start_at(0, 0) + talker("goal", 5, 0, "Goal") +
                 map_object("encounters", "", {1, 0}, {{"battles", "rat"}}, {3, 1}) +
                 map_object("encounters", "", {2, 0}, {{"battles", "slime"}}, {2, 1})}}},
          {{"Goal", "<<ending>>"}, {"Caught", "<<warp field.7,0>>"}}},
         sound,
         {"never reached: the node Caught"}},
        {"trigger_in_a_lookouts_sight",
         corridor(trigger_at(4, 1, "Trap") + map_object("actor", "spy", {4, 0}, {{"sight", "1"}, {"notice", "Helper"}}),
                  {{"Trap", "<<place player 1,1>>"}}),
         faulty,
         {"no <<ending>> can be reached"},
         0,
         false},
        {"bad_roll",
         hall({{"A", only_once("<<set $roll to dice(3)>>")}, {"B", ends_if("$roll > 1")}}),
         faulty,
         {"gets 1 by chance in the node A"},
         1},
        {"timer_runs_out",
         corridor(map_object("actor", "clock", {1, 0}, {{"script", "Tick"}}),
                  {{"Tick", "<<wait 30>>\n<<set $shut to true>>"}}, wall),
         faulty,
         {"waits for the script of \"clock\"", "walks left from 5,1"},
         2},
        {"script_that_never_ends",
         hall({{"A", "-> Again\n    <<jump Round>>\n-> No"}, {"B", "<<ending>>"}, {"Round", "Round.\n<<jump Round>>"}}),
         faulty,
         {"chooses \"Again\""},
         1},
        {"counter_overshoots",
         hall({{"A", "<<set $n += 1>>"}, {"B", ends_if("$n == 3")}}),
         faulty,
         {"talks to \"a\", 4 times"},
         1},
        {"lookout_takes_the_key",
         hall({{"A", only_once("<<give key>>")}, {"B", has_key}, {"Thief", "<<take key>>"}}, "[items.key]",
              map_object("actor", "thief", {3, 0}, {{"notice", "Thief"}, {"sight", "1"}, {"sprite", "person"}})),
         faulty,
         {"is seen by \"thief\""},
         1},
    };
}

std::vector<Planted> sound_games() {
    const std::string none = "It has no dead end.";
    Sketch unreached =
        hall({{"A", "-> Yes\n    <<ending>>\n-> Secret <<if $never>>\n    <<jump Vault>>"}, {"Vault", "Gold."}});
    unreached.maps["attic"] = {open_field(2, 2), ""};
    Sketch entering = hall({{"A", ends_if("$seen")}, {"Enter", "<<set $seen to true>>"}}, "",
                           map_object("warp", "door", {9, 3}, {{"to", "shed.start"}}));
    entering.maps["shed"] = {open_field(3, 1),
                             start_at(0, 0) + map_object("warp", "door", {2, 0}, {{"to", "field.start"}}),
                             "",
                             {{"enter", "Enter"}}};
    return {
        {"never_reached",
         unreached,
         sound,
         {"never reached: the map \"attic\"", "never reached: the node Vault", "never reached: the option \"Secret\""}},
        {"enter_node", entering, sound, {none}},
        {"guard_steps_aside",
         corridor(talker("guard", 2, 1, "Guard"), {{"Guard", "<<place self 1,2>>"}}),
         sound,
         {none}},
        {"guard_is_hidden", corridor(talker("guard", 4, 1, "Guard"), {{"Guard", "<<hide self>>"}}), sound, {none}},
        {"press_trigger",
         hall({{"Lever", "<<ending>>"}}, "", trigger_at(5, 2, "Lever", {{"on", "press"}, {"facing", "up"}})),
         sound,
         {none}},
        {"wanderer",
         hall({{"Cat", "<<ending>>"}}, "", talker("cat", 6, 2, "Cat", {{"movement", "wander"}})),
         sound,
         {none}},
        {"bound_button", hall({{"Wish", "<<ending>>"}}, "[buttons]\nselect = 'Wish'"), sound, {none}},
        {"title_screen", hall({{"A", "<<save>>\n<<ending>>"}}, "[title_screen]"), sound, {none}},
        {"money_can_be_earned_again",
         hall({{"A", "<<shop stall>>"}, {"B", "<<earn 7>>"}, {"C", ends_if("count(\"map\") > 0")}},
              "[items.bun]\nprice = 4\n[items.map]\nprice = 30\n[shops.stall]"),
         sound,
         {none}},
        {"rare_drop",
         hall({{"A", "<<battle slime>>"}, {"B", ends_if("count(\"gem\") > 0")}},
              "[items.gem]\n[enemies.slime]\nhealth = 1\ndrops = { gem = 30 }"),
         sound,
         {none}},
        {"boss_that_needs_training",
         hall({{"A", "<<battle ogre>>\n" + ends_if("battle_won()")}},
              "[enemies.rat]\nhealth = 1\nexperience = 60\n[enemies.ogre]\nhealth = 90\nattack = 14",
              map_object("encounters", "", {0, 3}, {{"battles", "rat"}, {"steps", "4"}}, {10, 1})),
         sound,
         {none}},
        {"roll_again", hall({{"A", ends_if("dice(6) == 6 and random() < 0.5")}}), sound, {none}},
        {"third_line_of_a_group",
         hall({{"A", "=> One.\n=> Two.\n=> Three.\n    -> End\n        <<ending>>\n    -> No"}}),
         sound,
         {none}},
        {"password",
         hall({{"A", "<<declare $word = \"\">>\n<<ask_name $word>>\n" + ends_if("$word == \"Owl\"")}}),
         sound,
         {none}},
        {"counter_that_only_talks",
         hall({{"A", "<<set $n += 1>>\n<<if $n % 7 == 0>>\nSeven!\n<<endif>>"}, {"B", "<<ending>>"}}),
         sound,
         {none}},
        {"commands_and_functions_in_yarn",
         hall({{"A", "<<tip 2>>"},
               {"Tip", "<<set $purse += $amount>>\n<<if $amount > 1>>\n<<tip 1>>\n<<endif>>\n<<jump B>>"},
               {"Price", "<<set $price to 3 * $size>>"},
               {"B", ends_if("$purse >= price(2)")}},
              "[commands.tip]\nnode = 'Tip'\nparameters = [{ name = 'amount', type = 'number' }]\n"
              "[functions.price]\nnode = 'Price'\nreturns = 'number'\nparameters = [{ name = 'size', type = 'number' "
              "}]"),
         sound,
         {none}},
        {"background_scripts_with_parameters",
         hall({{"A", "<<mark 2 b>>\n" + ends_if("$sum == 3")},
               {"One", "<<mark 1 a>>"},
               {"Other", "<<mark 2 b>>"},
               {"Mark", "<<wait 1>>\n<<if $n == 1 and $s == \"a\">>\n<<set $sum to 3>>\n<<endif>>"}},
              "[commands.mark]\nnode = 'Mark'\n"
              "parameters = [{ name = 'n', type = 'number' }, { name = 's', type = 'string' }]",
              map_object("actor", "", {8, 3}, {{"script", "One"}}) +
                  map_object("actor", "", {9, 3}, {{"script", "Other"}})),
         sound,
         {none}},
        {"long_count", hall({{"A", "<<set $n += 1>>\n" + ends_if("$n >= 30")}}), sound, {none}},
        {"visits_and_smart_variables",
         hall({{"A", "<<detour Chat>>"},
               {"Chat", "Hello."},
               {"B", "<<declare $friend = visited_count(\"Chat\") >= 2>>\n" + ends_if("$friend")}}),
         sound,
         {none}},
        {"boss_yields",
         hall({{"A", "<<battle ogre>>\n" + ends_if("$spared")},
               {"Yield", "-> Spare\n    <<set $spared to true>>\n    <<end_battle>>\n-> Go on"}},
              "[enemies.ogre]\nhealth = 40\nattack = 1\non_low_health = 'Yield'"),
         sound,
         {none}},
    };
}

std::vector<Planted> other_games() {
    const std::string cpp = "[commands.magic]\ncpp = true\n[functions.is_night]\ncpp = true\nreturns = 'bool'";
    const std::string unsure = "It is undecided whether the game can be finished.";
    std::vector<Planted> games{
        {"no_ending", hall({{"A", "Hello."}}), faulty, {"no script has an <<ending>>"}},
        {"ending_out_of_reach",
         corridor(talker("guard", 4, 1, "Helper"), {}),
         faulty,
         {"no <<ending>> can be reached", "never reached: the node Goal"}},
        {"stale_condition",
         corridor("",
                  {{"Helper",
                    "<<set $shut to false>>\n<<walk player 8,1>>\n<<set $shut to true>>\n<<declare $shut = true>>"}},
                  tile_layer("gate", {"          ", "     #    ", "          "}, {{"when", "$shut"}})),
         faulty,
         {"no <<ending>> can be reached"}},
        {"password_that_cannot_be_typed",
         hall({{"A", "<<declare $word = \"\">>\n<<ask_name $word 3>>\n" + ends_if("$word == \"Owls\"")}}),
         faulty,
         {"no <<ending>> can be reached"}},
        {"crash",
         hall({{"A", "<<set $n to 0>>\n" + ends_if("5 % $n == 1")}}),
         faulty,
         {"crash: the game stops in the node A: the right side of % is 0"}},
        {"command_for_an_absent_actor",
         {"",
          {{"field", {open_field(3, 3), start_at(1, 1) + talker("a", 0, 0, "A")}},
           {"inn", {open_field(3, 3), talker("host", 0, 0, "A")}}},
          {{"A", "<<hide self>>\n<<hide host>>"}}},
         faulty,
         {R"(scripts/story.yarn:4:3: crash: the game stops in the node A: "host" is not on the map "field")"}},
        {"command_in_cpp",
         hall({{"A", "<<magic>>\n" + ends_if("$charmed")}}, cpp),
         undecided,
         {"<<magic>>, a command in C++", "not reached in what was searched: the <<ending>>", unsure}},
        {"function_in_cpp",
         hall({{"A", ends_if("is_night()")}}, cpp),
         undecided,
         {"is_night(), a function in C++", unsure}},
        {"counter_out_of_reach",
         hall({{"A", "<<set $n += 2>>\n" + ends_if("$n % 2 == 1")}}),
         undecided,
         {"the node A depends on $n, a counter", unsure}},
        {"level_out_of_reach",
         hall({{"A", only_once("<<give key>>")},
               {"B", "-> Throw it\n    <<take key>>\n-> No"},
               {"C", ends_if("count(\"key\") > 0 or level(\"hero\") > 50")},
               {"D", "<<battle slime>>"}},
              "[items.key]\n[enemies.slime]"),
         undecided,
         {"possible dead end: perhaps no ending can be reached after the player chooses \"Throw it\"",
          "the node C depends on a hero's level", "It is undecided whether it has a dead end."},
         1},
        {"chance_out_of_reach",
         hall({{"A", ends_if("dice(5000) * 2 == 77")}}),
         undecided,
         {"depends on chance", unsure}},
        {"unbeatable_boss",
         hall({{"A", "<<battle titan>>\n" + ends_if("battle_won()")}}, "[enemies.titan]\nhealth = 9999\nattack = 999"),
         undecided,
         {"the battle \"titan\" was lost", unsure}},
        {"patrol_in_a_corridor",
         corridor(talker("guard", 5, 1, "Helper", {{"movement", "patrol_x"}, {"range", "1"}}), {}),
         undecided,
         {"\"guard\" moves in a narrow place", unsure}},
    };
    for (Planted& game : games) game.is_playable = game.name == "level_out_of_reach";
    return games;
}

class PlantedGame : public testing::TestWithParam<Planted> {};

TEST_P(PlantedGame, IsJudged) {
    const Planted& planted = GetParam();
    Explored game(planted.game);
    const tool::explore::Findings findings = game.findings(planted.is_playable);
    const std::string report = game.report(findings);
    EXPECT_EQ(findings.verdict(), planted.verdict) << report;
    EXPECT_EQ(findings.dead_ends.size(), planted.dead_ends) << report;
    for (const std::string& words : planted.says) EXPECT_THAT(report, testing::HasSubstr(words));
    ASSERT_EQ(findings.was_played, planted.is_playable) << report;
    if (planted.is_playable) {
        EXPECT_EQ(game.play(findings.scenario), "") << findings.scenario;
    }
}

void PrintTo(const Planted& planted, std::ostream* stream) {  // NOLINT(readability-identifier-naming): GoogleTest's
    *stream << planted.name;
}

INSTANTIATE_TEST_SUITE_P(DeadEnds, PlantedGame, testing::ValuesIn(dead_end_games()), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Sound, PlantedGame, testing::ValuesIn(sound_games()), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Others, PlantedGame, testing::ValuesIn(other_games()), testing::PrintToStringParamName());

}  // namespace
}  // namespace cw::test
