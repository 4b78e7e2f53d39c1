// An object of one of our classes, on its way into a level.
#pragma once

#include "tool/project/level/level.hpp"
#include "tool/project/level/outline.hpp"
#include "tool/project/level/property_reader.hpp"

namespace cw::tool {

struct FoundObject {
    const tiled::Map& map;
    const tiled::Object& object;
    Level& level;
    MapStanding standing;
    Diagnostics& diagnostics;
    PropertyReader& properties;
    CellRectangle cells;
    format::When when;
    std::string label;  // the actor "ann"

    void fault(std::string_view cause, std::string fix = {}) const;
    void report_off_the_map(Cell cell) const;
};

// In zones.cpp.
void read_entrance(const FoundObject& found);
void read_warp(const FoundObject& found);
void read_trigger(const FoundObject& found);
void read_encounters(const FoundObject& found);

// In actors.cpp.
void read_actor(const FoundObject& found);
void check_that_nobody_shares_a_cell(const Level& level, const PropertyReader& reporter);

}  // namespace cw::tool
