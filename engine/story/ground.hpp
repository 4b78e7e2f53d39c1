#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/format/story.hpp"

namespace cw::story {

using ConditionBits = std::array<uint32_t, format::most_conditions / 32>;

// A map's terrain and zones as its conditions now stand. It knows nothing of who stands where.
class Ground {
public:
    Ground() = default;
    Ground(const format::Level& level, const ConditionBits& conditions) : level_(&level), conditions_(&conditions) {}

    const format::Level& level() const { return *level_; }

    bool holds(format::When when) const {
        return when == format::When::always || ((*conditions_)[index_of(when) / 32] >> index_of(when) % 32 & 1) != 0;
    }

    // Outside the map all is solid.
    format::Terrain at(Cell cell) const;

    // Where a step ends: the next cell, or the one beyond a ledge.
    std::optional<Cell> step_from(Cell cell, Direction way) const;

    // The cell that someone talks to: the next one, or the first beyond a counter.
    Cell faced_from(Cell cell, Direction way) const;

    // The first zone of that kind, after `after` if given, that would act on someone who stands so.
    const format::Zone* zone_at(Cell cell, Direction facing, format::Zone::Kind kind,
                                const format::Zone* after = nullptr) const;

    // Whether a warp or an entrance covers the cell, whatever its condition.
    bool is_doorway(Cell cell) const;

private:
    const format::Level* level_ = nullptr;
    const ConditionBits* conditions_ = nullptr;
};

}  // namespace cw::story
