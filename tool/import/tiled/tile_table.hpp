#pragma once

#include <unordered_map>

#include "tool/import/tiled/objects.hpp"
#include "tool/import/tiled/tileset.hpp"

namespace cw::tool::tiled {

// Turns the global tile ids of one map into cells, and gathers the tiles that they use.
// A tileset is read when its first tile is, so one that a map lists and does not use can neither slow nor fail it.
class TileTable {
public:
    TileTable(const Element& map, std::vector<std::shared_ptr<const Tile>>& tiles, Reader& reader);

    struct Corner {
        int column = 0;
        int row = 0;
    };

    // The ids are those of a rectangle, whose first cell Tiled shows at `corner`.
    std::vector<Cell> cells(std::span<const uint32_t> gids, int width, Corner corner, const LayerLabel& layer);
    Object finish(PendingObject pending);

private:
    struct Listed {
        const Element* element = nullptr;
        std::optional<std::shared_ptr<const Tileset>> tileset;  // once it has been tried
    };

    // These give what Cell::tile holds. `where` is called only for a message.
    template <class Where>
    uint32_t index_of_gid(uint32_t gid, Place place, Where where);
    template <class Where>
    uint32_t index_of(const Tileset& tileset, uint32_t id, Place place, Where where);

    std::vector<std::shared_ptr<const Tile>>& tiles_;
    Reader& reader_;
    std::map<uint32_t, Listed> by_first_gid_;
    std::unordered_map<uint32_t, uint32_t> index_by_gid_;
    std::unordered_map<const Tile*, uint32_t> index_by_tile_;
};

}  // namespace cw::tool::tiled
