// How a test drives map_viewer.cpp, through the start of EWRAM.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/geometry.hpp"

namespace cw::test {

struct MapViewerControls {
    static constexpr uint32_t address = 0x0200'0000;
    static constexpr uint32_t no_map = 1;

    // The viewer does these on its next tick, and sets them back to 0.
    uint32_t show;  // the place of a map in the cartridge, or no_map
    uint32_t changes;
    std::array<uint32_t, 64> conditions;  // for each change, twice the condition, plus 1 if it holds

    Point camera;
    uint32_t ready;  // after the last commit
};

}  // namespace cw::test
