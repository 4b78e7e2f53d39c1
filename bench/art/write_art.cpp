// Writes the projects of the picture benchmarks: one_town and all_towns, with maps from town_00 and sheets from
// walker_00 on.
#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <string>

#include "bench/art/town_art.hpp"
#include "tool/import/png.hpp"
#include "tool/support/output.hpp"

namespace {

using cw::tool::write_file;

template <class ColourAt>
std::string png(int width, int height, ColourAt colour_at) {
    cw::tool::Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const uint16_t colour = colour_at(x, y);
            const auto channel = [&](int index) { return static_cast<uint8_t>((colour >> 5 * index & 31) << 3); };
            if (colour != bench::transparent) image.at(x, y) = {channel(0), channel(1), channel(2), 255};
        }
    }
    return cw::tool::encode_png(image);
}

std::string layer_xml(int town, int layer) {
    constexpr std::array<const char*, bench::town_layers> names{"ground", "details", "above"};
    std::string cells;
    for (int row = 0; row < bench::town_side; ++row) {
        for (int column = 0; column < bench::town_side; ++column) {
            const int tile = bench::town_tile(town, layer, column, row);
            cells += fmt::format("{},", tile == bench::no_tile ? 0 : 1 + layer * bench::tiles_per_layer + tile);
        }
    }
    cells.pop_back();
    return fmt::format(R"(<layer name="{0}" width="{1}" height="{1}"><data encoding="csv">{2}</data></layer>)",
                       names[layer], bench::town_side, cells);
}

void write_town(const std::filesystem::path& folder, int town) {
    constexpr int side = 128;  // of one layer's tiles, which lie one below the other
    write_file(folder / fmt::format("maps/tiles_{:02}.png", town),
               png(side, side * bench::town_layers, [&](int x, int y) {
                   return bench::tile_pixel(town, y / side, y % side / 8 * (side / 8) + x / 8, x % 8, y % 8);
               }));
    write_file(
        folder / fmt::format("sprites/walker_{:02}.png", town),
        png(16 * bench::walker_images, 16, [&](int x, int y) { return bench::walker_pixel(town, x / 16, x % 16, y); }));

    std::string map = fmt::format(
        R"(<map version="1.8" orientation="orthogonal" width="{0}" height="{0}" tilewidth="8" tileheight="8">)"
        R"(<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8"><image source="tiles_{1:02}.png"/></tileset>)",
        bench::town_side, town);
    for (int layer = 0; layer < bench::town_layers; ++layer) map += layer_xml(town, layer);
    write_file(folder / fmt::format("maps/town_{:02}.tmx", town), map + "</map>\n");
}

void write_project(const std::filesystem::path& folder, int towns) {
    for (int town = 0; town < towns; ++town) write_town(folder, town);
    write_file(folder / "game.toml", "title = \"Benchmark\"\n");
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) {
        fmt::print(stderr, "usage: bench_art FOLDER\n");
        return 2;
    }
    const std::filesystem::path folder = arguments[1];
    write_project(folder / "one_town", 1);
    write_project(folder / "all_towns", bench::towns);
}
