#include "tool/import/tiled/tile_table.hpp"

#include <fmt/core.h>

#include "tool/import/tiled/gid.hpp"

namespace cw::tool::tiled {
namespace {

Cell flipped_as(uint32_t gid, uint32_t index) {
    if (index == 0) return {};
    return {index & gid_mask, (gid & gid_flip_diagonal) != 0, (gid & gid_flip_vertical) != 0,
            (gid & gid_flip_horizontal) != 0};
}

}  // namespace

TileTable::TileTable(const Element& map, std::vector<std::shared_ptr<const Tile>>& tiles, Reader& reader)
    : tiles_(tiles), reader_(reader) {
    for (const Element& tileset : map.all("tileset")) {
        by_first_gid_[reader.size(tileset, "firstgid", std::nullopt, 1, gid_mask)] = {&tileset};
    }
}

template <class Where>
uint32_t TileTable::index_of(const Tileset& tileset, uint32_t id, Place place, Where where) {
    const int faults_before = reader_.faults();
    std::shared_ptr<const Tile> tile = tileset.tile(id, reader_);
    if (!tile) {
        if (reader_.faults() != faults_before) return 0;
        reader_.error(place,
                      fmt::format("{} uses tile {} of the tileset \"{:.100}\", which has no such tile", where(), id,
                                  tileset.name()),
                      "erase it in Tiled, or restore the tileset's image if that has become smaller");
        return 0;
    }
    const auto [entry, is_new] = index_by_tile_.try_emplace(tile.get(), tiles_.size() + 1);
    if (is_new) tiles_.push_back(std::move(tile));
    return entry->second;
}

template <class Where>
uint32_t TileTable::index_of_gid(uint32_t gid, Place place, Where where) {
    if (gid == 0 || reader_.gave_up()) return 0;
    if (const auto known = index_by_gid_.find(gid); known != index_by_gid_.end()) return known->second;
    if (index_by_gid_.size() == limits::map_tiles) {
        reader_.give_up(place, fmt::format("this map uses more than {} different tiles", limits::map_tiles),
                        "split it into several maps");
    }
    uint32_t& index = index_by_gid_[gid];
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin()) {
        reader_.error(place, fmt::format("{} uses tile {}, which is in none of the map's tilesets", where(), gid),
                      "add the tileset to the map, or erase the tile");
        return 0;
    }
    auto& [first_gid, listed] = *std::prev(after);
    if (!listed.tileset) {
        listed.tileset = listed.element->attribute("source") != nullptr
                             ? Tileset::open(text_of(*listed.element, "source"), reader_)
                             : Tileset::read(*listed.element, reader_);
    }
    if (*listed.tileset) index = index_of(**listed.tileset, gid - first_gid, place, where);
    return index;
}

std::vector<Cell> TileTable::cells(std::span<const uint32_t> gids, int width, Corner corner, const LayerLabel& layer) {
    std::vector<Cell> result(gids.size());
    for (int i = 0; i < std::ssize(gids); ++i) {
        if (i > 0 && gids[i] == gids[i - 1]) {
            result[i] = result[i - 1];
            continue;
        }
        const auto where = [&] {
            return fmt::format("the cell ({}, {}) of the layer \"{:.100}\"", corner.column + i % width,
                               corner.row + i / width, layer.name.value);
        };
        result[i] = flipped_as(gids[i], index_of_gid(gids[i] & gid_mask, layer.place, where));
    }
    return result;
}

Object TileTable::finish(PendingObject pending) {
    const auto where = [] { return "this object"; };
    const uint32_t gid = pending.gid.value & gid_mask;
    uint32_t index = 0;
    if (pending.tileset.place.file == nullptr) {
        index = index_of_gid(gid, pending.gid.place, where);
    } else if (const auto tileset = Tileset::open(pending.tileset, reader_)) {
        index = index_of(*tileset, gid - 1, pending.gid.place, where);
    }
    pending.object.cell = flipped_as(pending.gid.value, index);
    if (index != 0) inherit_from_tile(pending.object, *tiles_[index - 1], reader_);
    reader_.types().add_defaults(pending.object.properties, pending.object.class_name, ClassUse::object, reader_);
    return std::move(pending.object);
}

}  // namespace cw::tool::tiled
