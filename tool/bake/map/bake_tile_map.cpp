#include "tool/bake/map/bake_tile_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tool/bake/map/map_record.hpp"
#include "tool/bake/map/misfit.hpp"

namespace cw::tool {
namespace {

TileMapCost cost_of(const Baked<format::TileMap>& map, std::span<const Colour> palette) {
    TileMapCost cost{.backgrounds = static_cast<int>(map->layers.size()), .rom_bytes = map.bytes().size()};
    for (const format::MapLayer& layer : map->layers) {
        cost.tiles += static_cast<int>(layer.tiles.size()) / layer.words_per_tile() - 1;
        cost.video_tiles += layer.slots * layer.words_per_tile() / video::words_per_tile;
        cost.streamed |= layer.streamed;
    }
    for (const format::MapAnimation& animation : map->animations) cost.tiles += animation.tiles;
    std::set<Colour> colours(palette.begin(), palette.end());
    colours.erase(maps::no_colour);
    cost.colours = static_cast<int>(colours.size());
    cost.palettes = static_cast<int>(map->palette.size() * 2 + video::colours_per_bank - 1) / video::colours_per_bank;
    return cost;
}

void warn_of_differences(const maps::Scene& scene, const maps::Fitting& fitting, const maps::TileEncoder& encoder,
                         std::string_view subject, Diagnostics& diagnostics) {
    for (const size_t sheet : fitting.hardened_sheets) {
        diagnostics.warning(scene.sheets[sheet].place,
                            "half-transparent pixels that lie over a layer with another parallax factor are drawn "
                            "clear or solid",
                            "make them clear or solid yourself, or give both layers the same factor");
    }
    if (encoder.changed_colours() == 0) return;
    std::vector<Histogram> colours;
    colours.reserve(fitting.planes.size());
    for (const maps::Plane& plane : fitting.planes) colours.push_back(sum_of(plane.tiles.histograms()));
    const size_t count = sum_of(colours).size();
    diagnostics.warning(
        scene.map.place,
        fmt::format("{} of the {}'s {} colours are replaced by the nearest that fit; the largest error is {} of 31 "
                    "steps in a channel",
                    encoder.changed_colours(), subject, count, encoder.largest_error()),
        count > maps::most_map_colours
            ? fmt::format("use {} colours or fewer; each level of transparency makes new ones", maps::most_map_colours)
            : "use 15 colours or fewer in each 8x8 pixels, or fewer different tiles on one screen");
}

BakedTileMap bake_scene(const tiled::Map& map, std::optional<Size> picture_size, Diagnostics& diagnostics) {
    const std::string_view subject = picture_size ? "picture" : "map";
    try {
        maps::Scene scene = maps::compose_scene(map, diagnostics);
        const maps::Fitting fitting = maps::fit_to_hardware(scene);
        maps::TileEncoder encoder(fitting.colouring.palette);
        const Size size = picture_size.value_or(Size{map.width * map.tile_width, map.height * map.tile_height});
        BakedTileMap baked{maps::write_map_record(scene, fitting, size, encoder), scene.conditions};
        baked.cost = cost_of(baked.record, fitting.colouring.palette);
        warn_of_differences(scene, fitting, encoder, subject, diagnostics);
        return baked;
    } catch (const maps::Misfit& misfit) {
        diagnostics.error(map.place, fmt::format("the {} does not fit the GBA: {}", subject, misfit.what()),
                          misfit.fix);
    } catch (const CartridgeFull&) {
        diagnostics.error(map.place, fmt::format("the {} alone needs more than the 32 MiB of a cartridge", subject),
                          "make it smaller, or repeat more of it");
    }
    RecordWriter writer;
    writer.add<format::TileMap>();
    return {writer.finish<format::TileMap>()};
}

}  // namespace

BakedTileMap bake_tile_map(const tiled::Map& map, Diagnostics& diagnostics) {
    return bake_scene(map, std::nullopt, diagnostics);
}

BakedTileMap bake_picture(const Image& image, Place place, Diagnostics& diagnostics) {
    constexpr int side = maps::tile_side;
    tiled::Map map{place, (image.width + side - 1) / side, (image.height + side - 1) / side, side, side};
    map.layers.emplace_back().content = tiled::ImageLayer{std::make_shared<const Image>(image)};
    return bake_scene(map, Size{image.width, image.height}, diagnostics);
}

}  // namespace cw::tool
