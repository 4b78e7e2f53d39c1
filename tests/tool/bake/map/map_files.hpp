// Small Tiled maps and their art, made in code.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "tests/support/scratch.hpp"
#include "tool/support/image.hpp"

namespace cw::test {

using PixelAt = std::function<tool::Rgba(int x, int y)>;
using GidAt = std::function<uint32_t(int column, int row)>;

// The same for the same arguments, and otherwise as good as random.
uint32_t noise(int x, int y, int seed = 0);

// Each number below 32,768 gives another colour at 5 bits a channel.
tool::Rgba numbered_colour(uint32_t number, uint8_t alpha = 255);

// Speckles of `count` colours from `first` on.
PixelAt speckles(uint32_t first, uint32_t count);
// Leaves a third of the pixels clear.
PixelAt with_holes(PixelAt pixel_at);
// Fills one cell in `one_in` with one of `count` tiles.
GidAt scatter(uint32_t first, uint32_t count, uint32_t one_in = 1);

tool::Image make_image(int width, int height, const PixelAt& pixel_at);

// The element that gives a layer or an object one property.
std::string property(std::string_view name, std::string_view value);

class MapFiles {
public:
    MapFiles(int columns, int rows, int tile_width = 16, int tile_height = 16)
        : columns_(columns), rows_(rows), tile_width_(tile_width), tile_height_(tile_height) {}

    // Writes the picture, and gives its <image>.
    std::string image(int width, int height, const PixelAt& pixel_at);

    // Adds `across` by `across` tiles, of the map's size unless told, and gives the first one's gid.
    uint32_t tileset(const PixelAt& pixel_at, int across = 4, std::string_view inside = {}, int width = 0,
                     int height = 0);

    void layer(const GidAt& gid_at, std::string_view attributes = {}, std::string_view inside = {});
    void add(std::string_view xml) { layers_ += xml; }

    std::filesystem::path write() const;

    std::string map_attributes;

private:
    Scratch scratch_;
    int columns_;
    int rows_;
    int tile_width_;
    int tile_height_;
    int images_ = 0;
    uint32_t next_gid_ = 1;
    std::string tilesets_;
    std::string layers_;
};

}  // namespace cw::test
