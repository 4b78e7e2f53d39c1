// What one background shows, in the hardware's colours but not yet in palettes.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <vector>

#include "tool/bake/colour/colours.hpp"
#include "tool/bake/map/grid.hpp"

namespace cw::tool::maps {

inline constexpr Colour no_colour = 0x8000;

using TilePixels = std::array<Colour, tile_pixels>;

inline constexpr TilePixels blank_pixels = [] {
    TilePixels pixels{};
    pixels.fill(no_colour);
    return pixels;
}();

struct PlaneTile {
    std::vector<uint8_t> clocks;
    std::vector<TilePixels> pictures;  // one for each way in which its clocks can stand
};

// A tile's number, shifted up, with the hardware's two flip bits below it.
using TileUse = uint32_t;
inline constexpr int flip_bits = 2;

// Keeps each tile once, however it is flipped. Tile 0 is blank.
class PlaneTiles {
public:
    PlaneTiles();

    // Throws Misfit.
    TileUse add(PlaneTile tile);

    const std::vector<PlaneTile>& all() const { return tiles_; }
    // The colours of each tile.
    const std::vector<Histogram>& histograms() const { return histograms_; }

private:
    std::vector<PlaneTile> tiles_;
    std::vector<Histogram> histograms_;
    Interner<TilePixels> pictures_;
    std::map<std::pair<std::vector<uint8_t>, std::vector<uint32_t>>, uint32_t> numbers_;
};

// A block is four TileUses, or a choice between two earlier blocks.
struct Choice {
    static constexpr uint32_t mark = UINT32_MAX;
    static bool is(const Quad& block) { return block[0] == mark; }
    static Choice from(const Quad& block) { return {block[1], block[2], block[3]}; }
    Quad block() const { return {mark, condition, if_false, if_true}; }

    uint32_t condition;
    uint32_t if_false;
    uint32_t if_true;
};

struct Plane {
    size_t sheet = 0;
    bool above_actors = false;
    PlaneTiles tiles;
    Interner<Quad> blocks;
    Grid grid;  // of blocks
};

// Parts a plane into two that look the same together, with up to 15 colours of each tile on the first.
std::array<Plane, 2> split_by_colour(const Plane& plane);

}  // namespace cw::tool::maps
