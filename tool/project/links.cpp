#include "tool/project/links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "engine/format/commands.hpp"

namespace cw::tool {
namespace {

using Kind = format::Zone::Kind;

struct Arrival {
    format::Destination destination;
    const LevelZone* entrance = nullptr;
};

std::vector<std::string> entrances_of(const Level& level) {
    std::vector<std::string> names;
    for (const LevelZone& zone : level.zones) {
        if (zone.record.kind == Kind::entrance) names.push_back(level.name + "." + zone.name);
    }
    return names;
}

std::string list_entrances(const Level& level) {
    const std::vector<std::string> names = entrances_of(level);
    if (names.empty()) return "in Tiled, add an object of the class \"entrance\" and give it a name";
    return "it has " + list_names(names);
}

// Either name may have dots of its own.
size_t end_of_map_name(const Project& project, std::string_view text) {
    if (project.map_names.find(text)) return text.size();
    for (size_t dot = text.rfind('.'); dot != std::string_view::npos && dot > 0; dot = text.rfind('.', dot - 1)) {
        if (project.map_names.find(text.substr(0, dot))) return dot;
    }
    return std::min(text.find('.'), text.size());
}

std::optional<Arrival> find_arrival(const Project& project, const Placed<std::string>& name, Diagnostics& diagnostics) {
    const size_t dot = end_of_map_name(project, name.value);
    const std::optional<MapId> map = project.map_names.find({name.value.substr(0, dot), name.place}, diagnostics);
    if (!map || !project.maps[index_of(*map)].drawing) return std::nullopt;
    const Level& level = project.maps[index_of(*map)].level;
    const auto refuse = [&](std::string message, std::string fix) {
        diagnostics.error(name.place, std::move(message), std::move(fix));
        return std::nullopt;
    };
    if (dot == name.value.size()) {
        return refuse(fmt::format("\"{}\" names a map, but no entrance on it", name.value), list_entrances(level));
    }

    const std::string rest = name.value.substr(dot + 1);
    if (const LevelZone* entrance = level.find_entrance(rest)) {
        return Arrival{
            {entrance->record.corner, *map, entrance->record.facing, entrance->record.when != format::When::always},
            entrance};
    }
    const std::optional<Cell> written = parse_cell(rest);
    if (!written) {
        return refuse(fmt::format("there is no entrance \"{}\" on the map \"{}\"", rest, level.name),
                      did_you_mean(diagnostics, name.value, entrances_of(level), list_entrances(level)));
    }
    const Cell cell = *written - level.origin;
    if (!level.contains(cell)) {
        return refuse(fmt::format("cell {} is off the map \"{}\"", rest, level.name),
                      fmt::format("its cells go from {} to {}", level.describe_cell({}),
                                  level.describe_cell(Cell::at(level.width - 1, level.height - 1))));
    }
    if (level.is_always_solid(cell)) {
        return refuse(fmt::format("cell {} of the map \"{}\" is in a wall", rest, level.name),
                      "choose one that can be walked on");
    }
    return Arrival{{cell, *map, Facing::any}};
}

bool has_a_lasting_actor(const Level& level, Cell cell) {
    return std::ranges::any_of(level.actors, [&](const LevelActor& actor) {
        return actor.record.cell == cell && actor.record.solid && actor.record.when == format::When::always;
    });
}

void report_actor_in_the_way(const Level& level, Cell cell, Place place, Diagnostics& diagnostics) {
    diagnostics.error(place,
                      fmt::format("the player would arrive on an actor, at cell {} of the map \"{}\"",
                                  level.describe_cell(cell), level.name),
                      "move one of the two");
}

void link_warp(const Project& project, const Level& level, LevelZone& warp, Diagnostics& diagnostics) {
    const std::optional<Arrival> arrival = find_arrival(project, warp.to, diagnostics);
    if (!arrival) return;
    format::Zone& record = warp.record;
    const LevelZone* entrance = arrival->entrance;
    record.destination = arrival->destination;
    record.keeps_offset = warp.keep_offset.value_or(entrance != nullptr && entrance->record.width == record.width &&
                                                    entrance->record.height == record.height);

    const Level& target = project.maps[index_of(record.destination.map)].level;
    for (int index = 0; index < record.width * record.height; ++index) {
        const Cell from = record.corner + Cell::at(index % record.width, index / record.width);
        const Cell to = record.destination_from(from).cell;
        if (level.is_always_solid(from)) continue;
        if (has_a_lasting_actor(target, to)) return report_actor_in_the_way(target, to, warp.to.place, diagnostics);
        if (!record.keeps_offset) return;
        if (!target.is_always_solid(to)) continue;
        return diagnostics.error(
            warp.to.place,
            fmt::format("from cell {} this warp leads into a wall or off the map, at cell {} of \"{}\"",
                        level.describe_cell(from), target.describe_cell(to), target.name),
            "it keeps the player's offset; make it smaller, or set its \"keep_offset\" to false");
    }
}

NameId name_id(Project& project, const std::string& name) {
    return name.empty() ? NameId::none : project.names.add(name);
}

}  // namespace

std::optional<Cell> parse_cell(std::string_view text) {
    const auto number = [](std::string_view digits) -> std::optional<int> {
        while (digits.starts_with(' ')) digits.remove_prefix(1);
        int value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
        const bool fits = value >= -format::Spot::farthest_cell && value <= format::Spot::farthest_cell;
        return error == std::errc() && end == digits.end() && fits ? std::optional(value) : std::nullopt;
    };
    const size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = number(text.substr(0, comma));
    const auto y = number(text.substr(comma + 1));
    return x && y ? std::optional(Cell::at(*x, *y)) : std::nullopt;
}

std::optional<format::Destination> find_destination(const Project& project, const Placed<std::string>& name,
                                                    Diagnostics& diagnostics) {
    const std::optional<Arrival> arrival = find_arrival(project, name, diagnostics);
    if (!arrival) return std::nullopt;
    const Level& level = project.maps[index_of(arrival->destination.map)].level;
    if (has_a_lasting_actor(level, arrival->destination.cell)) {
        report_actor_in_the_way(level, arrival->destination.cell, name.place, diagnostics);
    }
    return arrival->destination;
}

void link_levels(Project& project, Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    const auto sheet_of = [&](const Placed<std::string>& sprite) {
        if (project.standing == MapStanding::lone) return project.built_in_sheet("player.png", inputs);
        return project.sheet_names.find(sprite, diagnostics).value_or(SheetId::none);
    };
    const Placed<std::string>& player = project.settings.player_sprite;
    project.player_sheet = player.value.empty() ? project.built_in_sheet("player.png", inputs) : sheet_of(player);

    for (ProjectMap& map : project.maps) {
        if (!map.level.music.value.empty() && project.standing != MapStanding::lone) {
            map.level.music_id = project.sounds.find_music(map.level.music, diagnostics);
        }
        for (LevelActor& actor : map.level.actors) {
            actor.record.sheet = actor.sprite.value.empty() ? SheetId::none : sheet_of(actor.sprite);
            actor.record.name = name_id(project, actor.name);
        }
        for (LevelZone& zone : map.level.zones) {
            zone.record.name = name_id(project, zone.name);
            if (zone.record.kind == Kind::warp) link_warp(project, map.level, zone, diagnostics);
        }
    }
}

void close_levels(Project& project) {
    for (ProjectMap& map : project.maps) {
        Level& level = map.level;
        std::ranges::stable_sort(level.zones, {}, [](const LevelZone& zone) { return zone.record.kind; });
        for (const LevelZone& zone : level.zones) {
            if (zone.record.kind == Kind::edge) continue;
            const bool is_doorway = zone.record.kind == Kind::warp || zone.record.kind == Kind::entrance;
            const uint8_t marks = format::Terrain::marked | (is_doorway ? format::Terrain::doorway : 0);
            for (int y = 0; y < zone.record.height; ++y) {
                const auto row =
                    std::span(level.terrain).subspan(level.index_of_cell(zone.record.corner + Cell::at(0, y)));
                for (format::Terrain& terrain : row.first(zone.record.width)) terrain.bits |= marks;
            }
        }
    }
}

}  // namespace cw::tool
