#pragma once

#include <optional>
#include <vector>

#include "engine/format/cartridge.hpp"
#include "tool/bake/map/bake_tile_map.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/script/compile.hpp"
#include "tool/bake/sprites/bake_sheets.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

class MapMemory;

struct BakedCartridge {
    Baked<format::Cartridge> record;
    yarn::CompiledScripts scripts;
    std::vector<TileMapCost> maps;
    std::vector<TileMapCost> pictures;
    std::vector<SheetCost> sheets;
    std::string mesh_report;
    std::string sound_report;
    size_t largest_save = 0;  // bytes; 0 for a game that never saves
};

// It goes on through a project with faults, to report more, and then gives nothing.
std::optional<BakedCartridge> bake_cartridge(Project& project, Inputs& inputs, MapMemory* earlier_maps = nullptr);

}  // namespace cw::tool
