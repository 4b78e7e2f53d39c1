#pragma once

#include <span>
#include <vector>

#include "engine/format/cartridge.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/sprites/crowds.hpp"
#include "tool/project/catalogue.hpp"
#include "tool/project/sprite_sheet.hpp"

namespace cw::tool {

struct SheetCost {
    size_t rom_bytes = 0;
    int colours = 0;
    int palette_banks = 0;
    bool shares_palette = false;
    int tiles_per_frame = 0;
};

// Fills the cartridge's sheets and animations. Animations are numbered in order, sheet after sheet.
std::vector<SheetCost> bake_sheets(std::span<const SpriteSheet> sheets, const Staging& staging,
                                   Catalogue<NameId>& names, format::Cartridge& cartridge, RecordWriter& writer,
                                   Diagnostics& diagnostics);

}  // namespace cw::tool
