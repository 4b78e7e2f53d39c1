#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/format/story.hpp"

namespace cw::story {

using ConditionBits = std::array<uint32_t, format::most_conditions / 32>;

// A map's terrain and zones as its conditions now stand. It knows nothing of who stands where.
class Ground {
public:
    Ground() = default;
    Ground(const format::Level& level, const ConditionBits& conditions)
        : level_(&level),
          conditions_(&conditions),
          terrain_(level.terrain.get()),
          width_(level.width),
          height_(level.height) {}

    const format::Level& level() const { return *level_; }

    bool holds(format::When when) const {
        return when == format::When::always || ((*conditions_)[index_of(when) / 32] >> index_of(when) % 32 & 1) != 0;
    }

    // Outside the map all is solid.
    format::Terrain at(Cell cell) const {
        const format::Terrain terrain = unchanged_at(cell);
        return terrain.is_marked() ? changed_at(cell) : terrain;
    }

    // Without any patches. It is the whole truth if it is not marked.
    format::Terrain unchanged_at(Cell cell) const {
        const bool is_inside = static_cast<unsigned>(cell.x) < width_ && static_cast<unsigned>(cell.y) < height_;
        return is_inside ? terrain_[cell.y * width_ + cell.x]
                         : format::Terrain{format::Terrain::solid | format::Terrain::marked};
    }

    // Where a step ends: the next cell, or the one beyond a ledge.
    std::optional<Cell> step_from(Cell cell, Direction way) const;

    // The cell that someone talks to: the next one, or the first beyond a counter.
    Cell faced_from(Cell cell, Direction way) const;

    // The first zone of that kind, after `after` if given, that would act on someone who stands so.
    const format::Zone* zone_at(Cell cell, Direction facing, format::Zone::Kind kind,
                                const format::Zone* after = nullptr) const;

    // Of several, one whose condition holds, and of those an entrance.
    const format::Zone* zone_named(NameId name) const;
    // A destination whose entrance is not there leads to another of that name which is.
    format::Destination arrival_for(format::Destination destination) const;

    // Whether a warp or an entrance covers the cell, whatever its condition.
    bool is_doorway(Cell cell) const { return (unchanged_at(cell).bits & format::Terrain::doorway) != 0; }
    // Whatever their conditions.
    std::span<const format::Patch> patches_at(Cell cell) const;

private:
    format::Terrain changed_at(Cell cell) const;

    const format::Level* level_ = nullptr;
    const ConditionBits* conditions_ = nullptr;
    const format::Terrain* terrain_ = nullptr;
    unsigned width_ = 0;
    unsigned height_ = 0;
};

}  // namespace cw::story
