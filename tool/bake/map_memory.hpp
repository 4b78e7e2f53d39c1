// The baked maps of one build, for the next build in the same process.
#pragma once

#include <map>

#include "tool/bake/map/bake_tile_map.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

class MapMemory {
public:
    // One for each of the project's maps. It bakes those whose file or pictures have changed; a change to any other
    // file that Tiled reads, such as a tileset, counts for all.
    std::vector<BakedTileMap> bake(const Project& project, Inputs& inputs);

    // How many the last call did not have to bake.
    size_t reused() const { return reused_; }

private:
    struct Entry {
        uint64_t digest = 0;
        BakedTileMap baked;
        std::vector<std::filesystem::path> files;  // of its conditions, whose places outlive them
    };

    std::map<std::string, Entry> entries_;  // by the map's name
    size_t reused_ = 0;
};

}  // namespace cw::tool
