#include <fmt/core.h>

#include "bench/report/story_loads.hpp"

namespace cw::bench {
namespace {

using test::StoryProject;

const std::string waits = R"({"op": "expect", "map": "field"},)";

std::string each_once(std::initializer_list<std::string_view> buttons) {
    std::string steps;
    for (const std::string_view button : buttons) steps += waits + press(button);
    return steps + waits;
}

// The numbers fill a slot.
void write_saves(const StoryProject& project) {
    project.settings(
        "buttons.l = 'Name'\nbuttons.r = 'End'\n[title_screen]\nmusic = 'module'\n"
        "[menu_sounds]\nmove = 'tone_0'\npick = 'tone_0'\n[ending]\ncredits = '" +
        prose(200) + "'");
    project.map("field", field(test::open_field(16, 12), crowd({{"movement", "wander"}})));
    project.script({{"Name", "<<ask_name $name 16>>\n" + repeated(1000, "<<set $v@ = @ / 7>>\n") + "Done"},
                    {"End", "<<ending>>"}});
}

// Every name and description is as long as it may be. Of the items a third heal, a third are worn, and a third harm.
void write_party(const StoryProject& project) {
    const std::string name = fmt::format("name = '{}'\n", prose(100));
    const std::string words = fmt::format("{}description = '{}'\n", name, prose(500));
    std::string toml =
        "new_game = 'Start'\nbuttons.l = 'Shop'\nbuttons.r = 'Fight'\npause_menu.save = false\n"
        "money.start = 900000\nsounds.hit = 'tone_0'\nmenu_sounds.move = 'tone_0'\n";
    toml += fmt::format("party.start = [{}]\nshops.store.items = [{}]\n", repeated(16, "'h@', "),
                        repeated(64, "'cure@', "));
    toml += fmt::format("battles.four.enemies = [{}]\n", repeated(4, "'e@', "));
    toml += repeated(341, fmt::format("[items.cure@]\n{0}price = 9\nheal = 5\nall = true\n"
                                      "[items.gear@]\n{0}price = 9\nslot = 'weapon'\nattack = 3\nspeed = -1\n"
                                      "[items.bomb@]\n{0}price = 9\ndamage = 4\nall = true\n",
                                      words));
    toml +=
        repeated(16, fmt::format("[skills.mend@]\n{0}heal = 5\nall = true\n[skills.gale@]\n{0}all = true\n", words));
    toml += repeated(16, "[heroes.h@]\n" + name + "health = 500\nattack = 40\nequipment = ['gear0']\nskills = [" +
                             repeated(16, "'mend@', 'gale@', ") + "]\n");
    toml += repeated(4, "[enemies.e@]\n" + name + "health = 60\nexperience = 9000\nskills = ['gale0']\ndrops = [" +
                            repeated(4, "'gear@', ") + "]\n");
    project.settings(toml);
    project.map("field", field(test::open_field(16, 12), crowd({{"movement", "wander"}})));
    project.script({{"Start", repeated(341, "<<give cure@ 9>>\n<<give gear@ 9>>\n<<give bomb@ 9>>\n")},
                    {"Shop", "<<shop store>>"},
                    {"Fight", "<<battle four>>\nDone"}});
}

}  // namespace

std::vector<StoryLoad> menu_loads() {
    const std::string name = press("L", 1, 9) + repeated(16, press("A") + press("RIGHT")) + press("START") + press("A");
    const std::string saves = choose("Options") + each_once({"RIGHT", "DOWN", "LEFT", "B"}) + choose("New Game") +
                              name + read_until("Done") + each_once({"A", "START"}) + choose("Save") +
                              each_once({"A", "A", "START"}) + choose("Load") + each_once({"A", "R"}) +
                              R"({"op": "continue"}, {"op": "expect", "ended": true},)";
    const std::string menus = each_once({"START"}) + choose("Items") +
                              each_once({"UP", "UP", "UP", "A", "UP", "B", "B"}) + choose("Equipment") +
                              each_once({"UP", "A", "A", "UP", "UP", "A", "B", "B"}) + choose("Party") +
                              each_once({"UP", "A", "A", "UP", "UP", "B", "B", "B", "B", "L"}) +
                              R"({"op": "buy", "item": "cure9", "count": 3}, {"op": "sell", "item": "gear2"},
                                 {"op": "leave_shop"}, {"op": "expect", "item": "cure9", "count": 12},)";
    const std::string battle = each_once({"R"}) + R"({"op": "act", "item": "bomb1"}, {"op": "act", "skill": "gale1"},
                                                     {"op": "fight"}, {"op": "expect", "outcome": "won"},)";
    return {{"saves", write_saves, saves, true}, {"menus", write_party, menus, true}, {"battle", write_party, battle}};
}

}  // namespace cw::bench
