#include "engine/story/ground.hpp"

#include <algorithm>
#include <utility>

namespace cw::story {

using format::Terrain;
using format::Zone;

std::span<const format::Patch> Ground::patches_at(Cell cell) const {
    if (level_->patches.empty() || !level_->contains(cell)) return {};
    const uint32_t index = cell.y * width_ + cell.x;
    const format::Patch* const first = std::ranges::lower_bound(level_->patches, index, {}, &format::Patch::cell);
    const format::Patch* end = first;
    while (end != level_->patches.end() && end->cell == index) ++end;
    return {first, end};
}

Terrain Ground::changed_at(Cell cell) const {
    Terrain terrain = unchanged_at(cell);
    for (const format::Patch& patch : patches_at(cell)) {
        if (holds(patch.when)) terrain = patch.change.applied_to(terrain);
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
    const Zone* const zones = level_->zones.data();
    for (const format::ZoneId id : level_->zones_near(cell)) {
        const Zone* const zone = zones + index_of(id);
        if (zone->kind < kind) continue;
        if (zone->kind > kind) break;
        if (zone->covers(cell) && (after == nullptr || zone > after) && allows(zone->facing, facing) &&
            holds(zone->when))
            return zone;
    }
    return nullptr;
}

const Zone* Ground::zone_named(NameId name) const {
    const auto rank = [&](const Zone* zone) {
        return std::pair(holds(zone->when), zone->kind == Zone::Kind::entrance);
    };
    const Zone* best = nullptr;
    const auto name_of = [&](format::ZoneId id) { return (*level_)[id].name; };
    for (const format::ZoneId id : std::ranges::equal_range(level_->zone_index.by_name, name, {}, name_of)) {
        const Zone* const zone = &(*level_)[id];
        if (best == nullptr || rank(zone) > rank(best)) best = zone;
    }
    return best;
}

format::Destination Ground::arrival_for(format::Destination destination) const {
    for (const format::ZoneId id : level_->zones_near(destination.cell)) {
        const Zone& zone = (*level_)[id];
        if (zone.kind != Zone::Kind::entrance || !zone.covers(destination.cell) || holds(zone.when)) continue;
        const Zone& other = *zone_named(zone.name);
        if (other.kind != Zone::Kind::entrance || !holds(other.when)) continue;
        const Cell kept = other.corner + (destination.cell - zone.corner);
        return {other.covers(kept) ? kept : other.corner, destination.map,
                destination.facing == zone.facing ? other.facing : destination.facing};
    }
    return destination;
}

}  // namespace cw::story
