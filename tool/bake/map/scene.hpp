// What a map draws, before any thought of backgrounds or palettes.
#pragma once

#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/format/tile_map.hpp"
#include "tool/bake/map/blending.hpp"
#include "tool/bake/map/grid.hpp"
#include "tool/bake/map/pieces.hpp"
#include "tool/bake/map/stacks.hpp"
#include "tool/import/tiled/map.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::maps {

struct SceneLayer {
    size_t sheet = 0;
    bool above_actors = false;
    BlendMode blend_mode = BlendMode::normal;
};

// Neighbouring layers that move together. A map without parallax has one.
struct Sheet {
    Place place;   // of its lowest layer
    Point corner;  // where its first block lies on the map, in pixels
    format::LayerMotion x{};
    format::LayerMotion y{};
    Grid blocks;           // numbers of `quads`
    Interner<Quad> quads;  // of stacks
};

struct Scene {
    // The cell that Tiled shows at a block of a sheet, for a message.
    std::string describe_block(const Sheet& sheet, Point block) const;

    const tiled::Map& map;
    Rgba backdrop;
    std::vector<Placed<std::string>> conditions;
    std::vector<SceneLayer> layers;  // those that are drawn, from the bottom up
    std::vector<Sheet> sheets;       // each needs one background, or two if it has layers on both sides of the actors
    Pieces pieces;
    Stacks stacks;
};

// Throws Misfit.
Scene compose_scene(const tiled::Map& map, Diagnostics& diagnostics);

}  // namespace cw::tool::maps
