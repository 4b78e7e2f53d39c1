// What a Tiled map means for play: its terrain, actors and zones. Names are still as the author wrote them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/format/story.hpp"
#include "tool/import/tiled/map.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool {

inline constexpr double usual_actor_speed = 0.5;
inline constexpr uint16_t endless_range = 1024;
constexpr uint16_t usual_range(format::Movement movement) {
    return movement == format::Movement::wander ? 3 : endless_range;
}

// An empty name means that there is none.
struct LevelActor {
    format::Actor record{};
    Place place;
    std::string name;
    Placed<std::string> sprite;
    Placed<std::string> talk;
    Placed<std::string> notice;
    Placed<std::string> script;
};

struct LevelZone {
    format::Zone record{};
    Place place;
    std::string name;
    Placed<std::string> node;
    Placed<std::string> to;
    std::optional<bool> keep_offset;
    std::vector<Placed<std::string>> battles;
    uint16_t steps = 0;
};

struct Level {
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    uint32_t index_of_cell(Cell cell) const { return static_cast<uint32_t>(cell.y * width + cell.x); }

    // Whether nobody can stand there, whatever the conditions say.
    bool is_always_solid(Cell cell) const;
    const LevelZone* find_entrance(std::string_view entrance) const;
    // Numbers a condition; the same text gets the same number. An empty one always holds.
    format::When add_condition(const Placed<std::string>& condition, Diagnostics& diagnostics);
    // "12,7", as Tiled's status bar has it.
    std::string describe_cell(Cell cell) const;

    std::string name;
    Place place;
    int width = 0;  // in cells
    int height = 0;
    int cell_width = 0;  // in pixels
    int cell_height = 0;
    Cell origin;
    std::vector<format::Terrain> terrain;
    std::vector<format::Patch> patches;
    std::vector<LevelZone> zones;
    std::vector<LevelActor> actors;
    std::vector<Cell> paths;
    std::vector<Placed<std::string>> conditions;  // by When
    Placed<std::string> enter;
    Placed<std::string> music;
    std::optional<MusicId> music_id;
};

// A lone map is a stranger's, or a part of a game: an object of it that cannot work is left out with a warning.
enum class MapStanding : bool { in_a_project, lone };

// Threads may call these. The first reads only the size and the terrain, for a game with no story.
Level read_ground(std::string name, const tiled::Map& map, MapStanding standing, Diagnostics& diagnostics);
Level read_level(std::string name, const tiled::Map& map, MapStanding standing, Diagnostics& diagnostics);

}  // namespace cw::tool
