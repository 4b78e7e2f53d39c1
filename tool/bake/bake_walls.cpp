#include "tool/bake/bake_walls.hpp"

#include "engine/format/walls.hpp"

namespace cw::tool {

void bake_walls(const Project& project, format::Cartridge& cartridge, RecordWriter& writer) {
    for (size_t id = 0; format::Walls& walls : writer.fill(cartridge.walls, project.maps.size())) {
        const Level& level = project.maps[id].level;
        walls.width = static_cast<uint16_t>(level.width);
        walls.height = static_cast<uint16_t>(level.height);
        walls.cell_width = static_cast<uint16_t>(level.cell_width);
        walls.cell_height = static_cast<uint16_t>(level.cell_height);

        std::vector<format::Terrain> terrain = level.terrain;
        bool is_as_in_story = project.is_story;
        for (const format::Patch& patch : level.patches) {
            if (patch.when != format::When::always) continue;
            terrain[patch.cell] = patch.change.applied_to(terrain[patch.cell]);
            is_as_in_story = false;
        }
        walls.terrain.point_at(is_as_in_story ? cartridge.story->levels[id].terrain.get()
                                              : writer.add_copy(terrain).data());
        ++id;
    }
}

}  // namespace cw::tool
