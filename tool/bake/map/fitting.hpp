#pragma once

#include <vector>

#include "tool/bake/map/colouring.hpp"
#include "tool/bake/map/flatten.hpp"
#include "tool/bake/map/scene.hpp"
#include "tool/bake/map/video_memory.hpp"

namespace cw::tool::maps {

// A way to show a scene on the hardware.
struct Fitting : Flattened {
    Colouring colouring;
    std::vector<TileHome> homes;
};

// The first way that is exact, from the cheapest on, or else the one with the most colours. Throws Misfit.
Fitting fit_to_hardware(Scene& scene);

}  // namespace cw::tool::maps
