#include "tool/bake/map/plane.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/tile_map.hpp"
#include "engine/video/layout.hpp"
#include "tool/bake/colour/palette_packing.hpp"
#include "tool/bake/map/misfit.hpp"

namespace cw::tool::maps {
namespace {

constexpr uint32_t flip_mask = (1 << flip_bits) - 1;

// What turns a pixel's index into that of its mirror image.
constexpr int mirror_of(uint32_t flips) { return ((flips & 1) != 0 ? 007 : 0) | ((flips & 2) != 0 ? 070 : 0); }

bool comes_first(const PlaneTile& tile, uint32_t flips, uint32_t other_flips) {
    for (const TilePixels& picture : tile.pictures) {
        for (int index = 0; index < tile_pixels; ++index) {
            const Colour ours = picture[index ^ mirror_of(flips)];
            const Colour theirs = picture[index ^ mirror_of(other_flips)];
            if (ours != theirs) return ours < theirs;
        }
    }
    return false;
}

// Flips a tile into the one form that all its mirror images share, and gives the flips that undo it.
uint32_t normalise_flips(PlaneTile& tile) {
    uint32_t best = 0;
    for (uint32_t flips = 1; flips <= flip_mask; ++flips) {
        if (comes_first(tile, flips, best)) best = flips;
    }
    for (TilePixels& picture : tile.pictures) {
        const TilePixels before = picture;
        for (int index = 0; index < tile_pixels; ++index) picture[index] = before[index ^ mirror_of(best)];
    }
    return best;
}

// The plane with each tile changed.
template <class Change>
Plane with_tiles_changed(const Plane& plane, Change change) {
    Plane changed{plane.sheet, plane.above_actors, {}, Interner<Quad>(), plane.grid};
    std::vector<TileUse> uses;
    for (const PlaneTile& tile : plane.tiles.all()) uses.push_back(changed.tiles.add(change(tile, uses.size())));
    std::vector<uint32_t> blocks;
    for (Quad block : plane.blocks.values()) {
        if (Choice::is(block)) {
            const Choice choice = Choice::from(block);
            block = Choice{choice.condition, blocks[choice.if_false], blocks[choice.if_true]}.block();
        } else {
            for (TileUse& use : block)
                use = uses[use >> flip_bits] == 0 ? 0 : uses[use >> flip_bits] ^ (use & flip_mask);
        }
        blocks.push_back(changed.blocks(block));
    }
    for (uint32_t& block : changed.grid.cells) block = blocks[block];
    return changed;
}

// A tile with too many colours is mostly one thing drawn over another, so it is parted along a bank that exists.
ColourSet first_half_of(const ColourSet& colours, std::span<const ColourSet> banks) {
    ColourSet best;
    for (const ColourSet& bank : banks) {
        ColourSet shared;
        std::ranges::set_intersection(colours, bank, std::back_inserter(shared));
        if (shared.size() > best.size()) best = std::move(shared);
    }
    if (colours.size() - best.size() <= opaque_colours_per_bank) return best;
    return {colours.begin(), colours.begin() + opaque_colours_per_bank};
}

}  // namespace

PlaneTiles::PlaneTiles() : pictures_(blank_pixels) { add({{}, {blank_pixels}}); }

TileUse PlaneTiles::add(PlaneTile tile) {
    if (std::ranges::adjacent_find(tile.pictures, std::not_equal_to()) == tile.pictures.end()) {
        tile.clocks.clear();
        tile.pictures.resize(1);
    }
    const uint32_t flips = normalise_flips(tile);
    std::vector<uint32_t> pictures;
    pictures.reserve(tile.pictures.size());
    for (const TilePixels& picture : tile.pictures) pictures.push_back(pictures_(picture));
    const auto [known, is_new] = numbers_.try_emplace({tile.clocks, std::move(pictures)}, tiles_.size());
    if (is_new) {
        if (tiles_.size() == format::most_layer_tiles) {
            throw Misfit(fmt::format("it has more than {} different tiles of 8x8 pixels on one background",
                                     format::most_layer_tiles),
                         "use the same tiles more often, or split the map");
        }
        Histogram histogram = histogram_of({tile.pictures.front().data(), tile.pictures.size() * tile_pixels});
        if (histogram.back().colour == no_colour) histogram.pop_back();
        histograms_.push_back(std::move(histogram));
        tiles_.push_back(std::move(tile));
    }
    return known->second << flip_bits | flips;
}

std::array<Plane, 2> split_by_colour(const Plane& plane) {
    std::vector<ColourSet> firsts(plane.tiles.all().size());
    std::ranges::transform(plane.tiles.histograms(), firsts.begin(), colours_of);
    std::vector<ColourSet> plain = firsts;
    std::erase_if(plain, [](const ColourSet& colours) { return colours.size() > opaque_colours_per_bank; });
    const std::vector<ColourSet> banks = pack_palettes(plain, video::map_palette_banks).value_or(PaletteBanks{}).banks;
    for (ColourSet& colours : firsts) {
        if (colours.size() > opaque_colours_per_bank) colours = first_half_of(colours, banks);
    }

    const auto half = [&](bool first) {
        return with_tiles_changed(plane, [&](PlaneTile tile, size_t number) {
            for (TilePixels& picture : tile.pictures) {
                for (Colour& pixel : picture) {
                    if (std::ranges::binary_search(firsts[number], pixel) != first) pixel = no_colour;
                }
            }
            return tile;
        });
    };
    return {half(true), half(false)};
}

}  // namespace cw::tool::maps
