// Two small maps on which everyone roams, follows, watches or runs a script, and scripts mix all the commands.
#pragma once

#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "tests/fixtures/story_game.hpp"

namespace cw::test::soak {

// The player looks like a chest, and nobody else does.
class LivelyGame {
public:
    LivelyGame(const StoryProject& project, uint32_t seed) : random_(seed) {
        nodes_["Names"] = "<<declare $a = false>>\n<<declare $b = false>>\n<<declare $name = \"\">>";
        const std::string opening = now_and_then(fmt::format("new_game = '{}'", node(Role::free)));
        const std::array hooks{node(Role::free), node(Role::free), node(Role::free), node(Role::hook),
                               node(Role::hook)};
        project.settings(fmt::format(R"({}
world.warp_fade = {}
player = {{ sprite = "chest", speed = {} }}
buttons.select = "{}"
sprites.person.animations.nod = [1, 3]
money.start = 9
items.key = {{ price = 3, node = "{}" }}
items.bun = {{ price = 2, heal = 5 }}
shops.stall = {{}}
heroes.ada = {{ sprite = "person" }}
heroes.bo = {{ sprite = "person" }}
enemies.wolf = {{ health = 999, attack = 999, speed = 99 }}
enemies.bear = {{ health = 999, attack = 999, speed = 99, on_defeat = "{}" }}
enemies.rat = {{ health = 1, drops = ["key"], on_start = "{}", on_fall = "{}" }}
{}
)",
                                     opening, one_in(2) ? "0" : "0.1", 1 + random_.below(4), hooks[0], hooks[1],
                                     hooks[2], hooks[3], hooks[4], now_and_then("[title_screen]")));
        project.map("field", draw("yard"));
        project.map("yard", draw("field"));
        project.folder.write("maps/all.world", R"({"maps": [{"fileName": "field.tmx", "x": 0, "y": 0},
                                                            {"fileName": "yard.tmx", "x": 112, "y": 0}]})");
        project.picture("pictures/view.png", tool::Image(240, 160, {200, 80, 40, 255}));
        project.script(nodes_);
    }

private:
    static constexpr int width = 7, height = 6;
    static constexpr int rows_with_walls = 24;  // so that the camera can leave the player
    // A node that runs by itself does not move the player, or it might lead to itself for ever.
    enum class Role : uint8_t { hook, background, unasked, free };

    bool one_in(int count) { return random_.below(count) == 0; }
    std::string any_of(const std::vector<std::string>& texts) {
        return texts[random_.below(static_cast<int>(texts.size()))];
    }
    std::string now_and_then(const std::string& text) { return one_in(3) ? text : ""; }
    std::string test() { return any_of({"$a", "$b", "not $a", "not $b"}); }
    std::string actor() { return any_of({"ann", "bob", "cat", "dan"}); }
    std::string place() { return one_in(3) ? actor() : fmt::format("{},{}", random_.below(width), random_.below(2)); }
    Cell cell() { return Cell::at(random_.below(width), random_.between(1, height - 1)); }

    TestMap draw(const std::string& other) {
        TestMap map{open_field(width, height), map_object("entrance", "start", {0, 0})};
        for (const char tile : {'#', '#', 'c', 'v'})
            map.ground[random_.between(2, height - 1)][random_.below(width)] = tile;
        map.ground.resize(rows_with_walls, std::string(width, '#'));
        for (int row = 0; const std::string name : {"ann", "bob", "cat", "dan"}) {
            TiledProperties properties{{"sprite", "person"},
                                       {"talk", node(Role::free)},
                                       {"when", now_and_then(test())},
                                       {"movement", any_of({"still", "wander", "patrol_x", "patrol_y"})}};
            if (one_in(3)) properties.insert({{"sight", "3"}, {"notice", node(Role::unasked)}});
            if (one_in(3)) properties["script"] = node(Role::background);
            map.objects += map_object("actor", name, Cell::at(cell().x, ++row), properties);
        }
        for (int count = 0; count < 6; ++count)
            map.objects +=
                map_object("trigger", "", cell(), {{"node", node(Role::free)}, {"when", now_and_then(test())}});
        map.objects += map_object("warp", "", cell(), {{"to", other + ".start"}});
        map.objects += map_object("encounters", "", {4, 3}, {{"battles", "rat, rat, wolf"}, {"steps", "6"}}, {3, 3});
        if (one_in(2)) map.properties["enter"] = node(Role::unasked);
        return map;
    }

    std::string node(Role role) {
        std::string title = fmt::format("Node{}", nodes_.size());
        std::string text;
        for (int count = random_.between(1, 5); count > 0; --count) text += command(role) + "\n";
        if (role == Role::background && !one_in(3)) text += fmt::format("<<wait 0.2>>\n<<jump {}>>", title);
        nodes_[title] = text;
        return title;
    }

    std::string command(Role role) {
        const std::string start = now_and_then("start_");
        const std::string who = role == Role::free && one_in(3) ? "player" : actor();
        std::vector<std::string> all{"<<set $a to not $a>>", "<<set $b to not $b>>", "<<wait 0.1>>", "<<give key>>"};
        if (role != Role::background) {
            all.insert(all.end(), {"Ann: Hello.", "Well?\n-> Yes\n-> No\n<<wait 0>>", "<<wait_button>>",
                                   fmt::format("<<{}fade {} 0.2>>", start, any_of({"out", "white", "in"})),
                                   fmt::format("<<{}shake 0.2>>", start)});
        }
        if (role != Role::hook) {
            all.insert(all.end(),
                       {fmt::format("<<{}walk {} {}>>", start, who, place()),
                        fmt::format("<<{}walk {} {}>>", start, who, place()),
                        fmt::format("<<place {} {}>>", who, place()), fmt::format("<<face {} {}>>", who, place()),
                        fmt::format("<<{} {}>>", any_of({"show", "hide", "wait_for"}), who),
                        fmt::format("<<{} {}>>", any_of({"follow", "unfollow"}), actor()),
                        fmt::format("<<{}emote {} heart 0.2>>", start, who),
                        fmt::format("<<{}animate {} nod>>", start, actor()), "<<wait_all>>", "<<refresh>>"});
        }
        if (role >= Role::unasked) {
            all.insert(all.end(), {fmt::format("<<{}pan {} 0.2>>", start, one_in(2) ? place() : "0,23"),
                                   any_of({"<<picture view>>", "<<hide_picture>>"}),
                                   any_of({"<<save>>", "<<shop stall>>", "<<ask_name $name>>", "<<battle rat>>"}),
                                   any_of({"<<join bo>>", "<<leave bo>>", "<<heal>>"})});
        }
        if (role == Role::free) {
            all.insert(all.end(), {any_of({"<<warp field.start>>", "<<warp yard.start>>"}),
                                   any_of({"<<battle wolf>>", "<<battle rat>>", "<<save>>", "<<ending>>"})});
        }
        if (role == Role::free && nodes_.size() > 8) all.emplace_back("<<battle bear>>");
        if (role == Role::hook) all.emplace_back("<<end_battle>>");
        return any_of(all);
    }

    Random random_;
    std::map<std::string, std::string> nodes_;
};

}  // namespace cw::test::soak
