#include "tool/bake/map/colouring.hpp"

#include <algorithm>

namespace cw::tool::maps {
namespace {

// What the other planes may take when a deep one also needs more colours than there are.
constexpr size_t banks_beside_deep_planes = 6;

std::vector<Histogram> histograms_of(std::span<const Plane> planes, DeepPlanes chosen) {
    std::vector<Histogram> histograms;
    for (size_t plane = 0; plane < planes.size(); ++plane) {
        const std::vector<Histogram>& own = planes[plane].tiles.histograms();
        if (chosen[plane]) histograms.insert(histograms.end(), own.begin(), own.end());
    }
    return histograms;
}

Colouring with_banks(std::span<const Plane> planes, DeepPlanes deep, const PaletteBanks& packed) {
    Colouring colouring{std::vector<Colour>(most_map_colours + 1, no_colour)};
    for (size_t bank = 0; bank < packed.banks.size(); ++bank) {
        std::ranges::copy(packed.banks[bank], &colouring.palette[bank * video::colours_per_bank + 1]);
    }
    auto next = packed.bank_of.begin();
    for (size_t plane = 0; plane < planes.size(); ++plane) {
        const auto tiles = deep[plane] ? 0 : std::ssize(planes[plane].tiles.all());
        colouring.bank_of_tile.emplace_back(next, next + tiles);
        next += tiles;
    }
    return colouring;
}

Histogram missing_colours(std::span<const Plane> planes, DeepPlanes deep, const Colouring& colouring) {
    Histogram missing = sum_of(histograms_of(planes, deep));
    std::erase_if(missing, [&](ColourUse use) { return std::ranges::count(colouring.palette, use.colour) > 0; });
    return missing;
}

size_t free_entries(const Colouring& colouring) { return std::ranges::count(colouring.palette, no_colour) - 1; }

void fill_gaps(Colouring& colouring, const ColourSet& colours) {
    auto gap = colouring.palette.begin();
    for (const Colour colour : colours) {
        gap = std::find(gap + 1, colouring.palette.end(), no_colour);
        *gap = colour;
    }
}

}  // namespace

std::optional<Colouring> colour_exactly(std::span<const Plane> planes, DeepPlanes deep) {
    std::vector<ColourSet> sets;
    for (size_t plane = 0; plane < planes.size(); ++plane) {
        if (!deep[plane])
            std::ranges::transform(planes[plane].tiles.histograms(), std::back_inserter(sets), colours_of);
    }
    const std::optional<PaletteBanks> packed = pack_palettes(sets, video::map_palette_banks);
    if (!packed) return std::nullopt;
    Colouring colouring = with_banks(planes, deep, *packed);
    const Histogram missing = missing_colours(planes, deep, colouring);
    if (missing.size() > free_entries(colouring)) return std::nullopt;
    fill_gaps(colouring, colours_of(missing));
    return colouring;
}

Colouring colour_nearly(std::span<const Plane> planes, DeepPlanes deep) {
    const size_t banks = deep.any() ? banks_beside_deep_planes : video::map_palette_banks;
    Colouring colouring = with_banks(planes, deep, approximate_palettes(histograms_of(planes, ~deep), banks));
    fill_gaps(colouring, reduce_colours(missing_colours(planes, deep, colouring), free_entries(colouring)));
    return colouring;
}

}  // namespace cw::tool::maps
