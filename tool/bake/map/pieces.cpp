#include "tool/bake/map/pieces.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/tile_map.hpp"
#include "tool/bake/map/blending.hpp"
#include "tool/bake/map/misfit.hpp"

namespace cw::tool::maps {
namespace {

constexpr uint32_t most_patches = 1 << 19;

}  // namespace

Pieces::Pieces() { add({Patch{}}, {}); }

uint32_t Pieces::add(const std::vector<Patch>& frames, const Timing& timing) {
    Piece piece;
    for (const Patch& frame : frames) piece.patches.push_back(patches_(frame));
    if (patches_.size() > most_patches) {
        throw Misfit(fmt::format("its pictures make more than {} different tiles of 8x8 pixels", most_patches),
                     "use smaller pictures, or split the map");
    }
    if (std::ranges::adjacent_find(piece.patches, std::not_equal_to()) == piece.patches.end()) piece.patches.resize(1);
    if (piece.animated()) piece.clock = clock_for(timing);

    const auto [known, is_new] = numbers_.try_emplace({piece.clock, piece.patches}, pieces_.size());
    if (!is_new) return known->second;
    for (const Patch& frame : frames) {
        for (const Rgba pixel : frame) {
            piece.opaque &= pixel.alpha == full_alpha;
            piece.translucent |= pixel.alpha != 0 && pixel.alpha != full_alpha;
        }
    }
    pieces_.push_back(std::move(piece));
    return known->second;
}

uint8_t Pieces::clock_for(const Timing& timing) {
    const size_t clock = std::ranges::find(clocks_, timing) - clocks_.begin();
    if (clock == format::most_map_clocks) {
        throw Misfit(fmt::format("its animated tiles have more than {} different timings", format::most_map_clocks),
                     "give more of them the same frame durations");
    }
    if (clock == clocks_.size()) clocks_.push_back(timing);
    return static_cast<uint8_t>(clock);
}

}  // namespace cw::tool::maps
