#include "tool/project/project.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/video/layout.hpp"
#include "tool/import/image_file.hpp"
#include "tool/import/tiled/read_map.hpp"
#include "tool/project/links.hpp"
#include "tool/project/lone_file.hpp"
#include "tool/project/pocketjs.hpp"
#include "tool/project/script/settings.hpp"
#include "tool/project/worlds.hpp"
#include "tool/support/embedded.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool {

CW_EMBEDDED(player_png)
CW_EMBEDDED(emotes_png)
CW_EMBEDDED(battle_enemy_png)
CW_EMBEDDED(battle_digits_png)
CW_EMBEDDED(battle_bars_png)
CW_EMBEDDED(battle_marks_png)

namespace {

namespace fs = std::filesystem;

constexpr int largest_map_side = 1024;
constexpr std::array<std::string_view, 3> map_extensions{".tmx", ".tmj", ".json"};
constexpr std::array<std::string_view, 1> mesh_extensions{".obj"};
constexpr std::array<std::string_view, 3> picture_extensions{".png", ".aseprite", ".ase"};

struct BuiltInSheet {
    std::string_view file;
    std::string_view (*bytes)();
    Size frame;
};

constexpr BuiltInSheet built_in_sheets[] = {
    {"player.png", player_png, {16, 16}},
    {"emotes.png", emotes_png, {16, 16}},
    {"battle_enemy.png", battle_enemy_png, {32, 32}},
    {"battle_digits.png", battle_digits_png, {8, 16}},
    {"battle_bars.png", battle_bars_png, {32, 8}},
    {"battle_marks.png", battle_marks_png, {32, 32}},
};

void read_sheets(const fs::path& folder, const TomlTable& settings, Project& project, Inputs& inputs) {
    for (const AssetFile& file : find_assets(folder / "sprites", picture_extensions, inputs)) {
        project.sheet_names.add(file.name);
        project.sheets.push_back(read_sprite_sheet(file, settings.table(file.name), inputs));
    }
    for (const Placed<std::string>& name : settings.keys()) {
        if (!project.sheet_names.find(name, inputs.diagnostics())) settings.ignore(name.value);
    }
    for (const AssetFile& file : find_assets(folder / "portraits", picture_extensions, inputs)) {
        project.portrait_names.add(file.name);
        project.portraits.push_back(static_cast<SheetId>(project.sheets.size()));
        project.sheets.push_back(read_portrait(file, inputs));
    }
}

void read_pictures(const fs::path& folder, Project& project, Inputs& inputs) {
    for (const AssetFile& file : find_assets(folder / "pictures", picture_extensions, inputs)) {
        project.picture_names.add(file.name);
        Placed<Image>& picture = project.pictures.emplace_back();
        if (const SourceFile* source = inputs.read_bytes(file.path)) {
            picture = {read_image(*source, inputs.diagnostics()).value_or(Image{}), source->whole()};
        }
        if (picture.value.width > screen_size.width || picture.value.height > screen_size.height) {
            inputs.diagnostics().warning(picture.place,
                                         fmt::format("the picture is {}x{} pixels, so the screen shows only its middle",
                                                     picture.value.width, picture.value.height),
                                         "make it 240x160");
        }
    }
}

void read_meshes(const fs::path& folder, Project& project, Inputs& inputs) {
    const std::vector<AssetFile> files = find_assets(folder / "meshes", mesh_extensions, inputs);
    for (const AssetFile& file : files) project.mesh_names.add(file.name);
    project.meshes.resize(files.size());
    for_each_in_parallel(files.size(),
                         [&](size_t index) { project.meshes[index] = read_obj(files[index].path, inputs); });
}

constexpr std::array<std::string_view, 1> tiled_project_extensions{".tiled-project"};

// A lone map takes the only Tiled project beside it, or else that of the game in whose maps/ it lies.
void read_tiled_project_near(const fs::path& map, tiled::Library& library, Inputs& inputs) {
    const auto projects_in = [&](const fs::path& folder) {
        return find_files(folder, tiled_project_extensions, inputs, Search::this_folder);
    };
    fs::path folder = fs::absolute(map).lexically_normal().parent_path();
    std::vector<AssetFile> files = projects_in(folder);
    while (folder.has_relative_path() && folder.filename() != "maps") folder = folder.parent_path();
    if (files.empty() && folder.has_relative_path()) files = projects_in(folder);
    if (files.empty() && folder.has_relative_path()) files = projects_in(folder.parent_path());
    if (files.size() == 1) library.read_project(fs::proximate(files[0].path), inputs);
}

void read_tiled_project(const fs::path& folder, tiled::Library& library, Inputs& inputs) {
    std::vector<AssetFile> files = find_assets(folder, tiled_project_extensions, inputs, Search::this_folder);
    std::ranges::move(find_assets(folder / "maps", tiled_project_extensions, inputs), std::back_inserter(files));
    if (files.empty()) return;
    library.read_project(files[0].path, inputs);
    if (const SourceFile* second = files.size() > 1 ? inputs.read_bytes(files[1].path) : nullptr) {
        inputs.diagnostics().error(second->whole(),
                                   fmt::format("the maps take their classes from {} already", files[0].path.string()),
                                   "a game has one Tiled project: move the other out of its folder");
    }
}

void read_maps(const std::vector<AssetFile>& files, tiled::Library& library, Project& project, Inputs& inputs) {
    for (const AssetFile& file : files) project.map_names.add(file.name);
    project.maps.resize(files.size());
    for_each_in_parallel(files.size(), [&](size_t index) {
        ProjectMap& map = project.maps[index];
        map.path = files[index].path;
        map.drawing = tiled::read_map(map.path, inputs, library);
        if (map.drawing && std::max(map.drawing->width, map.drawing->height) > largest_map_side) {
            inputs.diagnostics().error(map.drawing->place,
                                       fmt::format("the map is {}x{} cells, and a side may have {} at most",
                                                   map.drawing->width, map.drawing->height, largest_map_side),
                                       "split it into maps that touch in a .world file");
            map.drawing.reset();
        }
        if (map.drawing) {
            const auto read = project.is_story ? read_level : read_ground;
            map.level = read(files[index].name, *map.drawing, project.standing, inputs.diagnostics());
        }
    });
}

void read_folder(const fs::path& folder, Purpose purpose, Project& project, Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    if (!fs::exists(folder / "game.toml")) {
        return diagnostics.error({}, fmt::format("there is no game.toml in \"{}\"", folder.string()),
                                 "give a project's folder, or make one with: cartwright new FOLDER");
    }
    inputs.note_folder(folder);
    inputs.note_folder(folder / "scripts");
    const SourceFile* file = inputs.read_text(folder / "game.toml");
    if (file == nullptr) return;
    const TomlDocument document(*file, diagnostics);
    if (!document.parsed()) return;

    const TomlTable root = document.root();
    project.settings = read_settings(root);
    project.runtime = read_own_runtime(root, folder, inputs);
    project.is_story = root.has("start") || (purpose == Purpose::story && !project.runtime.is_needed);
    project.text = read_text_settings(root.table("text"), folder, inputs);
    project.scripts = yarn::read_script_sources(folder, inputs);
    project.scripts.settings = yarn::read_script_settings(root);
    for (const auto& [name, record] : project.settings.items) {
        // Its accents may be typed in two ways.
        if (project.item_names.find(name.value))
            diagnostics.error(name.place, fmt::format("\"{}\" is declared twice", name.value), "rename one");
        project.item_names.add(name.value);
    }
    read_sheets(folder, root.table("sprites"), project, inputs);
    read_pictures(folder, project, inputs);
    read_meshes(folder, project, inputs);
    project.sounds.read(folder, root.table("audio"), inputs);
    tiled::Library library;
    read_tiled_project(folder, library, inputs);
    read_maps(find_assets(folder / "maps", map_extensions, inputs), library, project, inputs);
    read_rpg(root, project, inputs);
    document.report_unknown_keys();
    if (!project.is_story) return;

    if (!root.has("start")) {
        diagnostics.error(file->whole(), "the game has no start",
                          "name a map and its entrance: start = \"village.dock\"");
    } else if (project.settings.start.place.file != nullptr) {
        project.start = find_destination(project, project.settings.start, diagnostics).value_or(format::Destination{});
    }
    link_levels(project, inputs);
    link_rpg(project, inputs);
    link_worlds(folder, project, inputs);
}

}  // namespace

SheetId Project::built_in_sheet(std::string_view file, Inputs& inputs) {
    const AssetFile asset{fmt::format("built-in {}", asset_file(file).name), fs::path("(built-in)") / file};
    const auto index = static_cast<size_t>(std::ranges::find(sheets, asset.name, &SpriteSheet::name) - sheets.begin());
    if (index == sheets.size()) {
        const BuiltInSheet& built_in = *std::ranges::find(built_in_sheets, file, &BuiltInSheet::file);
        inputs.add(asset.path, std::string(built_in.bytes()));
        const SourceFile table(asset.path,
                               fmt::format("frame = [{}, {}]", built_in.frame.width, built_in.frame.height));
        sheets.push_back(read_sprite_sheet(asset, TomlDocument(table, inputs.diagnostics()).root(), inputs));
    }
    return static_cast<SheetId>(index);
}

Project read_project(const fs::path& path, Purpose purpose, Inputs& inputs) {
    Project project;
    project.names.add("player");
    project.names.add("self");
    const std::string extension = extension_of(path);
    if (fs::is_directory(path) || path.filename() == "game.toml") {
        const fs::path folder = fs::is_directory(path) ? path : (path.parent_path() / ".").lexically_normal();
        read_folder(folder, purpose, project, inputs);
    } else if (std::ranges::count(map_extensions, extension) > 0) {
        project.is_story = true;
        project.standing = MapStanding::lone;
        tiled::Library library;
        read_tiled_project_near(path, library, inputs);
        read_maps({asset_file(path)}, library, project, inputs);
        complete_lone_map(project, inputs);
    } else if (extension == ".yarn") {
        complete_lone_script(path, project, inputs);
    } else if (extension == ".pjgb") {
        read_pocketjs(path, project, inputs);
    } else if (inputs.read_bytes(path) != nullptr) {
        inputs.diagnostics().error({}, fmt::format("\"{}\" is nothing that a game is built from", path.string()),
                                   "give a project's folder, or a .tmx, .tmj, .yarn or .pjgb file");
    }
    // With a place, it counts as the author's text and not as one of the engine's English words.
    if (project.settings.title.value.empty())
        project.settings.title = {game_name(path), {project.settings.start.place.file}};
    close_levels(project);
    return project;
}

}  // namespace cw::tool
