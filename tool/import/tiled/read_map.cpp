#include "tool/import/tiled/read_map.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/tiled/layers.hpp"
#include "tool/import/tiled/read_properties.hpp"

namespace cw::tool::tiled {
namespace {

void read_grid(const Element& element, Map& map, Reader& reader) {
    const Placed<std::string> orientation = text_of(element, "orientation");
    if (!orientation.value.empty() && orientation.value != "orthogonal") {
        reader.error(orientation.place,
                     fmt::format("this map is {:.40}, and only orthogonal maps can be used", orientation.value),
                     "set the Orientation in Tiled's Map Properties to Orthogonal");
    }
    const int faults_before = reader.faults();
    map.tile_width = reader.size(element, "tilewidth", std::nullopt, 1, limits::map_tile_side);
    map.tile_height = reader.size(element, "tileheight", std::nullopt, 1, limits::map_tile_side);
    if (reader.faults() == faults_before && (map.tile_width % 8 != 0 || map.tile_height % 8 != 0)) {
        reader.error(text_of(element, map.tile_width % 8 != 0 ? "tilewidth" : "tileheight").place,
                     fmt::format("the tiles of this map are {}x{} pixels, and each side must be a multiple of 8",
                                 map.tile_width, map.tile_height),
                     "use a tile size such as 8x8, 16x16 or 32x32");
    }
    // An infinite map's own size means nothing, unless it has no tiles.
    const bool infinite = reader.flag(element, "infinite", false);
    const auto side = [&](std::string_view name) {
        if (!infinite) return reader.size(element, name, std::nullopt, 1, limits::map_side);
        return std::clamp(reader.size(element, name, 1, 0, INT32_MAX), 1, limits::map_side);
    };
    map.width = side("width");
    map.height = side("height");
}

}  // namespace

Library::Library() : shelves_(std::make_unique<Shelves>()) {}
Library::~Library() = default;

void Library::read_project(const std::filesystem::path& path, Inputs& inputs) {
    Reader reader(inputs, *shelves_);
    if (const SourceFile* file = inputs.read_bytes(path)) shelves_->types.read_project(*file, reader);
}

std::optional<Map> read_map(const std::filesystem::path& path, Inputs& inputs, Library& library, Place named_at) {
    const SourceFile* file = inputs.read_bytes(path, named_at);
    if (file == nullptr) return std::nullopt;
    Reader reader(inputs, library.shelves());
    const std::unique_ptr<Document> document = reader.parse(*file, "map");
    if (!document) return std::nullopt;
    const Element& element = document->root;

    Map map{.place = element.place};
    read_grid(element, map, reader);
    const size_t order = reader.choice(element, "renderorder", {"right-down", "right-up", "left-down", "left-up"});
    map.render_order = {.leftwards = order >= 2, .upwards = order % 2 == 1};
    map.background = reader.colour(element, "backgroundcolor").value_or(Rgba{});
    map.parallax_origin = reader.point(element, "parallaxoriginx", "parallaxoriginy");
    map.class_name = text_of(element, "class");
    map.properties = read_properties(element, reader);
    reader.types().add_defaults(map.properties, map.class_name, ClassUse::map, reader);
    read_layers(element, map, reader);
    if (reader.failed()) return std::nullopt;
    return map;
}

std::optional<Map> read_map(const std::filesystem::path& path, Inputs& inputs) {
    Library library;
    return read_map(path, inputs, library);
}

}  // namespace cw::tool::tiled
