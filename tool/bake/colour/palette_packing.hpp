// Shares palette banks between pictures, such as tiles or sprites, each of which must take all its colours from one.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "tool/bake/colour/colours.hpp"

namespace cw::tool {

// A bank's first entry is transparent.
inline constexpr size_t opaque_colours_per_bank = 15;

struct PaletteBanks {
    std::vector<ColourSet> banks;
    std::vector<size_t> bank_of;  // for each picture
};

// Gives every picture a bank with all its colours, in as few banks as it can find, or nothing if it finds no way.
std::optional<PaletteBanks> pack_palettes(std::span<const ColourSet> pictures, size_t most_banks);

// Always succeeds: exactly where pack_palettes does, else with the banks whose nearest colours are least far off.
PaletteBanks approximate_palettes(std::span<const Histogram> pictures, size_t most_banks);

}  // namespace cw::tool
