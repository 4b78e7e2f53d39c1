// Two tiny maps on which nearly each cell does something, and often several things.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "tests/tool/play/explore/explored.hpp"

namespace cw::test {

// Each node adds its number to $trail, which so tells which have run, and in what order. Nothing depends on timing.
class CrowdedGame {
public:
    explicit CrowdedGame(uint32_t seed) : random_(seed) {}

    Sketch sketch() {
        game_.nodes["Names"] = "<<declare $a = false>>\n<<declare $b = false>>\n<<declare $trail = 0>>";
        game_.settings = fmt::format(R"(
world.warp_fade = {}
player.speed = 8
money = {{ start = 4, max = 9 }}
items.key = {{ max = 1, price = 3 }}
items.gem = {{ max = 2, price = 2 }}
shops.stall = {{}}
enemies.rat = {{ health = 1, money = 3, drops = ["gem"] }}
enemies.wolf = {{ health = 999, attack = 999, speed = 99 }}
enemies.bear = {{ health = 999, attack = 999, speed = 99, on_defeat = "{}" }}
)",
                                     one_in(2) ? "0" : "0.05", node(Kind::peaceful));
        for (const std::string map : {"field", "yard"}) draw(map, map == "yard" ? "field" : "yard");
        game_.files["maps/all.world"] = R"({"maps": [{"fileName": "field.tmx", "x": 0, "y": 0},
                                                     {"fileName": "yard.tmx", "x": 80, "y": 0}]})";
        return game_;
    }

private:
    static constexpr int width = 5, height = 4;
    // A node that runs by itself must not lead to itself for ever.
    enum class Kind : uint8_t { peaceful, enter, any };

    bool one_in(int count) { return random_.below(count) == 0; }
    std::string any_of(const std::vector<std::string>& texts) {
        return texts[random_.below(static_cast<int>(texts.size()))];
    }
    Cell cell() { return Cell::at(random_.below(width), random_.below(height)); }
    std::string way() { return any_of({"up", "down", "left", "right"}); }
    std::string test() { return any_of({"$a", "$b", "not $a", "not $b", "money() >= 4"}); }
    std::string now_and_then(const std::string& text) { return one_in(3) ? text : ""; }

    void draw(const std::string& name, const std::string& other) {
        TestMap& map = game_.maps[name];
        map.ground = open_field(width, height);
        Rows patch(height, std::string(width, ' '));
        for (const char tile : {'#', 'c', 'v', '^'}) {
            const Cell at = cell();
            if (at.y > 0) (one_in(3) ? patch : map.ground)[at.y][at.x] = tile;
        }
        map.layers = tile_layer("patch", patch, {{"when", test()}});
        const std::string truth = one_in(2) ? "$a" : "$b";
        map.objects = start_at(0, 0) + map_object("entrance", "back", {2, 0}, {{"when", truth}, {"facing", way()}}) +
                      map_object("entrance", "back", {4, 0}, {{"when", "not " + truth}});
        for (int index = 0; const std::string actor : {"ann", "bob", "cat"}) {
            TiledProperties properties{{"when", now_and_then(test())}, {"facing", way()}};
            if (one_in(4)) properties["solid"] = "false";
            if (one_in(2)) properties.insert({{"sight", "3"}, {"notice", node(Kind::enter)}});
            map.objects += talker(actor, random_.below(width), ++index, node(Kind::any), properties);
        }
        for (int count = 0; count < 5; ++count) {
            map.objects += map_object("trigger", "", cell(),
                                      {{"node", node(Kind::any)},
                                       {"when", now_and_then(test())},
                                       {"facing", now_and_then(way())},
                                       {"on", now_and_then("press")}},
                                      Cell::at(1, 1));
        }
        for (int count = 0; count < 2; ++count) {
            map.objects += map_object("warp", "", cell(),
                                      {{"to", other + (one_in(2) ? ".start" : ".back")},
                                       {"when", now_and_then(test())},
                                       {"facing", now_and_then(way())}});
        }
        if (one_in(2)) map.properties["enter"] = node(Kind::enter);
    }

    std::string node(Kind kind) {
        const size_t number = game_.nodes.size();
        std::string text = fmt::format("<<set $trail to ($trail * 31 + {}) % 9973>>\n", number);
        for (int count = random_.below(3); count > 0; --count) {
            if (one_in(4)) {
                text += fmt::format("<<if {}>>\n{}\n<<endif>>\n", test(), command(kind));
            } else if (one_in(8)) {
                text += fmt::format("-> Yes {0}\n    {1}\n-> No {0}\n<<refresh>>\n", ++menus_, command(kind));
            } else {
                text += command(kind) + "\n";
            }
        }
        const std::string title = fmt::format("Node{}", number);
        game_.nodes[title] = text;
        return title;
    }

    std::string command(Kind kind) {
        const auto actor = [&] { return any_of({"ann", "bob", "cat"}); };
        const auto anyone = [&] { return one_in(2) ? "player" : actor(); };
        const auto place = [&] {
            const Cell at = cell();
            return one_in(3) ? "back" : fmt::format("{},{}", at.x, at.y);
        };
        switch (random_.below(kind == Kind::any ? 12 : kind == Kind::enter ? 10 : 9)) {
            case 0:
            case 1: return any_of({"<<set $a to not $a>>", "<<set $b to not $b>>"});
            case 2: return any_of({"<<give key>>", "<<take gem>>", "<<pay 2>>", "<<earn 3>>", "<<shop stall>>"});
            case 3: return fmt::format("<<set $a to is_here(\"{}\")>>", actor());
            case 4: return fmt::format("<<{} {}>>", one_in(2) ? "show" : "hide", actor());
            case 5: return fmt::format("<<face {} {}>>", anyone(), one_in(2) ? way() : anyone());
            case 6: return fmt::format("<<walk {} {}>>", anyone(), one_in(3) ? anyone() : place());
            case 7: return fmt::format("<<place {} {}>>", anyone(), place());
            case 8: return "<<refresh>>";
            case 9: return any_of({"<<battle rat>>", "<<battle wolf>>"});
            case 10: return any_of({"<<battle bear>>", "<<warp field.back up>>"});
            default: return any_of({"<<warp field.start>>", "<<warp yard.back>>"});
        }
    }

    Random random_;
    Sketch game_;
    int menus_ = 0;
};

inline std::string text_of(const Sketch& sketch) {
    std::string text = sketch.settings;
    for (const auto& [name, map] : sketch.maps) {
        text += fmt::format("{} {}\n{}\n{}{}", name, testing::PrintToString(map.properties),
                            fmt::join(map.ground, "\n"), map.layers, map.objects);
    }
    for (const auto& [title, body] : sketch.nodes) text += fmt::format("{}:\n{}", title, body);
    return text;
}

}  // namespace cw::test
