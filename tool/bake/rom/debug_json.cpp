#include "tool/bake/rom/debug_json.hpp"

#include <nlohmann/json.hpp>

#include "engine/format/debug_block.hpp"
#include "tool/bake/mirrored_variables.hpp"
#include "tool/bake/rom/digest.hpp"

namespace cw::tool {
namespace {

using format::DebugBlock;
using Json = nlohmann::json;

Json numbered(const std::vector<std::string>& names) {
    Json numbers = Json::object();
    for (size_t id = 0; id < names.size(); ++id) numbers[names[id]] = id;
    return numbers;
}

Json debug_fields() {
    return {{"MAGIC", offsetof(DebugBlock, signature)},
            {"PLAYER_X", offsetof(DebugBlock, player_cell)},
            {"PLAYER_Y", offsetof(DebugBlock, player_cell) + offsetof(Cell, y)},
            {"PLAYER_DIR", offsetof(DebugBlock, player_facing)},
            {"CUR_MAP", offsetof(DebugBlock, map_low_byte)},
            {"TEXT_ACTIVE", offsetof(DebugBlock, text_open)},
            {"SCRIPT_ACTIVE", offsetof(DebugBlock, script_active)},
            {"FRAME", offsetof(DebugBlock, ticks)},
            {"CUR_TEXT", offsetof(DebugBlock, text)},
            {"CHOICE_CURSOR", offsetof(DebugBlock, cursor)},
            {"BOOTED", offsetof(DebugBlock, booted)},
            {"FLAGS", offsetof(DebugBlock, flags)},
            {"VARS", offsetof(DebugBlock, numbers)},
            {"MAP", offsetof(DebugBlock, map)},
            {"PLAYER_FREE", offsetof(DebugBlock, player_free)},
            {"MENU_ACTIVE", offsetof(DebugBlock, menu_open)},
            {"TYPING", offsetof(DebugBlock, typing)},
            {"LINE", offsetof(DebugBlock, line)},
            {"SCRIPT_MEMORY", offsetof(DebugBlock, script_memory)},
            {"ITEM_COUNTS", offsetof(DebugBlock, item_counts)}};
}

void add_variables(const BakedCartridge& baked, Json& json) {
    Json& variables = json["variables"] = Json::object();
    Json& flags = json["flags"] = Json::object();
    Json& numbers = json["vars"] = Json::object();
    for (const yarn::StoredValue& value : baked.scripts.stored_values) {
        variables[value.name] = {
            {"type", yarn::value_type_names[index_of(value.type)]}, {"offset", value.offset}, {"size", value.size}};
        if (!value.cases) continue;
        Json& cases = variables[value.name]["cases"] = Json::object();
        for (const yarn::EnumCase& one : *value.cases)
            std::visit([&](const auto& plain) { cases[one.name] = plain; }, one.value);
    }
    const MirroredVariables mirrored = mirrored_variables(baked.scripts);
    for (size_t id = 0; const yarn::StoredValue* flag : mirrored.flags) {
        const size_t address = format::debug_block_address + offsetof(DebugBlock, flags) + id / 8;
        flags[flag->name] = {{"id", id}, {"byteAddr", address}, {"bit", id % 8}};
        ++id;
    }
    for (size_t id = 0; const yarn::StoredValue* number : mirrored.numbers) {
        numbers[number->name] = {{"id", id},
                                 {"addr", format::debug_block_address + offsetof(DebugBlock, numbers) + 2 * id}};
        ++id;
    }
}

}  // namespace

std::string make_debug_json(const Project& project, const BakedCartridge& baked, uint32_t cartridge_address,
                            DebugTexts lines) {
    int map_tiles = 0;
    for (const TileMapCost& cost : baked.maps) map_tiles = std::max(map_tiles, cost.tiles);
    size_t sprite_tiles = 0;
    for (const format::Sheet& sheet : baked.record->sheets) sprite_tiles += sheet.frames.size() * sheet.tiles_per_frame;
    Json json{{"title", project.settings.title.value},
              {"cartridgeAddr", cartridge_address},
              {"blobSize", baked.record.bytes().size()},
              {"blobDigest", cartridge_digest(baked.record.bytes())},
              {"maps", numbered(project.map_names.names())},
              {"sprites", numbered(project.sheet_names.names())},
              {"bgTiles", map_tiles},
              {"objTiles", sprite_tiles}};
    if (project.is_story) {
        const format::Destination& start = project.start;
        json["start"] = {{"map", index_of(start.map)},
                         {"x", start.cell.x},
                         {"y", start.cell.y},
                         {"dir", index_of(direction_or(start.facing, Direction::down))}};
        json["debugAddr"] = format::debug_block_address;
        json["fields"] = debug_fields();
        json["items"] = numbered(project.item_names.names());
        json["heroes"] = numbered(project.rpg.heroes.names.names());
        json["skills"] = numbered(project.rpg.skills.names.names());
        json["enemies"] = numbered(project.rpg.enemies.names.names());
        Json& texts = json["texts"] = Json::array();
        if (lines == DebugTexts::listed) {
            for (const yarn::LineSource& line : baked.scripts.lines) texts.push_back(line.text);
        }
        Json& nodes = json["scripts"] = Json::object();
        for (size_t id = 0; const yarn::NodeOutline& node : baked.scripts.nodes) nodes[node.name] = id++;
        add_variables(baked, json);
    }
    return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace cw::tool
