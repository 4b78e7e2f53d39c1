#pragma once

#include <vector>

#include "tool/bake/map/arrangement.hpp"
#include "tool/bake/map/plane.hpp"
#include "tool/bake/map/scene.hpp"

namespace cw::tool::maps {

struct Flattened {
    std::vector<Plane> planes;  // from the back
    // Sheets with pixels that should let another sheet show through, and were made clear or solid.
    std::vector<size_t> hardened_sheets;
};

// Paints each distinct stack into the tiles of the backgrounds that share it. Adds to the scene's stacks. Throws
// Misfit.
Flattened flatten(Scene& scene, const Arrangement& arrangement);

}  // namespace cw::tool::maps
