// The towns that the benchmarks show, as formulas: write_art.cpp makes a project of them, and the ROMs check video
// memory against them.
#pragma once

#include <cstdint>

namespace bench {

inline constexpr int towns = 12;
inline constexpr int town_layers = 3;
inline constexpr int town_side = 256;  // in cells of 8x8
inline constexpr int tiles_per_layer = 256;
inline constexpr int walker_images = 16;

inline constexpr int no_tile = -1;
inline constexpr uint16_t transparent = 0x8000;

constexpr uint32_t scramble(uint32_t value) {
    value = (value ^ value >> 15) * 0x2C1B'3C6D;
    value = (value ^ value >> 12) * 0x297A'2D39;
    return value ^ value >> 15;
}

// The first layer is full, and the others a sixth.
constexpr int town_tile(int town, int layer, int column, int row) {
    const uint32_t noise = scramble(((town * town_layers + layer) * town_side + row) * town_side + column + 1);
    if (layer > 0 && (noise & 0xFFFF) >= 0x10000 / 6) return no_tile;
    return static_cast<int>(noise >> 24);
}

// Each layer of a town, and its walkers as a fourth, has 15 colours of its own.
constexpr uint16_t town_colour(int town, int layer, int shade) {
    const int bright = 10 + shade + 6 * (layer > 0);
    const int dim = 2 + shade / 2 + town / 3 * 2;
    const int channels = layer == town_layers ? bright | bright << 5 | dim << 10 : bright | dim << 5 | dim << 10;
    const int turn = (town + layer + 1) % 3 * 5;
    return static_cast<uint16_t>((channels << turn | channels >> (15 - turn)) & 0x7FFF);
}

// A tile shows its number and that of its layer as bars, so no two are alike however they are flipped.
// Those of the upper layers are round.
constexpr uint16_t tile_pixel(int town, int layer, int tile, int x, int y) {
    if (layer > 0 && (x == 0 || x == 7) && (y == 0 || y == 7)) return transparent;
    const int bars = y == 3 || y == 4 ? tile : y == 1 ? town * town_layers + layer : 0;
    return town_colour(town, layer, (bars >> x & 1) != 0 ? (x < 4 ? 14 : 0) : x + y);
}

// A ball of 16x16 with a stripe that moves down from image to image, and one down it that tells its town.
constexpr uint16_t walker_pixel(int town, int image, int x, int y) {
    if ((2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15) > 16 * 16) return transparent;
    return town_colour(town, town_layers, y == image || x == 2 + town ? 0 : 1 + (x + y) * 14 / 27 % 14);
}

}  // namespace bench
