// Which background shows which layer.
#pragma once

#include <cstdint>
#include <vector>

#include "tool/bake/map/scene.hpp"

namespace cw::tool::maps {

struct Arrangement {
    struct Background {
        size_t sheet = 0;
        bool above_actors = false;

        friend bool operator==(Background, Background) = default;
    };

    friend bool operator==(const Arrangement&, const Arrangement&) = default;

    std::vector<Background> backgrounds;  // from the back
    std::vector<uint8_t> background_of_layer;
};

// On as few backgrounds as will do. Nothing hidden is kept, but each way in which layers overlap is a tile.
Arrangement flat_arrangement(const Scene& scene);

// Uses the spare backgrounds to keep apart the layers that overlap in the most ways.
Arrangement layered_arrangement(const Scene& scene);

}  // namespace cw::tool::maps
