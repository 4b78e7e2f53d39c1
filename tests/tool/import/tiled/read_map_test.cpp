#include "tool/import/tiled/read_map.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/aseprite_file.hpp"
#include "tests/fixtures/tiled_samples.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tool/import/png.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool::tiled {
namespace {

using testing::HasSubstr;

void add_sample(Inputs& inputs, test::TiledSample sample) {
    inputs.add("sheet.png", encode_png(test::tiled_sample_sheet()));
    inputs.add("map", std::string(sample.map));
    inputs.add("tiles", std::string(sample.tileset));
    inputs.add("chest", std::string(sample.object_template));
}

std::string map_of(std::string_view body, std::string_view size = R"(width="2" height="2")") {
    return fmt::format(R"(<map tilewidth="8" tileheight="8" {}><tileset firstgid="1" source="tiles"/>{}</map>)", size,
                       body);
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

std::string show(const Properties& properties) {
    std::string text;
    for (const Property& one : properties) {
        text +=
            fmt::format("[{}:{}={}{}]", one.name.value, static_cast<int>(one.type), one.value.value, show(one.members));
    }
    return text;
}

std::string show(const Picture& it) { return fmt::format("{},{} {}x{}", it.x, it.y, it.width, it.height); }

// Each cell's id in its tileset, with its flips.
std::string show(const Map& map, std::span<const Cell> cells) {
    std::string text;
    for (const Cell cell : cells) {
        text +=
            fmt::format("{}{}{}{} ", cell.empty() ? "." : std::to_string(map.tile(cell).id),
                        cell.flip_horizontal ? "h" : "", cell.flip_vertical ? "v" : "", cell.flip_diagonal ? "d" : "");
    }
    return text;
}

std::string show(const Map& map, const Object& it) {
    return fmt::format("{} {}/{} shape {} at {},{} {}x{} turned {} opacity {} {} {}{}", it.id, it.name.value,
                       it.class_name.value, static_cast<int>(it.shape), it.position.x, it.position.y, it.width,
                       it.height, it.rotation, it.opacity, it.visible, show(map, {&it.cell, 1}), show(it.properties));
}

std::string_view written_at(Place place) { return place.file->text().substr(place.offset, place.length); }

void expect_sample_layers(const Map& map) {
    ASSERT_EQ(map.layers.size(), 3U);
    const Layer& ground = map.layers[0];
    EXPECT_EQ(show(map, ground.tiles()->cells), "0h . 3vd 5 ");
    EXPECT_EQ(ground.offset, (Point{11, 2}));
    EXPECT_EQ(ground.parallax, (Point{1.5, 1}));
    EXPECT_EQ(ground.tint, (Rgba{255, 64, 0, 128}));
    EXPECT_EQ(fmt::format("{} {} {}", ground.opacity, ground.visible, ground.blend_mode.value), "0.25 false add");
    ASSERT_EQ(ground.groups.size(), 2U);
    EXPECT_EQ(ground.groups[0]->name.value + show(ground.groups[0]->properties), "outer[above:3=true]");

    const Layer& sky = map.layers[1];
    EXPECT_TRUE(sky.visible && sky.groups.empty() && sky.image()->repeat_x && !sky.image()->repeat_y);
    EXPECT_EQ(sky.offset, (Point{0, -3}));
    EXPECT_EQ(sky.image()->image->at(1, 0), Rgba{});
    EXPECT_EQ(sky.image()->image->at(1, 1), (Rgba{1, 1, 0, 255}));

    const ObjectLayer& things = *map.layers[2].objects();
    EXPECT_FALSE(things.sorted_by_y);
    std::string objects;
    for (const Object& object : things.objects) objects += show(map, object) + "\n";
    EXPECT_EQ(objects,
              "1 chest/box shape 7 at 8,16 16x8 turned 0 opacity 1 true 3v [gold:1=9][talk:0=Chest][solid:3=true]\n"
              "2 way/path shape 5 at 1.5,2 0x0 turned 90 opacity 1 false . \n"
              "3 /actor shape 7 at 0,0 10x12 turned 0 opacity 0.25 true 5 [to:6=2]\n"
              "4 / shape 1 at 0,0 3x4 turned 0 opacity 1 true . \n"
              "5 / shape 6 at 0,0 0x0 turned 0 opacity 1 true . \n");
    EXPECT_EQ(things.objects[1].points, (std::vector<Point>{{0, 0}, {8, -4.5}}));
    const Place talk = things.objects[0].properties.at(1).value.place;
    EXPECT_EQ(talk.file->path(), "chest");
    EXPECT_EQ(written_at(talk), "Chest");
    EXPECT_EQ(written_at(things.objects[0].properties[0].value.place), "9");
}

void expect_sample_tiles(const Map& map) {
    ASSERT_EQ(map.tiles.size(), 3U);
    EXPECT_EQ(map.tiles[0]->picture.at(0, 0), Rgba{});
    EXPECT_EQ(map.tiles[0]->picture.at(1, 0), (Rgba{2, 1, 0, 255}));
    const Tile& box = *map.tiles[1];
    EXPECT_EQ(show(box.picture), "11,11 8x8");
    EXPECT_EQ(box.offset, (Point{2, -1}));
    EXPECT_EQ(box.anchor, (Point{1, 0.5}));
    EXPECT_EQ(show(box.animation.at(1).picture), "1,11 8x8");
    EXPECT_EQ(box.animation.at(1).milliseconds, 250);
    EXPECT_EQ(box.shapes.at(0).points.size(), 3U);
    EXPECT_EQ(show(map.tiles[2]->picture), "3,4 10x12");
    EXPECT_TRUE(map.tiles[2]->fills_cell && map.tiles[2]->keeps_aspect && !box.fills_cell);
}

std::string as_from_windows(std::string_view text) {
    std::string result = "\xEF\xBB\xBF";
    for (const char c : text) result += c == '\n' ? "\r\n" : std::string(1, c);
    return result;
}

TEST(TiledMap, ReadsEveryFeatureFromAnyMixOfFormats) {
    for (int mix = 0; mix < 16; ++mix) {
        SCOPED_TRACE(mix);
        const auto pick = [&](int bit, std::string_view test::TiledSample::* part) {
            const std::string_view text = ((mix & bit) != 0 ? test::tiled_json_sample : test::tiled_xml_sample).*part;
            return mix >= 8 ? as_from_windows(text) : std::string(text);
        };
        Inputs inputs;
        add_sample(inputs, {pick(1, &test::TiledSample::map), pick(2, &test::TiledSample::tileset),
                            pick(4, &test::TiledSample::object_template)});
        const std::optional<Map> map = read_map("map", inputs);
        ASSERT_EQ(inputs.diagnostics().report(), "");
        EXPECT_TRUE(map->render_order.leftwards && map->render_order.upwards);
        EXPECT_EQ(map->background, (Rgba{16, 32, 48, 255}));
        EXPECT_EQ(map->parallax_origin, (Point{4, 5}));
        EXPECT_EQ(map->class_name.value + show(map->properties),
                  "town[enter:0=A & B][note:0=one\ntwo][stats:7=[hp:1=3]][list:8=[:3=true][:2=1.5]]");
        expect_sample_layers(*map);
        expect_sample_tiles(*map);
    }
}

TEST(TiledMap, ReadsEveryEncoding) {
    std::vector<std::string> maps{
        map_of(R"(<layer><data><tile gid="1"/><tile/><tile gid="2"/><tile gid="2147483649"/></data></layer>)"),
        map_of("<layer><data encoding='csv'>1, 0,&#13;\n2,2147483649,\n</data></layer>")};
    for (const auto& [compression, data] : {std::pair("", "AQAAAAAAAAACAAAAAQAAgA=="),
                                            {"zlib", "eJxjZIAAJiBmZGBoAAAAtACF"},
                                            {"gzip", "H4sIAAAAAAACA2NkgAAmIGZkYGgAAPw58lUQAAAA"},
                                            {"zstd", "KLUv/SAQgQAAAQAAAAAAAAACAAAAAQAAgA=="}}) {
        maps.push_back(map_of(
            fmt::format("<layer><data encoding='base64' compression='{}'>\n {}\n</data></layer>", compression, data)));
        maps.push_back(fmt::format(R"({{"width":2, "height":2, "tilewidth":8, "tileheight":8,
            "tilesets":[{{"firstgid":1, "source":"tiles"}}],
            "layers":[{{"type":"tilelayer", "encoding":"base64", "compression":"{}", "data":"{}"}}]}})",
                                   compression, data));
    }
    // As other programs write JSON, and Tiled reads it.
    for (const char* cells :
         {R"("encoding":"", "chunks":null, "data":[1.0,0.0,2,2147483649.0])",
          R"("data":null, "chunks":[{"x":0, "y":0, "width":2, "height":2, "data":[1,0,2,2147483649]}])",
          R"("startx":-1, "starty":0, "width":3, "data":[2,1,0,2,2,2147483649])"}) {
        maps.push_back(fmt::format(R"({{"width":2, "height":2, "tilewidth":8, "tileheight":8,
            "tilesets":[{{"firstgid":1, "source":"tiles"}}], "layers":[{{"type":"tilelayer", {}}}]}})",
                                   cells));
    }
    for (const std::string& text : maps) {
        Inputs inputs;
        add_sample(inputs, {text, test::tiled_xml_sample.tileset});
        const std::optional<Map> map = read_map("map", inputs);
        ASSERT_TRUE(map) << inputs.diagnostics().report();
        EXPECT_EQ(show(*map, map->layers.at(0).tiles()->cells), "0 . 1 0h ") << text;
    }
}

TEST(TiledMap, CutsAnInfiniteMapToItsTiles) {
    const std::string xml =
        map_of(R"(<layer><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="0" width="2" height="2">0,2,0,0</chunk></data></layer>
        <objectgroup><object x="-8" y="0"/></objectgroup><imagelayer/>)",
               R"(infinite="1" width="30" height="20")");
    const std::string json =
        R"({"infinite":true, "tilewidth":8, "tileheight":8, "tilesets":[{"firstgid":1, "source":"tiles"}],
        "layers":[{"type":"tilelayer", "chunks":[{"x":-2, "y":-2, "width":2, "height":2, "data":[0,0,0,1]},
                                                 {"x":0, "y":0, "width":2, "height":2, "data":[0,2,0,0]}]},
                  {"type":"objectgroup", "objects":[{"x":-8, "y":0}]}, {"type":"imagelayer", "image":""}]})";
    for (const std::string& text : {xml, json}) {
        Inputs inputs;
        add_sample(inputs, {text, test::tiled_xml_sample.tileset});
        const Map map = read_map("map", inputs).value();
        EXPECT_EQ(fmt::format("{}x{} from {},{}", map.width, map.height, map.first_column, map.first_row),
                  "3x2 from -1,-1");
        EXPECT_EQ(show(map, map.layers.at(0).tiles()->cells), "0 . . . . 1 ");
        EXPECT_EQ(map.layers.at(1).objects()->objects.at(0).position, (Point{0, 8}));
        EXPECT_EQ(map.layers.at(2).offset, (Point{8, 8}));
        EXPECT_EQ(map.parallax_origin, (Point{8, 8}));
    }
}

TEST(TiledMap, TakesALayersCornerAndOnlyAWholeSizeOverATemplates) {
    Inputs inputs;
    add_sample(inputs, {map_of(R"(<layer x="1" y="-1"><data encoding="csv">1,1,2,1</data></layer>
                                  <objectgroup><object template="chest" width="9"/></objectgroup>)"),
                        test::tiled_xml_sample.tileset, "<template><object width='3' height='4'/></template>"});
    const Map map = read_map("map", inputs).value();
    EXPECT_EQ(show(map, map.layers.at(0).tiles()->cells), ". 1 . . ");
    EXPECT_EQ(map.layers.at(1).objects()->objects.at(0).width, 3);
}

TEST(TiledMap, FindsFilesFromTheOneThatNamesThem) {
    namespace ase = test::ase;
    const test::Scratch folder;
    folder.write("art/ré d.ASE", ase::file({}, {{{ase::layer(), ase::cel({}, 1, 1, ase::rgba({{9, 8, 7, 255}}))}}}));
    folder.write("art/sets/a b.TSX", R"(<tileset><tile id="0"><image source="..\ré d.ASE"/></tile>
        <tile id="1"><image format="png"><data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgZGIGAAAOAAfXb+R4AAAAAElFTkSuQmCC</data></image></tile>
        <tile id="2"><image source="unused and missing.png"/></tile></tileset>)");
    const auto path = folder.write("maps/A.TMX", R"(<map width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="..\art\sets\a b.TSX"/><tileset firstgid="9" source=":/automap-tiles.tsx"/>
        <layer><data encoding="csv">1,2</data></layer></map>)");
    Inputs inputs;
    const std::optional<Map> map = read_map(path, inputs);
    ASSERT_EQ(inputs.diagnostics().report(), "");
    EXPECT_EQ(map->tiles.at(0)->picture.at(0, 0), (Rgba{9, 8, 7, 255}));
    EXPECT_EQ(map->tiles.at(1)->picture.at(0, 0), (Rgba{1, 2, 3, 255}));
}

TEST(TiledMap, SharesTilesBetweenMapsAndThreads) {
    Inputs inputs;
    add_sample(inputs, test::tiled_xml_sample);
    Library library;
    std::vector<Map> maps(16);
    for_each_in_parallel(maps.size(), [&](size_t i) { maps[i] = read_map("map", inputs, library).value(); });
    for (const Map& map : maps) {
        EXPECT_EQ(map.tiles[1], maps[0].tiles[1]);
        EXPECT_EQ(map.tiles[2]->picture.image, maps[0].tiles[2]->picture.image);
    }
}

TEST(TiledMap, NamesTheCauseOfEachFault) {
    const std::string one_tile = map_of(R"(<layer name="ground"><data encoding="csv">0,0,0,1</data></layer>)");
    const std::string one_chest = map_of(R"(<objectgroup><object template="chest"/></objectgroup>)");
    const auto data = [](std::string_view rest) {
        return map_of(fmt::format("<layer name='ground'><data {}</data></layer>", rest));
    };
    const struct {
        std::string map;
        const char* message;
        std::string tileset{test::tiled_xml_sample.tileset};
        std::string object_template;
    } cases[] = {
        {"", "map: error: this file is empty"},
        {"return {}", "this is not a Tiled map"},
        {"<map><layer>", "this is not valid XML"},
        {"<tileset/>", "this is a \"tileset\", not a Tiled map"},
        {R"({"layers":3})", "map:1:11: error: \"layers\" must be a list"},
        {R"({"layers":[{"type":"tiles"}]})", "map:1:21: error: there is no type of layer \"tiles\""},
        {one_tile, "format of Tiled 1.1 or earlier", R"({"tileproperties":{"0":{"solid":true}}})"},
        {one_tile, "format of Tiled 1.1 or earlier", R"({"tiles":{"0":{"type":"wall"}}})"},
        {map_of("", "orientation='hexagonal'"), "map:1:48: error: this map is hexagonal, and only orthogonal"},
        {map_of("", "orientation='isometric'"), "this map is isometric"},
        {R"({"orientation":"staggered"})", "this map is staggered"},
        {"<map tilewidth='16' tileheight='12'/>", "are 16x12 pixels, and each side must be a multiple of 8"},
        {map_of("", "width='2'"), "this map has no \"height\""},
        {map_of("<layer opacity='0,5'/>"), R"("opacity" must be a number, not "0,5")"},
        {map_of("<layer tintcolor='red'/>"), "must be a colour"},
        {map_of("<objectgroup><object><polygon points='1;2'/></object></objectgroup>"), "\"1;2\" is not a point"},
        {data("encoding='csv'>1,2,3"), "holds fewer than the 2x2 cells"},
        {data("encoding='csv'>1,2,-3,4"), "\"-3\" in column 0, row 1 is not the number of a tile"},
        {data("encoding='csv'>1,1,1,5"), R"(the cell (1, 1) of the layer "ground" uses tile 4 of the tileset "tiles")"},
        {data("encoding='base64'>?"), "not valid base64"},
        {data("encoding='base64' compression='lzma'>AAAA"), "must be one of zlib, gzip, zstd"},
        {data("encoding='base64' compression='zlib'>AAAA"), "this compressed data is damaged"},
        {one_tile, "tiles:1:54: error: cannot read \"gone.png\"",
         "<tileset tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>"},
        {one_tile, "on a drive of another computer",
         R"(<tileset><tile id="0"><image source="C:\a.png"/></tile></tileset>)"},
        {one_tile, "does not lie within its image",
         "<tileset><tile id='0' x='30'><image source='sheet.png'/></tile></tileset>"},
        {one_tile, "this frame shows tile 7",
         "<tileset><tile id='0'><image source='sheet.png'/><animation><frame "
         "tileid='7'/></animation></tile></tileset>"},
        {one_chest, "names no tileset", "", "<template><object gid='1'/></template>"},

        {map_of("", "width='2000000000' height='1'"), "must be from 1 to 4096"},
        {map_of(repeated("<layer/>", 3), "width='4096' height='4096'"), "cells in all"},
        {map_of(repeated("<group/>", 5000)), "more than 4096 layers"},
        {data("encoding='base64' compression='zlib'>eJztwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
         "holds more than the 2x2 cells"},
        {map_of("<layer><data encoding='csv'><chunk x='-90000' width='1' height='1'>1</chunk>"
                "<chunk width='1' height='1'>1</chunk></data></layer>",
                "infinite='1'"),
         "reach from (-90000, 0) to (0, 0)"},
        {map_of(repeated("<group>", 50'000) + repeated("</group>", 50'000)), "nested more than 100 deep"},
        {one_tile, "cannot refer to another tileset", "<tileset source='tiles'/>"},
        {one_chest, "cannot itself be made from a template", "", "<template><object template='chest'/></template>"},
        {map_of("<objectgroup>" + repeated("<object template='chest'/>", 5000) + "</objectgroup>"), "more than 64 MiB",
         "", "<template><object name='" + std::string(1'000'000, 'a') + "'/></template>"},
    };
    for (const auto& [map, message, tileset, object_template] : cases) {
        Inputs inputs;
        add_sample(inputs, {map, tileset, object_template});
        EXPECT_FALSE(read_map("map", inputs)) << message;
        EXPECT_THAT(inputs.diagnostics().report(), HasSubstr(message));
    }
}

TEST(TiledMap, ReadsThePublicMaps) {
    if (!test::suites_dir()) GTEST_SKIP() << "CARTWRIGHT_SUITES is not set";
    Inputs inputs;
    Library library;
    std::vector<std::string> refused;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*test::suites_dir() / "suites/tiled")) {
        if (entry.path().extension() == ".tmx" && !read_map(entry.path(), inputs, library))
            refused.push_back(entry.path().stem());
    }
    EXPECT_THAT(refused, testing::UnorderedElementsAre("empty", "tiled_oblique"));  // the first has no cells
}

}  // namespace
}  // namespace cw::tool::tiled
