// Shares out the background palette. A plane of 4 bits a pixel takes one bank for each tile. A deep one, of 8 bits,
// takes any entry, so its own colours fill the gaps that the banks leave.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "engine/video/layout.hpp"
#include "tool/bake/colour/palette_packing.hpp"
#include "tool/bake/map/plane.hpp"

namespace cw::tool::maps {

// The entries that a map has, less the backdrop.
inline constexpr size_t most_map_colours = video::map_palette_banks * video::colours_per_bank - 1;

// One bit for each plane.
using DeepPlanes = std::bitset<video::map_backgrounds>;

struct Colouring {
    std::vector<Colour> palette;                    // no_colour where nothing needs it, as at the backdrop's entry
    std::vector<std::vector<size_t>> bank_of_tile;  // for each plane; empty if it is deep
};

std::optional<Colouring> colour_exactly(std::span<const Plane> planes, DeepPlanes deep);
Colouring colour_nearly(std::span<const Plane> planes, DeepPlanes deep);

}  // namespace cw::tool::maps
