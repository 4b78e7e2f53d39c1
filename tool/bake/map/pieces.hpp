// Whatever a map draws is cut along the hardware's grid into pieces of 8x8 pixels, and each distinct one is kept once.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "tool/bake/map/grid.hpp"
#include "tool/bake/map/interner.hpp"
#include "tool/support/image.hpp"

namespace cw::tool::maps {

// Premultiplied, row by row.
using Patch = std::array<Rgba, tile_pixels>;

// The milliseconds of each frame. Animations with the same timing share a clock.
using Timing = std::vector<int>;

struct Piece {
    std::vector<uint32_t> patches;  // one, or one for each frame of its clock
    uint8_t clock = 0;
    bool opaque = true;        // in every pixel of every frame
    bool translucent = false;  // in any

    bool animated() const { return patches.size() > 1; }
};

class Pieces {
public:
    Pieces();

    // Gives the number of the piece, which is 0 if it shows nothing. Throws Misfit.
    uint32_t add(const std::vector<Patch>& frames, const Timing& timing);

    const Piece& operator[](uint32_t piece) const { return pieces_[piece]; }
    const Patch& patch(uint32_t patch) const { return patches_[patch]; }
    const std::vector<Timing>& clocks() const { return clocks_; }

private:
    uint8_t clock_for(const Timing& timing);

    Interner<Patch> patches_;
    std::vector<Piece> pieces_;
    std::map<std::pair<uint8_t, std::vector<uint32_t>>, uint32_t> numbers_;
    std::vector<Timing> clocks_;
};

}  // namespace cw::tool::maps
