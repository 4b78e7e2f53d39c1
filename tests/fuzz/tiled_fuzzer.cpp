// An input is a map, a tileset, a template and a world, with a form feed between each two.

#include <fmt/core.h>

#include "tests/fixtures/tiled_samples.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tool/import/png.hpp"
#include "tool/import/tiled/read_map.hpp"
#include "tool/import/tiled/world.hpp"

namespace cw::fuzz {
namespace {

using namespace tool::tiled;

// The files lie in memory, in a folder that does not exist. A path that leads out of it could name a real file.
bool may_leave_folder(std::string_view input) {
    for (size_t at = 0; at + 2 < input.size(); ++at) {
        const bool opens_text = input[at] == '"' || input[at] == '\'';
        if (opens_text && (input[at + 1] == '\\' || input[at + 1] == '&')) return true;
        if (opens_text && input[at + 1] == '/' && input[at + 2] != '>') return true;
    }
    return input.find("..") != std::string_view::npos;
}

void check(const Picture& picture) {
    require(picture.image && picture.x >= 0 && picture.y >= 0 && picture.width > 0 && picture.height > 0 &&
                picture.x + picture.width <= picture.image->width &&
                picture.y + picture.height <= picture.image->height,
            "a picture lies within its image");
}

void check(const Map& map) {
    require(map.width > 0 && map.height > 0 && map.tile_width % 8 == 0, "the map has a grid");
    for (const auto& tile : map.tiles) {
        check(tile->picture);
        for (const AnimationFrame& frame : tile->animation) check(frame.picture);
    }
    for (const Layer& layer : map.layers) {
        if (const TileLayer* tiles = layer.tiles()) {
            require(std::ssize(tiles->cells) == map.width * map.height, "a layer fills the map");
            for (const Cell cell : tiles->cells) require(cell.tile <= map.tiles.size(), "a cell names a tile");
        }
        if (layer.objects() == nullptr) continue;
        for (const Object& object : layer.objects()->objects) {
            require((object.shape == Shape::tile) != object.cell.empty(), "tile objects alone have tiles");
            require(object.cell.tile <= map.tiles.size(), "an object names a tile");
        }
    }
}

}  // namespace

std::vector<std::string> seeds() {
    std::vector<std::string> all;
    const auto add = [&](std::string_view map, test::TiledSample rest) {
        all.push_back(
            fmt::format("{}\f{}\f{}\f{}", map, rest.tileset, rest.object_template,
                        R"-({"maps":[{"fileName":"map","x":8}],"patterns":[{"regexp":"(1)(2)","offsetX":1}]})-"));
    };
    for (const test::TiledSample& sample : {test::tiled_xml_sample, test::tiled_json_sample}) add(sample.map, sample);
    add(R"(<map infinite="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="tiles"/>
<layer><data encoding="base64" compression="zlib"><chunk x="-2" width="2" height="2">eJxjZIAAJiBmZGBoAAAAtACF</chunk></data></layer>
<layer width="2" height="2"><data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAAAAAACAAAAAQAAgA==</data></layer>
<layer width="1" height="1"><data><tile gid="2"/></data></layer>
<imagelayer><image><data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgZGIGAAAOAAfXb+R4AAAAAElFTkSuQmCC</data></image></imagelayer></map>)",
        test::tiled_json_sample);
    add(R"({"infinite":true,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"source":"tiles"}],"layers":[
{"chunks":[{"x":3,"y":-1,"width":2,"height":1,"data":[4,1]}]},
{"width":2,"height":2,"encoding":"base64","data":"AQAAAAAAAAACAAAAAQAAgA=="}]})",
        test::tiled_xml_sample);
    return all;
}

bool run(std::string_view input) {
    if (may_leave_folder(input)) return false;
    static const std::string sheet = tool::encode_png(test::tiled_sample_sheet());
    const std::filesystem::path folder = "no such folder";
    tool::Inputs inputs;
    inputs.add(folder / "sheet.png", sheet);
    for (const char* name : {"map", "tiles", "chest", "world"}) {
        const std::string_view part = input.substr(0, input.find('\f'));
        inputs.add(folder / name, std::string(part));
        input.remove_prefix(std::min(part.size() + 1, input.size()));
    }
    const tool::Diagnostics& diagnostics = inputs.diagnostics();
    const std::optional<Map> map = read_map(folder / "map", inputs);
    require(map.has_value() != diagnostics.failed(), "there is a map or an error");
    if (map) check(*map);

    const size_t errors = diagnostics.error_count();
    const bool has_world = read_world(folder / "world", inputs).has_value();
    require(has_world == (diagnostics.error_count() == errors), "there is a world or an error");
    return diagnostics.report().empty();
}

}  // namespace cw::fuzz
