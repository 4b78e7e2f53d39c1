#include <fmt/core.h>

#include "bench/report/story_loads.hpp"
#include "engine/core/random.hpp"

namespace cw::bench {
namespace {

using test::map_object;
using test::StoryProject;

// L enters the map again.
auto with_crowd(const test::TiledProperties& properties, const std::string& opening = {}) {
    return [=](const StoryProject& project) {
        project.settings("new_game = 'Start'\nbuttons.l = 'Warp'");
        project.map("field", field(test::open_field(32, 32), crowd(properties)));
        project.script({{"Start", opening},
                        {"Warp", "<<warp field.start>>"},
                        {"Idle", ""},
                        {"Errand", "<<walk self 30,30>>\n<<walk self 1,1>>\n<<jump Errand>>"}});
    };
}

// One walk winds between walls, and the other crosses the open rest of the map.
void write_paths(const StoryProject& project) {
    test::Rows ground = test::open_field(1024, 1024);
    for (int x = 4; x < 32; x += 4) {
        for (int y = 0; y < 60; ++y) ground[y + x / 4 % 2][x] = '#';
    }
    ground[61].replace(0, 32, 32, '#');
    project.settings("new_game = 'Start'");
    project.map("field", field(ground, map_object("actor", "a", {1, 1}, {{"sprite", "person"}, {"speed", "8"}})));
    project.script({{"Start", "<<walk a 34,1>>\n<<walk a 200,200>>\nDone"}});
}

void write_zones(const StoryProject& project) {
    constexpr int zones = 4095;
    constexpr std::array kinds{"trigger", "entrance", "warp"};
    std::string objects = crowd({{"movement", "wander"}});
    for (int zone = 0; zone < zones; ++zone) {
        test::TiledProperties properties{
            {"when", fmt::format("count(&quot;bun&quot;) / 2 > {} or visited(&quot;Never&quot;)", zone % 256)}};
        if (zone % 3 == 0) properties["node"] = "Never";
        if (zone % 3 == 2) properties["to"] = "field.start";
        objects += map_object(kinds[zone % 3], fmt::format("z{}", zone), Cell::at(zone % 64, zone / 64), properties);
    }
    project.settings("buttons.l = 'Warp'\nbuttons.r = 'Place'\n[title_screen]\n[items.bun]");
    project.map("field", field(test::open_field(64, 64), objects));
    project.script({{"Never", ""}, {"Warp", "<<warp field.start>>"}, {"Place", "<<place a63 z4093>>\n<<refresh>>"}});
}

// Two layers of noise, in which no tile comes twice on a screen.
void write_streamed(const StoryProject& project) {
    constexpr int tiles_a_layer = 1024;
    tool::Image noise(512, 1024);
    Random random(1);
    for (size_t at = 0; at < noise.pixels.size(); ++at) {
        const bool is_clear = at >= noise.pixels.size() / 2 && random.below(2) == 0;
        if (!is_clear) noise.pixels[at] = {static_cast<uint8_t>(32 * random.below(8)), 0, 0, 255};
    }
    project.picture("maps/noise.png", noise);
    test::TestMap map = field(test::open_field(64, 64));
    map.layers = R"(<tileset firstgid="100" name="noise" tilewidth="16" tileheight="16" tilecount="2048" columns="32">
                    <image source="noise.png" width="512" height="1024"/></tileset>)";
    for (int first = 100; const char* name : {"below", "above"}) {
        std::string cells;
        for (int cell = 0; cell < 64 * 64; ++cell) cells += fmt::format("{},", first + cell % tiles_a_layer);
        cells.pop_back();
        map.layers += fmt::format(R"(<layer name="{}" width="64" height="64"><data encoding="csv">{}</data></layer>)",
                                  name, cells);
        first += tiles_a_layer;
    }
    project.settings("buttons.l = 'Warp'\nplayer.speed = 4");
    project.map("field", map);
    project.script({{"Warp", "<<warp field.start>>"}});
}

}  // namespace

std::vector<StoryLoad> map_loads() {
    const std::string stands = R"({"op": "expect", "map": "field"},)";
    const std::string walk = stands + press("RIGHT", 250, 0) + press("DOWN", 100) + stands;
    const std::string warp = press("L") + R"({"op": "expect", "at": "start"},)";
    const std::string pause = press("START") + stands;
    const std::string save_and_load = pause + choose("Save") + press("A") + stands + press("A") + stands + press("B") +
                                      R"({"op": "power_cycle"},)" + choose("Continue") + press("A") + stands;
    return {{"crowd", with_crowd({{"movement", "wander"}, {"speed", "4"}, {"sight", "30"}, {"notice", "Idle"}}),
             walk + warp},
            {"errands", with_crowd({{"script", "Errand"}}), walk},
            {"followers", with_crowd({}, repeated(64, "<<follow a@>>\n")), walk},
            {"paths", write_paths, read_until("Done") + R"({"op": "expect", "actor": "a", "at": [200, 200]},)"},
            {"zones", write_zones, choose("New Game") + walk + press("R") + stands + warp + save_and_load, true},
            {"streamed", write_streamed, walk + warp}};
}

}  // namespace cw::bench
