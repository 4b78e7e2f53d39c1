#include "tool/bake/map/arrangement.hpp"

#include <algorithm>
#include <numeric>

#include "engine/video/layout.hpp"

namespace cw::tool::maps {
namespace {

// A layer that is marked starts a new background, over the one that it would otherwise share.
Arrangement arrange(const Scene& scene, const std::vector<bool>& starts_background) {
    Arrangement arrangement;
    arrangement.background_of_layer.resize(scene.layers.size());
    for (size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
        for (const bool above : {false, true}) {
            bool first = true;
            for (size_t index = 0; index < scene.layers.size(); ++index) {
                if (scene.layers[index].sheet != sheet || scene.layers[index].above_actors != above) continue;
                if (first || starts_background[index]) arrangement.backgrounds.push_back({sheet, above});
                first = false;
                arrangement.background_of_layer[index] = static_cast<uint8_t>(arrangement.backgrounds.size() - 1);
            }
        }
    }
    return arrangement;
}

// For each layer, how many stacks would no longer need a tile of their own if a new background started there.
std::vector<int64_t> overlaps_parted(const Scene& scene, const Arrangement& arrangement) {
    std::vector<int64_t> steps(scene.layers.size() + 1);
    for (uint32_t stack = 1; stack < scene.stacks.size(); ++stack) {
        const Stack top = scene.stacks[stack];
        const uint16_t lower = scene.stacks[top.below].layer;
        if (top.below == 0 || arrangement.background_of_layer[lower] != arrangement.background_of_layer[top.layer]) {
            continue;
        }
        // A piece that fills its tile replaces what is under it, and so makes nothing new.
        if (scene.pieces[top.piece].opaque && top.guard == 0) continue;
        ++steps[lower + 1];
        --steps[top.layer + 1];
    }
    steps.pop_back();
    std::partial_sum(steps.begin(), steps.end(), steps.begin());
    return steps;
}

}  // namespace

Arrangement flat_arrangement(const Scene& scene) { return arrange(scene, std::vector<bool>(scene.layers.size())); }

Arrangement layered_arrangement(const Scene& scene) {
    std::vector<bool> starts_background(scene.layers.size());
    Arrangement arrangement = flat_arrangement(scene);
    for (size_t count = arrangement.backgrounds.size(); count < video::map_backgrounds; ++count) {
        const std::vector<int64_t> parted = overlaps_parted(scene, arrangement);
        // The last of the best is the upper layer of an overlap, and not one from the other side of the actors.
        const auto best = std::max_element(parted.rbegin(), parted.rend());
        if (best == parted.rend() || *best == 0) break;
        starts_background[parted.rend() - best - 1] = true;
        arrangement = arrange(scene, starts_background);
    }
    return arrangement;
}

}  // namespace cw::tool::maps
