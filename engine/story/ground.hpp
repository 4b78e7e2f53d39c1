#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "engine/format/story.hpp"

namespace cw::story {

using ConditionBits = std::array<uint32_t, format::most_conditions / 32>;

// A map's terrain and zones as its conditions now stand. It knows nothing of who stands where.
// `Truths` tells whether a When holds, and is asked only where the answer matters.
template <class Truths>
class GroundBy {
    using Terrain = format::Terrain;
    using Zone = format::Zone;

public:
    GroundBy() = default;
    GroundBy(const format::Level& level, Truths truths)
        : level_(&level),
          truths_(std::move(truths)),
          terrain_(level.terrain.get()),
          width_(level.width),
          height_(level.height) {}

    const format::Level& level() const { return *level_; }

    bool holds(format::When when) const { return when == format::When::always || truths_(when); }

    // Outside the map all is solid.
    Terrain at(Cell cell) const {
        const Terrain terrain = unchanged_at(cell);
        return terrain.is_marked() ? changed_at(cell) : terrain;
    }

    // Without any patches. It is the whole truth if it is not marked.
    Terrain unchanged_at(Cell cell) const {
        const bool is_inside = static_cast<unsigned>(cell.x) < width_ && static_cast<unsigned>(cell.y) < height_;
        return is_inside ? terrain_[cell.y * width_ + cell.x] : Terrain{Terrain::solid | Terrain::marked};
    }

    // Where a step ends: the next cell, or the one beyond a ledge.
    std::optional<Cell> step_from(Cell cell, Direction way) const {
        const Cell next = cell + way;
        const Terrain terrain = at(next);
        if (terrain.admits(way)) return next;
        if (terrain.is_ledge_going(way) && at(next + way).admits(way)) return next + way;
        return std::nullopt;
    }

    // The cell that someone talks to: the next one, or the first beyond a counter.
    Cell faced_from(Cell cell, Direction way) const {
        Cell faced = cell + way;
        while (at(faced).is_counter()) faced = faced + way;
        return faced;
    }

    // The first zone of that kind, after `after` if given, that would act on someone who stands so.
    const Zone* zone_at(Cell cell, Direction facing, Zone::Kind kind, const Zone* after = nullptr) const {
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

    // Of several, one whose condition holds, and of those an entrance.
    const Zone* zone_named(NameId name) const {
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

    // A destination whose entrance is not there leads to another of that name which is.
    format::Destination arrival_for(format::Destination destination) const {
        if (!destination.depends_on_conditions) return destination;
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

    // Whether a warp or an entrance covers the cell, whatever its condition.
    bool is_doorway(Cell cell) const { return (unchanged_at(cell).bits & Terrain::doorway) != 0; }

private:
    [[gnu::noinline]] Terrain changed_at(Cell cell) const {
        Terrain terrain = unchanged_at(cell);
        const auto& patches = level_->patches;
        if (patches.empty() || !level_->contains(cell)) return terrain;
        const uint32_t index = cell.y * width_ + cell.x;
        for (const format::Patch* patch = std::ranges::lower_bound(patches, index, {}, &format::Patch::cell);
             patch != patches.end() && patch->cell == index; ++patch) {
            if (holds(patch->when)) terrain = patch->change.applied_to(terrain);
        }
        return terrain;
    }

    const format::Level* level_ = nullptr;
    Truths truths_{};
    const Terrain* terrain_ = nullptr;
    unsigned width_ = 0;
    unsigned height_ = 0;
};

// A map's conditions as they were last read. It refers to them.
class LastRead {
public:
    LastRead() = default;
    LastRead(const ConditionBits& bits) : bits_(&bits) {}

    bool operator()(format::When when) const { return ((*bits_)[index_of(when) / 32] >> index_of(when) % 32 & 1) != 0; }

private:
    const ConditionBits* bits_ = nullptr;
};

using Ground = GroundBy<LastRead>;

}  // namespace cw::story
