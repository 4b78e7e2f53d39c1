#include "bench/wall_time/large_project.hpp"

#include <fmt/core.h>

#include <array>
#include <random>

namespace cw::bench {
namespace {

constexpr int map_side = 64;
constexpr int actors_a_map = 10;

struct Tiles {
    int first = 0;  // 0 is no tile
    int count = 1;
};

class Author {
public:
    explicit Author(int maps) : maps_(maps) {}

    std::string map(int number) {
        std::string xml = fmt::format(
            R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
               <tileset firstgid="1" source="../tilesets/outdoors.tsx"/>)",
            map_side);
        xml += layer("ground", {241, 5}, {1, 47}, 30);  // grass, and paths
        xml += layer("details", {}, {256, 30}, 20);
        xml += layer("above", {}, {268, 2}, 4);
        xml += fmt::format(R"(<objectgroup><object name="in" type="entrance" x="32" y="32" width="16" height="16"/>
                              <object type="warp" x="64" y="32" width="16" height="16">
                              <properties><property name="to" value="m{}.in"/></properties></object>)",
                           (number + 1) % maps_);
        for (int actor = 0; actor < actors_a_map; ++actor) {
            xml += fmt::format(R"(<object name="a{}" type="actor" x="{}" y="64" width="16" height="16"><properties>
                                  <property name="sprite" value="baker"/><property name="talk" value="N{}"/>
                                  </properties></object>)",
                               actor, 32 + 80 * actor, number * actors_a_map + actor);
        }
        return xml + "</objectgroup></map>\n";
    }

    // It has 25 lines and options.
    std::string node(int number) {
        const int nodes = maps_ * actors_a_map;
        std::string text = fmt::format("title: N{0}\n---\n<<declare $v{0} = 0>>\nMae: That makes {{$v{0}}}.\n", number);
        for (int line = 0; line < 20; ++line)
            text += fmt::format("{}: {}\n", line % 2 == 0 ? "Tom" : "Mae", sentence());
        text += fmt::format("<<if visited(\"N{}\")>>\n", below(nodes));
        text += fmt::format("Tom: {}\n<<endif>>\n", sentence());
        text += fmt::format("-> {}\n    <<set $v{} += 1>>\n", sentence(), number);
        text += fmt::format("    <<jump N{}>>\n", below(nodes));
        return text + fmt::format("-> {}\n    <<jump N{}>>\n-> Goodbye.\n===\n", sentence(), (number + 1) % nodes);
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    // The top rows, where everyone stands, have only the usual tiles.
    std::string layer(std::string_view name, Tiles usual, Tiles other, int percent_other) {
        constexpr int clear_rows = 7;
        std::string cells;
        for (int cell = 0; cell < map_side * map_side; ++cell) {
            const bool is_other = cell >= clear_rows * map_side && below(100) < percent_other;
            cells += std::to_string(is_other ? other.first + below(other.count) : usual.first + below(usual.count));
            cells += ',';
        }
        cells.pop_back();
        return fmt::format(R"(<layer name="{0}" width="{1}" height="{1}"><data encoding="csv">{2}</data></layer>)",
                           name, map_side, cells);
    }

    std::string sentence() {
        constexpr std::array words{"the",   "lamp",  "harbour", "boat",   "keeper", "storm", "night",   "bread",
                                   "old",   "north", "cave",    "light",  "tide",   "rope",  "friend",  "never",
                                   "found", "lost",  "gold",    "always", "door",   "why",   "perhaps", "tomorrow"};
        std::string text = "Well,";
        for (int count = 4 + below(10); count > 0; --count) text.append(" ").append(words.at(below(words.size())));
        return text + '.';
    }

    int maps_;
    std::minstd_rand random_;
};

void clear_project(const test::Scratch& folder) {
    for (const char* part : {"game/maps", "game/scripts", "game/tests"}) remove_all(folder / part);
}

std::string spot(std::string_view node, int x, int y) {
    return fmt::format(R"(<object name="{0}" type="trigger" x="{1}" y="{2}" width="16" height="16"><properties>
                          <property name="node" value="{0}"/><property name="on" value="press"/></properties></object>)",
                       node, 16 * x, 16 * y);
}

}  // namespace

void write_side_quests(const test::Scratch& folder, int quests) {
    clear_project(folder);
    std::string settings = "start = 'town.0,0'\n[money]\n";
    std::string objects = spot("King", 4, 1);
    std::string script = fmt::format(
        "title: King\n---\n<<declare $done = 0>>\n<<if $done >= {}>>\n<<ending>>\n<<endif>>\n===\n", quests * 3 / 4);
    for (int quest = 0; quest < quests; ++quest) {
        settings += fmt::format("[items.thing{}]\n", quest);
        objects += spot(fmt::format("Giver{}", quest), 2 + quest % 10 * 4, 3 + quest / 10 * 2);
        objects += spot(fmt::format("Chest{}", quest), 4 + quest % 10 * 4, 3 + quest / 10 * 2);
        script += fmt::format(R"(title: Giver{0}
---
<<declare $asked{0} = false>>
<<if count("thing{0}") > 0>>
    <<take thing{0}>>
    <<earn 10>>
    <<set $done += 1>>
<<elseif not $asked{0}>>
    -> I'll fetch it.
        <<set $asked{0} to true>>
    -> Later.
<<endif>>
===
title: Chest{0}
---
<<once if $asked{0}>>
    <<give thing{0}>>
<<endonce>>
===
)",
                              quest);
    }
    folder.write("game/game.toml", settings);
    folder.write("game/scripts/quests.yarn", script);
    folder.write("game/maps/town.tmx",
                 fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
                                <objectgroup>{1}</objectgroup></map>)",
                             map_side, objects));
}

void grow_project(const test::Scratch& folder, int maps) {
    clear_project(folder);
    // Its variables would not fit a save.
    folder.write("game/game.toml", "start = 'm0.in'\nplayer.sprite = 'hero'\npause_menu.save = false\n");
    Author author(maps);
    for (int map = 0; map < maps; ++map) {
        folder.write(fmt::format("game/maps/m{}.tmx", map), author.map(map));
        std::string script;
        for (int actor = 0; actor < actors_a_map; ++actor) script += author.node(map * actors_a_map + actor);
        folder.write(fmt::format("game/scripts/s{}.yarn", map), script);
    }
}

}  // namespace cw::bench
