#include "engine/story/ground.hpp"

#include <algorithm>
#include <utility>

namespace cw::story {

using format::Terrain;
using format::Zone;

Terrain Ground::changed_at(Cell cell) const {
    Terrain terrain = unchanged_at(cell);
    if (!level_->contains(cell)) return terrain;
    const uint32_t index = cell.y * width_ + cell.x;
    const auto patches = level_->patches.span();
    for (auto patch = std::ranges::lower_bound(patches, index, {}, &format::Patch::cell);
         patch != patches.end() && patch->cell == index; ++patch) {
        if (holds(patch->when)) terrain = patch->change.applied_to(terrain);
    }
    return terrain;
}

std::optional<Cell> Ground::step_from(Cell cell, Direction way) const {
    const Cell next = cell + way;
    const Terrain terrain = at(next);
    if (terrain.admits(way)) return next;
    if (terrain.is_ledge_going(way) && at(next + way).admits(way)) return next + way;
    return std::nullopt;
}

Cell Ground::faced_from(Cell cell, Direction way) const {
    Cell faced = cell + way;
    while (at(faced).is_counter()) faced = faced + way;
    return faced;
}

const Zone* Ground::zone_at(Cell cell, Direction facing, Zone::Kind kind, const Zone* after) const {
    for (const Zone* zone = after != nullptr ? after + 1 : level_->zones.begin();
         zone != level_->zones.end() && zone->kind <= kind; ++zone) {
        if (zone->kind == kind && zone->covers(cell) && allows(zone->facing, facing) && holds(zone->when)) return zone;
    }
    return nullptr;
}

const Zone* Ground::zone_named(NameId name) const {
    const auto rank = [&](const Zone* zone) {
        return std::pair(holds(zone->when), zone->kind == Zone::Kind::entrance);
    };
    const Zone* best = nullptr;
    for (const Zone& zone : level_->zones) {
        if (zone.name == name && (best == nullptr || rank(&zone) > rank(best))) best = &zone;
    }
    return best;
}

format::Destination Ground::arrival_for(format::Destination destination) const {
    for (const Zone& zone : level_->zones) {
        if (zone.kind != Zone::Kind::entrance || !zone.covers(destination.cell) || holds(zone.when)) continue;
        const Zone& other = *zone_named(zone.name);
        if (other.kind != Zone::Kind::entrance || !holds(other.when)) continue;
        const Cell kept = other.corner + (destination.cell - zone.corner);
        return {other.covers(kept) ? kept : other.corner, destination.map,
                destination.facing == zone.facing ? other.facing : destination.facing};
    }
    return destination;
}

bool Ground::is_doorway(Cell cell) const {
    return at(cell).is_marked() && std::ranges::any_of(level_->zones, [&](const Zone& zone) {
               return (zone.kind == Zone::Kind::warp || zone.kind == Zone::Kind::entrance) && zone.covers(cell);
           });
}

}  // namespace cw::story
