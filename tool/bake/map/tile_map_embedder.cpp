#include "tool/bake/map/tile_map_embedder.hpp"

#include <algorithm>

#include "tool/support/text.hpp"

namespace cw::tool {

const format::TileMap* TileMapEmbedder::embed(const Baked<format::TileMap>& map) {
    // The layers' tiles are the last thing in a baked map.
    const uint32_t* end = map->layers.empty() ? map.words.data() + map.words.size() : map->layers[0].tiles.data();
    const std::span<uint32_t> words = writer_.add_array<uint32_t>(end - map.words.data());
    std::copy(map.words.data(), end, words.begin());
    const auto* copy = reinterpret_cast<const format::TileMap*>(words.data());

    for (size_t layer = 0; layer < map->layers.size(); ++layer) {
        const std::span<const uint32_t> tiles = map->layers[layer].tiles.span();
        auto shared = tiles_.find(as_text(tiles));
        if (shared == tiles_.end()) {
            const std::span<const uint32_t> added = writer_.add_copy(tiles);
            shared = tiles_.emplace(as_text(added), added).first;
        }
        const_cast<format::MapLayer&>(copy->layers[layer]).tiles.point_at(shared->second);
    }
    return copy;
}

}  // namespace cw::tool
