#include "tests/tool/bake/map/map_files.hpp"

#include <fmt/core.h>

#include "tool/import/png.hpp"

namespace cw::test {

uint32_t noise(int x, int y, int seed) {
    uint32_t value = x * 0x9E37'79B1U + y * 0x85EB'CA77U + seed * 0xC2B2'AE3DU;
    value = (value ^ value >> 15) * 0x2C1B'3C6DU;
    value = (value ^ value >> 13) * 0x297A'2D39U;
    return value ^ value >> 16;
}

tool::Rgba numbered_colour(uint32_t number, uint8_t alpha) {
    const uint32_t bits = number * 12'345 + 9'876;
    return {static_cast<uint8_t>(bits << 3 | 5), static_cast<uint8_t>(bits >> 5 << 3 | 2),
            static_cast<uint8_t>(bits >> 10 << 3 | 7), alpha};
}

PixelAt speckles(uint32_t first, uint32_t count) {
    return [=](int x, int y) { return numbered_colour(first + noise(x, y, static_cast<int>(first)) % count); };
}

PixelAt with_holes(PixelAt pixel_at) {
    return [pixel_at = std::move(pixel_at)](int x, int y) {
        return noise(x, y, -1) % 3 == 0 ? tool::Rgba{} : pixel_at(x, y);
    };
}

GidAt scatter(uint32_t first, uint32_t count, uint32_t one_in) {
    return [=](int column, int row) {
        const uint32_t value = noise(column, row, static_cast<int>(first * 31 + one_in));
        return (value >> 20) % one_in == 0 ? first + value % count : 0;
    };
}

tool::Image make_image(int width, int height, const PixelAt& pixel_at) {
    tool::Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.at(x, y) = pixel_at(x, y);
    }
    return image;
}

std::string property(std::string_view name, std::string_view value) {
    return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

std::string MapFiles::image(int width, int height, const PixelAt& pixel_at) {
    const std::string name = fmt::format("image{}.png", images_++);
    scratch_.write(name, tool::encode_png(make_image(width, height, pixel_at)));
    return fmt::format(R"(<image source="{}" width="{}" height="{}"/>)", name, width, height);
}

uint32_t MapFiles::tileset(const PixelAt& pixel_at, int across, std::string_view inside, int width, int height) {
    if (width == 0) width = tile_width_;
    if (height == 0) height = tile_height_;
    const uint32_t first = next_gid_;
    next_gid_ += across * across;
    tilesets_ +=
        fmt::format(R"(<tileset firstgid="{0}" name="set{0}" tilewidth="{1}" tileheight="{2}">{3}{4}</tileset>)", first,
                    width, height, image(across * width, across * height, pixel_at), inside);
    return first;
}

void MapFiles::layer(const GidAt& gid_at, std::string_view attributes, std::string_view inside) {
    std::string cells;
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) cells += std::to_string(gid_at(column, row)) + ",";
    }
    cells.pop_back();
    layers_ += fmt::format(R"(<layer width="{}" height="{}" {}>{}<data encoding="csv">{}</data></layer>)", columns_,
                           rows_, attributes, inside, cells) +
               "\n";
}

std::filesystem::path MapFiles::write() const {
    return scratch_.write(
        "map.tmx", fmt::format(R"(<map version="1.8" orientation="orthogonal" width="{}" height="{}" tilewidth="{}" )"
                               R"(tileheight="{}" {}>{}{}</map>)",
                               columns_, rows_, tile_width_, tile_height_, map_attributes, tilesets_ + "\n", layers_));
}

}  // namespace cw::test
