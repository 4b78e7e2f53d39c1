#pragma once

#include "engine/format/tile_map.hpp"
#include "tool/bake/map/fitting.hpp"
#include "tool/bake/map/scene.hpp"
#include "tool/bake/map/tile_encoder.hpp"
#include "tool/bake/record_writer.hpp"

namespace cw::tool::maps {

// The layers' tiles come last, in the order of the layers, which TileMapEmbedder relies on. Throws Misfit.
Baked<format::TileMap> write_map_record(const Scene& scene, const Fitting& fitting, Size size, TileEncoder& encoder);

}  // namespace cw::tool::maps
