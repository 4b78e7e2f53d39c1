#include "tool/project/lone_file.hpp"

#include <algorithm>

#include "tool/project/links.hpp"

namespace cw::tool {
namespace {

using Kind = format::Zone::Kind;

bool is_free(const Level& level, Cell cell) {
    return level.contains(cell) && !level.terrain[level.index_of_cell(cell)].is_solid();
}

// By cell, whether a tile is shown there.
std::vector<bool> drawn_cells(const Level& level, const tiled::Map& map) {
    std::vector<bool> is_drawn(level.terrain.size());
    for (const tiled::Layer& layer : map.layers) {
        if (layer.tiles() == nullptr || !layer.visible || layer.parallax != tiled::Point{1, 1}) continue;
        for (int index = 0; index < map.width * map.height; ++index) {
            if (layer.tiles()->cells[index].empty()) continue;
            const int row = index / map.width;
            const double x = ((index % map.width + 0.5) * map.tile_width + layer.offset.x) / level.cell_width;
            const double y = ((row + 0.5) * map.tile_height + layer.offset.y) / level.cell_height;
            if (x >= 0 && y >= 0 && x < level.width && y < level.height)
                is_drawn[level.index_of_cell(Cell::at(static_cast<int>(x), static_cast<int>(y)))] = true;
        }
    }
    return is_drawn;
}

Cell nearest_drawn_cell(const Level& level, const std::vector<bool>& is_drawn, Cell to) {
    std::optional<Cell> nearest;
    for (int index = 0; index < level.width * level.height; ++index) {
        const Cell cell = Cell::at(index % level.width, index / level.width);
        if (is_drawn[index] && (!nearest || steps_between(cell, to) < steps_between(*nearest, to))) nearest = cell;
    }
    return nearest.value_or(to);
}

// Drawn cells count first.
std::vector<Cell> largest_open_part(const Level& level, const std::vector<bool>& is_drawn) {
    std::vector<bool> seen(level.terrain.size());
    for (const LevelActor& actor : level.actors) seen[level.index_of_cell(actor.record.cell)] = true;
    std::vector<Cell> largest;
    std::pair<std::ptrdiff_t, size_t> largest_size;
    std::vector<Cell> part;
    const auto visit = [&](Cell cell) {
        if (!is_free(level, cell) || seen[level.index_of_cell(cell)]) return;
        seen[level.index_of_cell(cell)] = true;
        part.push_back(cell);
    };
    for (int index = 0; index < level.width * level.height; ++index) {
        part.clear();
        visit(Cell::at(index % level.width, index / level.width));
        for (size_t next = 0; next < part.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows meanwhile
            for (const Direction way : all_directions) visit(part[next] + way);
        }
        const std::pair size(
            std::ranges::count_if(part, [&](Cell cell) { return is_drawn[level.index_of_cell(cell)]; }), part.size());
        if (size <= largest_size) continue;
        largest_size = size;
        largest.swap(part);
    }
    return largest;
}

format::Destination choose_start(Level& level, const tiled::Map& map, Diagnostics& diagnostics) {
    for (const LevelZone& zone : level.zones) {
        if (zone.record.kind == Kind::entrance) return {zone.record.corner, MapId{0}, zone.record.facing};
    }
    const std::vector<bool> is_drawn = drawn_cells(level, map);
    const Cell middle = nearest_drawn_cell(level, is_drawn, Cell::at(level.width / 2, level.height / 2));
    const std::vector<Cell> open = largest_open_part(level, is_drawn);
    const auto remoteness = [&](Cell cell) {
        return std::pair(!is_drawn[level.index_of_cell(cell)], steps_between(cell, middle));
    };
    if (!open.empty()) return {std::ranges::min(open, {}, remoteness)};
    diagnostics.warning(level.place, "every cell of the map blocks, so its collision is left out");
    std::ranges::fill(level.terrain, format::Terrain{});
    level.patches.clear();
    return {middle};
}

// Whatever needs a script or another map.
void leave_out_the_rest_of_the_game(Project& project, Level& level) {
    level.enter = {};
    for (LevelActor& actor : level.actors) {
        actor.talk = actor.notice = actor.script = {};
        actor.record.sight = 0;
    }
    std::vector<LevelZone> kept;
    for (LevelZone zone : level.zones) {
        Diagnostics unheard;
        const bool stays_here = zone.record.kind == Kind::warp && find_destination(project, zone.to, unheard);
        zone.keep_offset = false;
        if (zone.record.kind == Kind::entrance || (stays_here && !unheard.failed())) kept.push_back(zone);
    }
    level.zones = std::move(kept);
}

}  // namespace

void complete_lone_map(Project& project, Inputs& inputs) {
    ProjectMap& map = project.maps.front();
    if (!map.drawing) return;
    leave_out_the_rest_of_the_game(project, map.level);
    project.start = choose_start(map.level, *map.drawing, inputs.diagnostics());
    link_levels(project, inputs);
}

void complete_lone_script(const std::filesystem::path& path, Project& project, Inputs& inputs) {
    const SourceFile* script = inputs.read_text(path);
    if (script == nullptr) return;
    project.is_story = true;
    project.scripts.scripts = {script};
    project.settings.plays_first_node = true;

    const tiled::Map lawn{.place = script->whole(),
                          .width = 15,
                          .height = 10,
                          .tile_width = 16,
                          .tile_height = 16,
                          .background = {72, 136, 88, 255}};
    project.map_names.add("stage");
    project.maps.push_back({{}, lawn, read_level("stage", lawn, MapStanding::lone, inputs.diagnostics())});
    project.start = {Cell::at(7, 3)};
    link_levels(project, inputs);
}

std::string game_name(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    if (std::filesystem::is_directory(whole)) return (whole / "").parent_path().filename().string();
    return (whole.filename() == "game.toml" ? whole.parent_path().filename() : whole.stem()).string();
}

}  // namespace cw::tool
