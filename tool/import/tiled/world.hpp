#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "tool/support/inputs.hpp"

namespace cw::tool::tiled {

struct WorldMap {
    std::filesystem::path path;  // the file is not opened, and need not exist
    Place place;                 // of its name, or of the pattern that matched it
    // Where the map's point (0, 0) as Tiled shows it lies in the world, in pixels. See Map::first_column.
    int x = 0;
    int y = 0;
};

// Reads a .world file: the maps that it lists, then for each pattern the files beside it that match, by name.
// Gives nothing after reporting its faults.
std::optional<std::vector<WorldMap>> read_world(const std::filesystem::path& path, Inputs& inputs, Place named_at = {});

}  // namespace cw::tool::tiled
