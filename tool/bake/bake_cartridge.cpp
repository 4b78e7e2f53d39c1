#include "tool/bake/bake_cartridge.hpp"

#include <map>

#include "tool/bake/audio/bake_sounds.hpp"
#include "tool/bake/bake_story.hpp"
#include "tool/bake/bake_walls.hpp"
#include "tool/bake/map/tile_map_embedder.hpp"
#include "tool/bake/map_memory.hpp"
#include "tool/bake/mesh/bake_meshes.hpp"
#include "tool/bake/save/bake_saving.hpp"
#include "tool/bake/script/pocketjs_code.hpp"
#include "tool/bake/text/alphabets.hpp"
#include "tool/bake/text/text_style.hpp"
#include "tool/project/script_host.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool {
namespace {

// The maps, then the pictures.
std::vector<BakedTileMap> bake_backgrounds(const Project& project, Inputs& inputs, MapMemory* earlier_maps) {
    Diagnostics& diagnostics = inputs.diagnostics();
    std::vector<BakedTileMap> baked;
    if (earlier_maps != nullptr) baked = earlier_maps->bake(project, inputs);
    const size_t done = baked.size();
    baked.resize(project.maps.size() + project.pictures.size());
    for_each_in_parallel(baked.size() - done, [&](size_t index) {
        index += done;
        if (index < project.maps.size()) {
            if (const auto& drawing = project.maps[index].drawing) baked[index] = bake_tile_map(*drawing, diagnostics);
        } else if (const Placed<Image>& picture = project.pictures[index - project.maps.size()];
                   picture.value.width > 0) {
            baked[index] = bake_picture(picture.value, picture.place, diagnostics);
        }
    });
    return baked;
}

std::vector<TileMapCost> embed_backgrounds(std::span<const BakedTileMap> baked, TileMapEmbedder& embedder,
                                           std::span<format::Ref<format::TileMap>> refs) {
    std::vector<TileMapCost> costs;
    for (const BakedTileMap& map : baked) {
        refs[costs.size()].point_at(embedder.embed(map.record));
        costs.push_back(map.cost);
    }
    return costs;
}

// Hands the maps' conditions to the script compiler.
std::vector<LevelConditions> number_conditions(Project& project, std::span<const BakedTileMap> baked,
                                               Diagnostics& diagnostics) {
    std::map<std::string, ConditionId> ids;
    std::vector<LevelConditions> all;
    for (ProjectMap& map : project.maps) {
        const BakedTileMap& picture = baked[all.size()];
        LevelConditions& conditions = all.emplace_back();
        for (const auto& text : picture.conditions)
            conditions.layers.push_back(map.level.add_condition(text, diagnostics));
        for (const Placed<std::string>& text : map.level.conditions) {
            const auto [entry, is_new] = ids.emplace(text.value, static_cast<ConditionId>(ids.size()));
            if (is_new) project.scripts.conditions.push_back(text);
            conditions.ids.push_back(entry->second);
        }
    }
    return all;
}

Baked<format::TextStyle> bake_text(const Project& project, const yarn::CompiledScripts& scripts,
                                   Diagnostics& diagnostics) {
    std::vector<ShownText> shown;
    for (const yarn::ShownTexts& language : scripts.shown) {
        for (const Placed<std::string>& text : language.texts) shown.push_back({text.value, text.place});
    }
    return bake_text_style(project.text, shown, diagnostics);
}

}  // namespace

std::optional<BakedCartridge> bake_cartridge(Project& project, Inputs& inputs, MapMemory* earlier_maps) {
    Diagnostics& diagnostics = inputs.diagnostics();
    BakedCartridge result;
    const std::vector<BakedTileMap> backgrounds = bake_backgrounds(project, inputs, earlier_maps);
    std::vector<LevelConditions> conditions;
    if (project.is_story) {
        conditions = number_conditions(project, backgrounds, diagnostics);
        result.scripts = project.pocketjs
                             ? translate_pocketjs_scripts(project, diagnostics)
                             : yarn::compile_scripts(project.scripts, story_script_host(project, inputs), diagnostics);
    }

    RecordWriter writer;
    auto& cartridge = writer.add<format::Cartridge>();
    cartridge.signature = format::Cartridge::expected_signature;
    result.sheets = bake_sheets(project.sheets, staging_of(project), project.names, cartridge, writer, diagnostics);
    const Baked<format::TextStyle> text = bake_text(project, result.scripts, diagnostics);
    if (project.is_story)
        cartridge.story.point_at(&bake_story(project, result.scripts, conditions, cartridge, writer, diagnostics));
    if (project.is_story && !project.pocketjs) {
        if (result.scripts.program)
            check_alphabets(**result.scripts.program, project.settings.alphabet.place, diagnostics);
        auto& saving = writer.add<format::Saving>();
        result.largest_save = bake_saving(project, result.scripts, saving, writer, diagnostics);
        cartridge.saving.point_at(&saving);
    }
    result.mesh_report = bake_meshes(project.meshes, project.mesh_names.names(), cartridge, writer, diagnostics);
    // After all that names a sound, since its uses decide what it becomes.
    result.sound_report = bake_sounds(project.sounds, cartridge, writer, diagnostics);
    if (diagnostics.failed()) return std::nullopt;

    cartridge.text.point_at(writer.embed(text));
    if (project.is_story) cartridge.program.point_at(writer.embed(*result.scripts.program));
    bake_walls(project, cartridge, writer);
    TileMapEmbedder embedder(writer);
    const std::span all(backgrounds);
    result.maps =
        embed_backgrounds(all.first(project.maps.size()), embedder, writer.fill(cartridge.maps, project.maps.size()));
    result.pictures = embed_backgrounds(all.last(project.pictures.size()), embedder,
                                        writer.fill(cartridge.pictures, project.pictures.size()));
    result.record = writer.finish<format::Cartridge>();
    return result;
}

}  // namespace cw::tool
