#include "tool/project/worlds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/tiled/world.hpp"

namespace cw::tool {
namespace {

// In pixels.
struct PlacedMap {
    MapId id;
    Level* level;
    Place place;
    int64_t left;
    int64_t top;

    int64_t right() const { return left + level->width * level->cell_width; }
    int64_t bottom() const { return top + level->height * level->cell_height; }
};

void join(const PlacedMap& from, const PlacedMap& to, Diagnostics& diagnostics) {
    const int64_t across = std::min(from.right(), to.right()) - std::max(from.left, to.left);
    const int64_t down = std::min(from.bottom(), to.bottom()) - std::max(from.top, to.top);
    if (across < 0 || down < 0 || across + down == 0) return;

    Level& level = *from.level;
    const Level& other = *to.level;
    if (level.cell_width != other.cell_width || level.cell_height != other.cell_height ||
        (to.left - from.left) % level.cell_width != 0 || (to.top - from.top) % level.cell_height != 0) {
        if (from.id > to.id) return;
        return diagnostics.error(
            to.place,
            fmt::format("the maps \"{}\" and \"{}\" touch, but their grids do not line up", level.name, other.name),
            "give them one tile size, and move them by whole tiles");
    }
    const Cell offset = Cell::at(static_cast<int>((to.left - from.left) / level.cell_width),
                                 static_cast<int>((to.top - from.top) / level.cell_height));
    // The strip of cells just outside each side, cut to where the other map lies.
    for (const Direction way : all_directions) {
        const int left = way == Direction::left ? -1 : way == Direction::right ? level.width : 0;
        const int top = way == Direction::up ? -1 : way == Direction::down ? level.height : 0;
        const Cell first = Cell::at(std::max<int>(left, offset.x), std::max<int>(top, offset.y));
        const Cell size = Cell::at(std::min(left + (dx_of(way) != 0 ? 1 : level.width), offset.x + other.width),
                                   std::min(top + (dy_of(way) != 0 ? 1 : level.height), offset.y + other.height)) -
                          first;
        if (size.x <= 0 || size.y <= 0) continue;
        level.zones.push_back({.record = {.corner = first,
                                          .width = static_cast<uint16_t>(size.x),
                                          .height = static_cast<uint16_t>(size.y),
                                          .destination = {first - offset, to.id, Facing::any},
                                          .name = NameId::none,
                                          .when = format::When::always,
                                          .kind = format::Zone::Kind::edge,
                                          .facing = facing_of(way),
                                          .keeps_offset = true},
                               .place = to.place});
    }
}

void link_world(const std::filesystem::path& path, Project& project, Inputs& inputs) {
    std::vector<PlacedMap> maps;
    for (const tiled::WorldMap& entry : tiled::read_world(path, inputs).value_or(std::vector<tiled::WorldMap>{})) {
        const std::optional<MapId> id =
            project.map_names.find({asset_file(entry.path).name, entry.place}, inputs.diagnostics());
        if (!id || !project.maps[index_of(*id)].drawing) continue;
        Level& level = project.maps[index_of(*id)].level;
        maps.push_back({*id, &level, entry.place, int64_t{entry.x} + level.origin.x * level.cell_width,
                        int64_t{entry.y} + level.origin.y * level.cell_height});
    }
    for (const PlacedMap& from : maps) {
        for (const PlacedMap& to : maps) {
            if (&from != &to) join(from, to, inputs.diagnostics());
        }
    }
}

}  // namespace

void link_worlds(const std::filesystem::path& folder, Project& project, Inputs& inputs) {
    constexpr std::array<std::string_view, 1> extensions{".world"};
    for (const AssetFile& file : find_assets(folder, extensions, inputs, Search::this_folder))
        link_world(file.path, project, inputs);
    for (const AssetFile& file : find_assets(folder / "maps", extensions, inputs))
        link_world(file.path, project, inputs);
}

}  // namespace cw::tool
