#include "tests/story/limits/limits.hpp"

namespace cw::test {
namespace {

const std::string meets_clerk = "{'op': 'talk', 'to': 'clerk'},";
const std::string wins = meets_clerk + "{'op': 'fight'}," + expect("'outcome': 'won'");

void set_up(const StoryProject& project, const std::string& toml, const std::string& body) {
    project.settings(toml);
    project.script({{"Clerk", body}});
}

void set_up_battle(const StoryProject& project, const std::string& toml, const std::string& foe = "") {
    set_up(project, toml + "\n[enemies.foe]\n" + foe, "<<battle foe>>");
}

// It has a shop, a battle and the pause menu show one item.
void set_up_potion(const StoryProject& project, const std::string& toml) {
    set_up(
        project,
        "items.potion.price = 1\nitems.potion.heal = 1\nmoney.start = 999999\nshops.s = {}\nenemies.foe.speed = 99\n" +
            toml,
        "<<shop s>>\n<<battle foe>>");
}
const std::string uses_potion = meets_clerk + "{'op': 'buy', 'item': 'potion', 'count': 2}, {'op': 'leave_shop'}," +
                                "{'op': 'act', 'item': 'potion'}, {'op': 'fight'}, {'op': 'use', 'item': 'potion'}," +
                                expect("'item': 'potion', 'count': 0");

std::string words_of(int bytes) { return times(bytes / 5 + 1, "WWWW ").substr(0, bytes - 1) + "W"; }

TEST(Limits, OfTheParty) {
    try_limits({
        {16, "16 heroes at most",
         [](Game p, int n) {
             set_up_battle(p, "party.start = [" + each(16, "'h{0}',") + "]\nitems.hat.slot = 'charm'\n" +
                                  each(n, "[heroes.h{0}]\n"));
             p.script({{"Clerk", "<<give hat>>\n<<battle foe>>"}});
         },
         wins + "{'op': 'equip', 'item': 'hat', 'on': 'h15'}," + press_start + choose("Save") + choose("Slot 1") +
             power_cycle + expect("'hero': 'h15', 'wears': 'hat'")},
        {32, "32 skills at most",
         [](Game p, int n) {
             set_up_battle(p, "heroes.ann.skills = [" + each(n, "'s{0}',") + "]\n" + each(n - 1, "[skills.s{0}]\n") +
                                  fmt::format("[skills.s{}]\ndamage = 99", n - 1));
         },
         meets_clerk + "{'op': 'act', 'skill': 's31'}, {'op': 'continue'}," + expect("'outcome': 'won'")},
        {999, "to 999",
         [](Game p, int n) {
             set_up_battle(p,
                           fmt::format("heroes.ann = {{health = {0}, energy = {0}, attack = {0}, defence = {0}, speed "
                                       "= {0}, level = 99}}",
                                       n),
                           "health = 3000");
         },
         wins + expect("'hero': 'ann', 'level': 99, 'energy': 999")},
        {99, "from 1 to 99", [](Game p, int n) { set_up_battle(p, fmt::format("heroes.ann.level = {}", n)); },
         wins + expect("'hero': 'ann', 'level': 99")},
        {32, "room for 32x32",
         [](Game p, int n) {
             p.picture("sprites/ann.png", colourful(n, n, 15));
             set_up_battle(p, fmt::format("sprites.ann.frame = [{0}, {0}]\n[heroes.ann]", n));
         },
         wins},
        {4096, "4096 skills at most",
         [](Game p, int n) {
             set_up_battle(p, "heroes.ann.skills = ['s4095']\n" + each(n, "skills.s{0}.damage = 99\n"));
         },
         meets_clerk + "{'op': 'act', 'skill': 's4095'}, {'op': 'continue'}," + expect("'outcome': 'won'")},
    });
}

TEST(Limits, OfItemsAndShops) {
    try_limits({
        {1024, "1024 different items at most",
         [](Game p, int n) {
             set_up(p, "pause_menu.save = false\nitems.i1023.slot = 'charm'\n" + each(n, "items.i{0}.price = 1\n"),
                    each(n, "<<give i{0}>>\n"));
         },
         meets_clerk + press_start + choose("Items") +
             "{'op': 'press', 'buttons': ['UP'], 'release': 9}, {'op': 'press', 'buttons': ['B'], 'release': 9}, "
             "{'op': 'press', 'buttons': ['B'], 'release': 9}," +
             "{'op': 'equip', 'item': 'i1023'}," + expect("'hero': 'hero', 'wears': 'i1023'")},
        {64, "64 items at most",
         [](Game p, int n) {
             set_up(p, "money.start = 9\nshops.s = {}\n" + each(n, "items.i{0}.price = 1\n"), "<<shop s>>");
         },
         meets_clerk + "{'op': 'buy', 'item': 'i63'}, {'op': 'leave_shop'}," + expect("'item': 'i63', 'count': 1")},
        {4096, "4096 shops at most",
         [](Game p, int n) {
             set_up(p, "money.start = 9\nitems.i.price = 1\n" + each(n, "shops.s{0}.items = {{i = {0}}}\n"),
                    "<<earn 5000>>\n<<shop s4095>>");
         },
         meets_clerk + "{'op': 'buy', 'item': 'i'}, {'op': 'leave_shop'}," + expect("'money': 914")},
        {65'535, "to 65535",
         [](Game p, int n) {
             set_up(p, fmt::format("money.start = 999999\nshops.s = {{}}\nitems.i.price = {}", n), "<<shop s>>");
         },
         meets_clerk + "{'op': 'buy', 'item': 'i', 'count': 15}, {'op': 'leave_shop'}," + expect("'money': 16974")},
        {999'999, "to 999999",
         [](Game p, int n) { set_up(p, fmt::format("money = {{max = {0}, start = 999998}}", n), "<<earn 5>>"); },
         meets_clerk + expect("'money': 999999")},
        {100, "may have 100",
         [](Game p, int n) {
             set_up_potion(p,
                           fmt::format("items.potion.name = '{0}'\nheroes.ann.name = '{0}'\nenemies.foe.name = '{0}'",
                                       words_of(n)));
         },
         uses_potion},
        {500, "may have 500",
         [](Game p, int n) { set_up_potion(p, fmt::format("items.potion.description = '{}'", times(n, "W"))); },
         uses_potion},
        {32, "may have 32",
         [](Game p, int n) { set_up_potion(p, fmt::format("money.text = '{{0}}{}'", times(n - 3, "W"))); },
         uses_potion},
    });
}

TEST(Limits, OfBattles) {
    try_limits({
        {4096, "4096 enemies at most",
         [](Game p, int n) { set_up(p, each(n, "enemies.e{0} = {{health = 1, money = {0}}}\n"), "<<battle e4095>>"); },
         wins + expect("'money': 4095")},
        {4096, "4096 battles at most",
         [](Game p, int n) {
             set_up(p, "enemies.foe.health = 1\n" + each(n, "battles.b{0}.enemies = ['foe']\n"), "<<battle b4095>>");
         },
         wins},
        {4, "4 enemies at most",
         [](Game p, int n) {
             set_up(p, "enemies.foe = {health = 1, money = 1}\nbattles.b.enemies = [" + times(n, "'foe',") + "]",
                    "<<battle b>>");
         },
         wins + expect("'money': 4")},
        {8, "8 skills at most",
         [](Game p, int n) {
             set_up_battle(p, each(n, "skills.s{0}.damage = 1\n"), "skills = [" + each(n, "'s{0}',") + "]");
         },
         wins},
        {4, "4 items at most",
         [](Game p, int n) {
             set_up_battle(p, each(n, "items.i{0} = {{}}\n"), "drops = [" + each(n, "'i{0}',") + "]");
         },
         wins + expect("'item': 'i3', 'count': 1")},
        {9999, "to 9999",
         [](Game p, int n) {
             set_up_battle(p, fmt::format("heroes.ann.skills = ['end']\nskills.end.damage = {}", n),
                           fmt::format("health = {}", n));
         },
         meets_clerk + "{'op': 'act', 'skill': 'end'}, {'op': 'continue'}," + expect("'outcome': 'won'")},
        {16, "from 1 to 16 battles",
         [](Game p, int n) {
             p.settings(each(n, "enemies.e{0}.health = 1\n"));
             p.map("field",
                   field_with_clerk(map_object("encounters", "", {0, 0},
                                               {{"battles", each(n - 1, "e{0}, ") + "e15"}, {"steps", "2"}}, {10, 8})));
         },
         "{'op': 'walk', 'to': [9, 7], 'fight': 'attack'}," + expect("'outcome': 'won'")},
    });
}

}  // namespace
}  // namespace cw::test
