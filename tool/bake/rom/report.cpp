#include "tool/bake/rom/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/save_memory.hpp"
#include "engine/story/rpg/screens/row_list.hpp"
#include "engine/video/layout.hpp"

namespace cw::tool {
namespace {

double kibibytes(size_t bytes) { return static_cast<double>(bytes) / 1024; }

std::string memory_line(std::string_view name, size_t used, size_t size) {
    return fmt::format("  {:<7} {:.1f} of {:g} KiB ({}%)\n", name, kibibytes(used), kibibytes(size), 100 * used / size);
}

std::string background_cost(const TileMapCost& cost) {
    return fmt::format("{:.1f} KiB, {} of {} layers, {} of {} tiles{}, {} of {} palettes", kibibytes(cost.rom_bytes),
                       cost.backgrounds, video::map_backgrounds, cost.video_tiles, video::map_tiles,
                       cost.streamed ? fmt::format(" (streamed from {})", cost.tiles) : "", cost.palettes,
                       video::map_palette_banks);
}

}  // namespace

size_t ewram_for_cartridge(const format::Cartridge& cartridge) {
    if (!cartridge.story) return 0;
    constexpr size_t option_bytes = 20;  // a MenuOption, on the GBA
    const format::Program& program = *cartridge.program;
    return 4 * size_t{program.area.size} + option_bytes * program.most_options + 2 * cartridge.story->items.size() +
           (option_bytes + sizeof(story::RowList::Tag)) * cartridge.story->rpg->most_rows;
}

std::string budget_report(const Project& project, const BakedCartridge& baked, const Runtime& runtime) {
    std::string text = memory_line("ROM", runtime.image.size() + baked.record.bytes().size(), largest_rom);
    text += memory_line("IWRAM", runtime.iwram_used, runtime.iwram_size);
    text += memory_line("EWRAM", runtime.ewram_used + ewram_for_cartridge(*baked.record), runtime.ewram_size);
    if (baked.largest_save > 0)
        text += fmt::format("  SRAM    {} of {} bytes a save ({}%)\n", baked.largest_save, format::largest_save_record,
                            100 * baked.largest_save / format::largest_save_record);
    for (size_t id = 0; id < baked.maps.size(); ++id) {
        text += fmt::format("  map     {}: {}", project.map_names.names()[id], background_cost(baked.maps[id]));
        if (project.is_story)
            text += fmt::format(", {} of {} actors", project.maps[id].level.actors.size(), format::most_actors);
        text += '\n';
    }
    for (size_t id = 0; id < baked.pictures.size(); ++id) {
        text +=
            fmt::format("  picture {}: {}\n", project.picture_names.names()[id], background_cost(baked.pictures[id]));
    }
    for (size_t id = 0; id < baked.sheets.size(); ++id) {
        const SpriteSheet& sheet = project.sheets[id];
        const SheetCost& cost = baked.sheets[id];
        text += fmt::format(
            "  {:<7} {}: {:.1f} KiB, {} of {}x{}, {} colours in {} of {} palettes{}, {} of {} tiles a frame\n",
            std::ranges::count(project.portraits, static_cast<SheetId>(id)) > 0 ? "face" : "sprite", sheet.name,
            kibibytes(cost.rom_bytes),
            sheet.frames.size() == 1 ? "1 frame" : fmt::format("{} frames", sheet.frames.size()), sheet.frame.width,
            sheet.frame.height, cost.colours, cost.palette_banks, video::sprite_palette_banks,
            cost.shares_palette ? " (shared)" : "", cost.tiles_per_frame, video::sprite_tiles);
    }
    text += baked.mesh_report + baked.sound_report;
    if (project.is_story) {
        text +=
            fmt::format("  scripts {:.1f} KiB, {} nodes, {} lines\n", kibibytes(baked.scripts.program->bytes().size()),
                        baked.scripts.nodes.size(), baked.scripts.lines.size());
    }
    return text;
}

}  // namespace cw::tool
