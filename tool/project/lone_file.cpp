#include "tool/project/lone_file.hpp"

#include <algorithm>

#include "tool/project/links.hpp"

namespace cw::tool {
namespace {

using Kind = format::Zone::Kind;

bool is_free(const Level& level, Cell cell) {
    return level.contains(cell) && !level.terrain[level.index_of_cell(cell)].is_solid();
}

std::vector<Cell> largest_open_part(const Level& level) {
    std::vector<bool> seen(level.terrain.size());
    for (const LevelActor& actor : level.actors) seen[level.index_of_cell(actor.record.cell)] = true;
    std::vector<Cell> largest;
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
        if (part.size() > largest.size()) largest.swap(part);
    }
    return largest;
}

format::Destination choose_start(Level& level, Diagnostics& diagnostics) {
    for (const LevelZone& zone : level.zones) {
        if (zone.record.kind == Kind::entrance) return {zone.record.corner, MapId{0}, zone.record.facing};
    }
    const Cell middle = Cell::at(level.width / 2, level.height / 2);
    const std::vector<Cell> open = largest_open_part(level);
    if (!open.empty()) return {std::ranges::min(open, {}, [&](Cell cell) { return steps_between(cell, middle); })};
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
    project.start = choose_start(map.level, inputs.diagnostics());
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
