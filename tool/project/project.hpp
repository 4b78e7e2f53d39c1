// A game as one model. Every name in it has been checked, but those of nodes, which the script compiler knows.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "tool/import/obj.hpp"
#include "tool/import/pjgb/cartridge.hpp"
#include "tool/import/tiled/map.hpp"
#include "tool/project/catalogue.hpp"
#include "tool/project/level/level.hpp"
#include "tool/project/own_runtime.hpp"
#include "tool/project/rpg/rpg.hpp"
#include "tool/project/script/sources.hpp"
#include "tool/project/settings.hpp"
#include "tool/project/sounds.hpp"
#include "tool/project/sprite_sheet.hpp"
#include "tool/project/text_settings.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

struct ProjectMap {
    std::filesystem::path path;
    std::optional<tiled::Map> drawing;  // nothing after a fault
    Level level;
};

struct Project {
    // Adds the sheet that is built in under that file's name, unless it is there already.
    SheetId built_in_sheet(std::string_view file, Inputs& inputs);

    // A story is a game with a start. Any other is only assets for a C++ game.
    bool is_story = false;
    MapStanding standing = MapStanding::in_a_project;
    OwnRuntime runtime;
    Settings settings;
    TextSettings text;
    yarn::ScriptSources scripts;
    std::optional<pjgb::Cartridge> pocketjs;  // whose scripts stand in place of those

    // Those of sprites/ come first, and have names. Portraits and built-in sheets follow.
    std::vector<SpriteSheet> sheets;
    Catalogue<SheetId> sheet_names{"sprite", "sprites are the PNG and Aseprite files in sprites/"};
    std::vector<SheetId> costumes;  // that scripts put on actors
    std::vector<SheetId> emotes;    // that scripts show
    std::vector<SheetId> portraits;
    Catalogue<PortraitId> portrait_names{"portrait", "portraits are the PNG files in portraits/"};
    std::vector<ProjectMap> maps;
    Catalogue<MapId> map_names{"map", "maps are the Tiled files in maps/"};
    std::vector<Placed<Image>> pictures;
    Catalogue<PictureId> picture_names{"picture", "pictures are the PNG files in pictures/"};
    std::vector<std::optional<ObjModel>> meshes;  // nothing after a fault
    Catalogue<MeshId> mesh_names{"mesh", "meshes are the OBJ files in meshes/"};
    Sounds sounds;
    Catalogue<ItemId> item_names{"item", "declare it in game.toml, as in [items.potion]"};
    RpgModel rpg;
    Catalogue<NameId> names{"object or animation", ""};

    SheetId player_sheet = SheetId::none;
    format::Destination start{};
    std::vector<format::Destination> destinations;  // that scripts warp to
    size_t first_place_word = 0;                    // the WordId of the first of settings.menus.places
};

// Whether a project with no `start`, and no C++ of its own, is at fault.
enum class Purpose : bool { story, any };

// `path` is a project's folder or its game.toml, or a lone map, script or PocketJS cartridge. With faults, it reads all
// that it can.
Project read_project(const std::filesystem::path& path, Purpose purpose, Inputs& inputs);

}  // namespace cw::tool
