#include "tool/project/pocketjs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/video/layout.hpp"

namespace cw::tool {
namespace {

constexpr int pocketjs_cell = 8;
constexpr int text_palette_bank = 15;
constexpr int16_t ticks_a_picture = 6;

Rgba from_gba_colour(uint16_t colour) {
    const auto channel = [&](int shift) { return static_cast<uint8_t>((colour >> shift & 31) << 3); };
    return {channel(0), channel(5), channel(10), 255};
}

// Pixels of value 0 are left as they are.
void paint_tile(const pjgb::Tile& tile, const pjgb::Palette& palette, int bank, Image& image, Point corner) {
    for (int at = 0; at < 64; ++at) {
        const int value = tile[at / 2] >> at % 2 * 4 & 15;
        if (value != 0) image.at(corner.x + at % 8, corner.y + at / 8) = from_gba_colour(palette[16 * bank + value]);
    }
}

SpriteSheet convert_sprite(const pjgb::Cartridge& cartridge, const pjgb::Sprite& sprite, bool is_the_players) {
    SpriteSheet sheet{.frame = {16, 16}, .columns = sprite.pictures};
    for (int tile = 0; tile < 16 * sprite.pictures; ++tile) {
        if (tile % 4 == 0) sheet.frames.emplace_back(16, 16);
        paint_tile(cartridge.sprite_tiles[sprite.first_tile + tile], cartridge.sprite_palette, sprite.palette_bank,
                   sheet.frames.back(), {tile % 2 * 8, tile / 2 % 2 * 8});
    }
    // The player's picture comes from a counter of 8 bits, which breaks the cycle when it wraps.
    const int steps = is_the_players && 256 % sprite.pictures != 0 ? 256 : sprite.pictures;
    for (const Direction way : all_directions) {
        const auto frame = [&](int step) {
            return static_cast<uint16_t>(index_of(way) * sprite.pictures + step % sprite.pictures);
        };
        sheet.stand[index_of(way)] = sheet.animations.size();
        sheet.animations.push_back({fmt::format("stand_{}", direction_names[index_of(way)]), {{frame(0), 0}}});
        sheet.walk[index_of(way)] = sheet.animations.size();
        sheet.animations.push_back({fmt::format("walk_{}", direction_names[index_of(way)])});
        for (int step = 0; step < steps; ++step)
            sheet.animations.back().steps.push_back({frame(step), ticks_a_picture});
    }
    return sheet;
}

// Beyond a small map the screen shows tile 0 in bank 0, so the drawing is at least as large as the screen.
tiled::Map convert_drawing(const pjgb::Cartridge& cartridge, const pjgb::Map& map, Place place) {
    tiled::Map drawing{.place = place,
                       .width = std::max(map.width, screen_size.width / pocketjs_cell),
                       .height = std::max(map.height, screen_size.height / pocketjs_cell),
                       .tile_width = pocketjs_cell,
                       .tile_height = pocketjs_cell,
                       .background = from_gba_colour(cartridge.background_palette[0])};
    std::map<std::pair<int, int>, uint32_t> numbers;
    tiled::TileLayer layer;
    for (int at = 0; at < drawing.width * drawing.height; ++at) {
        const auto [y, x] = std::div(at, drawing.width);
        const auto key = x < map.width && y < map.height
                             ? std::pair<int, int>(map.tiles[y * map.width + x], map.palette_bank)
                             : std::pair(0, 0);
        const auto [entry, is_new] = numbers.emplace(key, numbers.size() + 1);
        if (is_new) {
            const auto image = std::make_shared<Image>(pocketjs_cell, pocketjs_cell);
            paint_tile(cartridge.background_tiles[key.first], cartridge.background_palette, key.second, *image, {});
            drawing.tiles.push_back(std::make_shared<tiled::Tile>(
                tiled::Tile{.place = place, .picture = {image, 0, 0, pocketjs_cell, pocketjs_cell}}));
        }
        layer.cells.push_back({entry->second & 0xFFFF});
    }
    drawing.layers.emplace_back().content = std::move(layer);
    return drawing;
}

LevelActor convert_actor(const pjgb::Map& map, size_t index, Project& project, Place place) {
    const pjgb::Actor& source = map.actors[index];
    const auto movement = static_cast<format::Movement>(source.movement);
    LevelActor actor{.record = {.cell = source.cell,
                                .name = project.names.add(pocketjs_actor_name(index)),
                                .sheet = source.sprite ? static_cast<SheetId>(*source.sprite) : SheetId::none,
                                .when = format::When::always,
                                .speed = to_speed(usual_actor_speed),
                                .range = usual_range(movement),
                                .facing = source.facing,
                                .movement = movement,
                                .solid = source.blocks},
                     .place = place,
                     .name = pocketjs_actor_name(index)};
    // Only the first on a cell can be talked to.
    const auto hides_it = [&](const pjgb::Actor& other) {
        return other.cell == source.cell && other.movement + source.movement == 0;
    };
    if (source.script &&
        std::none_of(map.actors.begin(), map.actors.begin() + static_cast<std::ptrdiff_t>(index), hides_it)) {
        actor.talk = {pocketjs_node_name(*source.script, index), place};
    }
    return actor;
}

format::Destination convert_arrival(const pjgb::Arrival& arrival) {
    return {arrival.cell, static_cast<MapId>(arrival.map), facing_of(arrival.facing)};
}

Level convert_level(const pjgb::Map& map, std::string name, Project& project, Place place) {
    Level level{std::move(name), place, map.width, map.height, pocketjs_cell, pocketjs_cell};
    for (const bool is_blocked : map.blocked)
        level.terrain.push_back({is_blocked ? format::Terrain::solid : uint8_t{0}});
    for (size_t index = 0; index < map.actors.size(); ++index)
        level.actors.push_back(convert_actor(map, index, project, place));
    for (const pjgb::Warp& warp : map.warps) {
        if (!level.contains(warp.cell)) continue;
        level.zones.push_back({.record = {.corner = warp.cell,
                                          .width = 1,
                                          .height = 1,
                                          .destination = convert_arrival(warp.to),
                                          .name = NameId::none,
                                          .when = format::When::always,
                                          .kind = format::Zone::Kind::warp,
                                          .facing = Facing::any}});
    }
    return level;
}

void convert_settings(const pjgb::Cartridge& cartridge, Project& project, Place place) {
    Settings& settings = project.settings;
    settings.title.value = cartridge.title;
    settings.walk_speed = settings.run_speed = to_speed(2);
    settings.warp_fade_frames = 0;
    settings.stand_when_still = settings.centre_small_maps = settings.actors_turn_to_talk = false;

    Image glyphs(pocketjs_cell * pjgb::glyph_count, pocketjs_cell, from_gba_colour(cartridge.background_palette[0]));
    for (int glyph = 0; glyph < pjgb::glyph_count; ++glyph) {
        for (const int tile : {cartridge.box_tile, cartridge.first_glyph_tile + glyph}) {
            paint_tile(cartridge.background_tiles[tile], cartridge.background_palette, text_palette_bank, glyphs,
                       {pocketjs_cell * glyph, 0});
        }
    }
    TextSettings& text = project.text;
    text.glyph_sheet = {std::move(glyphs), place};
    text.speed = 0;
    text.lines = {7, place};
    text.prompt = text.cursor_wraps = false;
    text.opening_press_counts = true;
}

}  // namespace

std::string pocketjs_actor_name(size_t index) { return fmt::format("actor_{}", index); }

std::string pocketjs_node_name(int script, size_t actor) { return fmt::format("script_{}_of_actor_{}", script, actor); }

void read_pocketjs(const std::filesystem::path& path, Project& project, Inputs& inputs) {
    const SourceFile* file = inputs.read_bytes(path);
    if (file == nullptr) return;
    project.pocketjs = pjgb::read_cartridge(*file, inputs.diagnostics());
    if (!project.pocketjs) return;

    const pjgb::Cartridge& cartridge = *project.pocketjs;
    const Place place = file->whole();
    project.is_story = true;
    project.player_sheet = SheetId{0};
    project.start = convert_arrival(cartridge.start);
    convert_settings(cartridge, project, place);
    for (const pjgb::Sprite& sprite : cartridge.sprites) {
        SpriteSheet& sheet = project.sheets.emplace_back(convert_sprite(cartridge, sprite, project.sheets.empty()));
        sheet.name = fmt::format("sprite_{}", project.sheets.size() - 1);
        sheet.place = place;
        project.sheet_names.add(sheet.name);
    }
    // Maps keep their numbers, so one that is left out is made empty.
    const pjgb::Map left_out{1, 1, 0, {0}, {true}};
    for (int number = 0; number <= cartridge.maps.rbegin()->first; ++number) {
        const pjgb::Map& map = cartridge.maps.contains(number) ? cartridge.maps.at(number) : left_out;
        const std::string name = fmt::format("map_{}", number);
        project.map_names.add(name);
        project.maps.push_back(
            {path, convert_drawing(cartridge, map, place), convert_level(map, name, project, place)});
    }
}

}  // namespace cw::tool
