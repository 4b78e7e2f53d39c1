#include "tool/bake/map/fitting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "tool/bake/map/misfit.hpp"

namespace cw::tool::maps {
namespace {

bool has_rich_tiles(const Plane& plane) {
    return std::ranges::any_of(plane.tiles.histograms(),
                               [](const Histogram& colours) { return colours.size() > opaque_colours_per_bank; });
}

// One set of planes, with the depths that they may be given.
class Candidate {
public:
    explicit Candidate(Flattened flattened) : flattened_(std::move(flattened)) {}

    const Flattened& flattened() const { return flattened_; }

    std::optional<Fitting> fit_exactly() {
        DeepPlanes rich;
        for (size_t plane = 0; plane < planes().size(); ++plane) rich[plane] = has_rich_tiles(planes()[plane]);
        std::vector<DeepPlanes> choices = depths();
        std::erase_if(choices, [&](DeepPlanes deep) { return (rich & ~deep).any(); });
        for (const DeepPlanes deep : choices) {
            std::optional<Colouring> colouring = colour_exactly(planes(), deep);
            std::optional<std::vector<TileHome>> homes = colouring ? house(deep) : std::nullopt;
            if (homes) return Fitting{std::move(flattened_), std::move(*colouring), std::move(*homes)};
        }
        return std::nullopt;
    }

    // With this many planes at 4 bits a pixel.
    std::optional<Fitting> fit_nearly(size_t shallow_planes) {
        std::vector<DeepPlanes> choices = depths();
        std::ranges::reverse(choices);
        for (const DeepPlanes deep : choices) {
            if (deep.count() + shallow_planes != planes().size()) continue;
            std::optional<std::vector<TileHome>> homes = house(deep);
            if (!homes) continue;
            Colouring colouring = colour_nearly(planes(), deep);
            return Fitting{std::move(flattened_), std::move(colouring), std::move(*homes)};
        }
        return std::nullopt;
    }

    Misfit crowded_screen(const Scene& scene) const {
        const size_t worst = std::ranges::max_element(worst_screens_, {}, &WorstScreen::tiles) - worst_screens_.begin();
        std::string needs;
        for (const WorstScreen& screen : worst_screens_)
            needs += fmt::format("{}{}", needs.empty() ? "" : " + ", screen.tiles);
        return {
            fmt::format("its backgrounds need {} different tiles of 8x8 pixels on one screen, the most at {}, and "
                        "video memory holds {}",
                        needs, scene.describe_block(scene.sheets[planes()[worst].sheet], worst_screens_[worst].corner),
                        video::map_tiles),
            "repeat more tiles there, or give two layers the same parallax factor"};
    }

private:
    const std::vector<Plane>& planes() const { return flattened_.planes; }

    // From the one that doubles the fewest tiles.
    std::vector<DeepPlanes> depths() const {
        std::vector<DeepPlanes> all(size_t{1} << planes().size());
        std::iota(all.begin(), all.end(), 0U);
        std::ranges::stable_sort(all, {}, [&](DeepPlanes deep) {
            size_t tiles = 0;
            for (size_t plane = 0; plane < planes().size(); ++plane)
                tiles += deep[plane] * planes()[plane].tiles.all().size();
            return tiles;
        });
        return all;
    }

    std::optional<std::vector<TileHome>> house(DeepPlanes deep) {
        std::vector<TileNeed> needs;
        for (const Plane& plane : planes()) {
            const std::vector<PlaneTile>& tiles = plane.tiles.all();
            const auto animated =
                std::ranges::count_if(tiles, [](const PlaneTile& tile) { return !tile.clocks.empty(); });
            needs.push_back({static_cast<int>(tiles.size()), 0, deep[needs.size()], static_cast<int>(animated)});
        }
        if (auto homes = house_tiles(needs)) return homes;
        if (worst_screens_.empty()) std::ranges::transform(planes(), std::back_inserter(worst_screens_), worst_screen);
        for (size_t plane = 0; plane < needs.size(); ++plane) needs[plane].worst_screen = worst_screens_[plane].tiles;
        return house_tiles(needs);
    }

    Flattened flattened_;
    std::vector<WorstScreen> worst_screens_;
};

// How much work scrolling takes. Up to one background with slots by place, it is not worth more ROM to lessen it.
constexpr int light_streaming = 2;

int streaming_work(const Fitting& fitting) {
    int work = 0;
    for (const TileHome& home : fitting.homes)
        work += !home.streamed ? 0 : home.slots_by_place ? light_streaming : light_streaming + 1;
    return work;
}

// Gives the spare backgrounds to planes whose tiles have too many colours for one.
std::optional<Flattened> with_second_layers(const Flattened& flat) {
    Flattened doubled{{}, flat.hardened_sheets};
    size_t spare = video::map_backgrounds - flat.planes.size();
    for (const Plane& plane : flat.planes) {
        if (spare > 0 && has_rich_tiles(plane)) {
            std::ranges::move(split_by_colour(plane), std::back_inserter(doubled.planes));
            --spare;
        } else {
            doubled.planes.push_back(plane);
        }
    }
    if (doubled.planes.size() == flat.planes.size()) return std::nullopt;
    return doubled;
}

}  // namespace

Fitting fit_to_hardware(Scene& scene) {
    std::vector<Arrangement> arrangements{layered_arrangement(scene), flat_arrangement(scene)};
    if (arrangements[0] == arrangements[1]) arrangements.pop_back();

    std::vector<Candidate> candidates;
    std::optional<Fitting> best;
    for (const Arrangement& arrangement : arrangements) {
        try {
            candidates.emplace_back(flatten(scene, arrangement));
        } catch (const Misfit&) {
            if (candidates.empty() && &arrangement == &arrangements.back()) throw;
            continue;
        }
        std::optional<Fitting> exact = candidates.back().fit_exactly();
        if (exact && (!best || streaming_work(*exact) < streaming_work(*best))) best = std::move(exact);
        if (best && streaming_work(*best) <= light_streaming) break;
    }
    if (best) return std::move(*best);
    if (std::optional<Flattened> doubled = with_second_layers(candidates.back().flattened())) {
        if (std::optional<Fitting> exact = Candidate(std::move(*doubled)).fit_exactly()) return std::move(*exact);
    }
    for (size_t shallow_planes = 0; shallow_planes <= video::map_backgrounds; ++shallow_planes) {
        for (Candidate& candidate : candidates) {
            if (std::optional<Fitting> near = candidate.fit_nearly(shallow_planes)) return std::move(*near);
        }
    }
    throw candidates.back().crowded_screen(scene);
}

}  // namespace cw::tool::maps
