// Each thing that Tiled can draw, toured in the emulator against Tiled's own picture.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/tool/bake/map/map_files.hpp"
#include "tests/tool/bake/map/map_tour.hpp"

namespace cw::test {
namespace {

GidAt flipped_at_random(const GidAt& gid_at) {
    return [=](int column, int row) {
        const uint32_t gid = gid_at(column, row);
        return gid == 0 ? 0 : gid | noise(column, row, 77) << 29;
    };
}

PixelAt soft(uint32_t first) {
    return [=](int x, int y) {
        constexpr std::array<uint8_t, 6> alphas{0, 37, 100, 128, 211, 255};
        return numbered_colour(first + noise(x, y, 3) % 3, alphas[noise(x, y, 4) % alphas.size()]);
    };
}

void add_ground(MapFiles& map, uint32_t colours = 6) { map.layer(scatter(map.tileset(speckles(0, colours)), 16)); }

void add_details(MapFiles& map, uint32_t colour, std::string_view attributes = {}) {
    map.layer(scatter(map.tileset(with_holes(speckles(colour, 3)), 2), 4, 3), attributes);
}

void add_large_tiles(MapFiles& map, std::string_view order) {
    map.map_attributes = fmt::format(R"(renderorder="{}")", order);
    const uint32_t first = map.tileset(with_holes(speckles(10, 9)), 2, R"(<tileoffset x="-5" y="3"/>)", 40, 26);
    map.layer(flipped_at_random(scatter(first, 4, 4)));
}

void add_objects(MapFiles& map, std::string_view layer_attributes, const std::function<std::string(int)>& attributes) {
    add_ground(map);
    const uint32_t first = map.tileset(with_holes(speckles(10, 8)), 2, {}, 24, 32);
    map.add(fmt::format("<objectgroup {}>", layer_attributes));
    for (int index = 0; index < 40; ++index) {
        map.add(fmt::format(R"(<object id="{}" gid="{}" x="{}" y="{}" {}/>)", index + 1,
                            (first + index % 4) | noise(index, 0) << 30, noise(index, 1) % 330, noise(index, 2) % 260,
                            attributes(index)));
    }
    map.add("</objectgroup>");
}

struct Look {
    const char* name;
    void (*draw)(MapFiles&);
    Size cells{21, 15};
    Size tile{16, 16};
};

const Look looks[]{
    {"OneLayer", [](MapFiles& map) { add_ground(map); }},
    {"SmallerThanTheScreen", [](MapFiles& map) { add_ground(map); }, {7, 5}, {8, 8}},
    {"CellsOf8", [](MapFiles& map) { add_ground(map); }, {45, 33}, {8, 8}},
    {"CellsOf24By40", [](MapFiles& map) { add_ground(map); }, {15, 7}, {24, 40}},
    {"CellsOf64", [](MapFiles& map) { map.layer(scatter(map.tileset(speckles(0, 9), 2), 4)); }, {19, 13}, {64, 64}},
    {"AllFlips", [](MapFiles& map) { map.layer(flipped_at_random(scatter(map.tileset(speckles(0, 9)), 16))); }},
    {"BackgroundColour",
     [](MapFiles& map) {
         map.map_attributes = R"(backgroundcolor="#3070c8")";
         add_details(map, 0);
     }},
    {"SevenLayers",
     [](MapFiles& map) {
         add_ground(map);
         for (uint32_t layer = 1; layer < 7; ++layer) add_details(map, layer * 10);
     }},
    {"LayersOverThoseAbove",
     [](MapFiles& map) {
         add_ground(map);
         add_details(map, 10, R"(name="Above")");
         add_details(map, 20);
         add_details(map, 30, R"(name="roofs above")");
     }},
    {"HiddenAndCollisionLayers",
     [](MapFiles& map) {
         add_ground(map);
         add_details(map, 10, R"(visible="0")");
         add_details(map, 20, R"(name="Collisions")");
         map.add(R"(<group name="collision">)");
         add_details(map, 30);
         map.add("</group>");
     }},
    {"Offsets",
     [](MapFiles& map) {
         add_ground(map);
         map.add(R"(<group offsetx="-11" offsety="4">)");
         add_details(map, 10, R"(offsetx="2" offsety="17")");
         add_details(map, 20, R"(offsetx="3.5" offsety="-0.3")");
         map.add("</group>");
     }},
    {"Opacity",
     [](MapFiles& map) {
         add_ground(map, 4);
         map.add(R"(<group opacity="0.8">)");
         add_details(map, 10, R"(opacity="0.45")");
         map.add("</group>");
         add_details(map, 20, R"(opacity="0.5" name="above")");
     }},
    {"SoftPixels",
     [](MapFiles& map) {
         map.map_attributes = R"(backgroundcolor="#c08040")";
         map.layer(scatter(map.tileset(with_holes(speckles(0, 4))), 16));
         map.layer(scatter(map.tileset(soft(10), 2), 4, 2), R"(name="above")");
     }},
    {"Tint",
     [](MapFiles& map) {
         map.layer(scatter(map.tileset(speckles(0, 14)), 16), R"(tintcolor="#e09a47")");
         add_details(map, 20, R"(tintcolor="#9060ffb0")");
     }},
    {"LargeTiles", [](MapFiles& map) { add_large_tiles(map, "right-down"); }},
    {"LargeTilesFromTheOtherCorner", [](MapFiles& map) { add_large_tiles(map, "left-up"); }},
    {"ImageLayers",
     [](MapFiles& map) {
         map.add(R"(<imagelayer repeatx="1" repeaty="1" offsetx="5">)" + map.image(20, 12, speckles(0, 5)) +
                 "</imagelayer>");
         map.add(R"(<imagelayer repeatx="1" offsetx="0" offsety="50">)" + map.image(33, 21, speckles(10, 5)) +
                 "</imagelayer>");
         map.add(R"(<imagelayer offsetx="-9" offsety="30">)" + map.image(101, 77, with_holes(speckles(20, 5))) +
                 "</imagelayer>");
     }},
    {"Parallax",
     [](MapFiles& map) {
         map.map_attributes = R"(parallaxoriginx="100" parallaxoriginy="-20")";
         add_details(map, 10, R"(parallaxx="0.25" parallaxy="0")");
         add_details(map, 20);
         add_details(map, 30, R"(parallaxx="1.5" offsetx="-20")");
     },
     {40, 25}},
    {"TileObjects",
     [](MapFiles& map) {
         add_objects(map, R"(offsetx="3")", [](int index) {
             constexpr std::array<const char*, 6> kinds{R"(type="actor")", R"(type="Warp")",     R"(visible="0")",
                                                        R"(type="tree")",  R"(type="Entrance")", ""};
             return fmt::format(R"(width="24" height="32" {})", kinds[index % kinds.size()]);
         });
     }},
    {"StretchedObjectsInFileOrder",
     [](MapFiles& map) {
         add_objects(map, R"(draworder="index")", [](int index) {
             return fmt::format(R"(width="{}" height="{}")", 24 * (1 + index % 3), 32 * (1 + index % 2));
         });
     }},
    {"TurnedObjects",
     [](MapFiles& map) {
         add_objects(map, "", [](int index) {
             return fmt::format(R"(width="24" height="32" rotation="{}")", index % 5 * 90 - 90);
         });
     }},
};

class Looks : public testing::TestWithParam<size_t> {};

TEST_P(Looks, AsInTiled) {
    const Look& look = looks[GetParam()];
    MapFiles files(look.cells.width, look.cells.height, look.tile.width, look.tile.height);
    look.draw(files);
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_GT(tour.baked.cost.tiles, 0);
    EXPECT_TRUE(tour.tour());
}

INSTANTIATE_TEST_SUITE_P(Map, Looks, testing::Range(size_t{0}, std::size(looks)),
                         [](const auto& test) { return looks[test.param].name; });

}  // namespace
}  // namespace cw::test
