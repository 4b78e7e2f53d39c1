// The world of a story game: where one can walk, who stands where, and what happens there.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/format/grid.hpp"
#include "engine/format/ids.hpp"
#include "engine/format/program.hpp"
#include "engine/format/ref.hpp"
#include "engine/format/rpg.hpp"

namespace cw::story {
struct Spawn;
}

namespace cw::format {

inline constexpr int most_actors = 64;       // on one map, beside the player
inline constexpr int most_conditions = 256;  // different ones on one map

// An index into Level::conditions.
enum class When : uint16_t { always = 0xFFFF };

// 4096ths of a pixel a frame.
enum class Speed : uint16_t {};

// What a cell is like to walk on.
struct Terrain {
    // One bit for each Direction of walking in which the cell cannot be entered.
    static constexpr uint8_t solid = 0x0F;
    static constexpr uint8_t closed_going(Direction way) { return static_cast<uint8_t>(1 << static_cast<int>(way)); }

    // A solid cell that one can talk across.
    static constexpr uint8_t counter = 0x10;
    // Nobody stands on it, but it is jumped over in the directions that are not closed.
    static constexpr uint8_t ledge = 0x20;

    // A warp or an entrance covers the cell, whatever its condition.
    static constexpr uint8_t doorway = 0x40;
    // A Zone or a Patch covers the cell. Unmarked cells need no search.
    static constexpr uint8_t marked = 0x80;

    constexpr bool is_solid() const { return (bits & solid) == solid || (bits & ledge) != 0; }
    constexpr bool admits(Direction way) const { return (bits & (closed_going(way) | ledge)) == 0; }
    constexpr bool is_counter() const { return (bits & counter) != 0; }
    constexpr bool is_ledge_going(Direction way) const { return (bits & (closed_going(way) | ledge)) == ledge; }
    constexpr bool is_marked() const { return (bits & marked) != 0; }

    uint8_t bits = 0;
};

// What one layer does to a cell.
struct TerrainChange {
    constexpr Terrain applied_to(Terrain terrain) const {
        return {static_cast<uint8_t>((terrain.bits & ~clear) | set)};
    }

    uint8_t clear = 0;
    uint8_t set = 0;
};

// A change that is not part of Level::terrain, because it or one beneath it has a condition.
struct Patch {
    uint32_t cell;  // y * width + x
    When when;
    TerrainChange change;
};

struct Destination {
    Cell cell;
    MapId map;
    Facing facing;               // any: as before
    bool depends_on_conditions;  // it names an entrance that has a `when`
};

// A rectangle of cells with a meaning.
struct Zone {
    // The order in which they act, and lie in Level::zones. An edge is a warp just outside the map.
    enum class Kind : uint8_t { step_trigger, warp, edge, encounters, press_trigger, entrance };

    constexpr bool covers(Cell cell) const {
        return static_cast<unsigned>(cell.x - corner.x) < width && static_cast<unsigned>(cell.y - corner.y) < height;
    }

    // Where a warp puts a player who steps on it at `cell`.
    constexpr Destination destination_from(Cell cell) const {
        Destination result = destination;
        if (keeps_offset) result.cell = result.cell + (cell - corner);
        return result;
    }

    Cell corner;
    uint16_t width;
    uint16_t height;
    Destination destination;
    NodeId node;
    NameId name;
    When when;
    Kind kind;
    Facing facing;  // that the player must have; of an entrance, that the player gets
    bool keeps_offset;
    uint8_t unused;
    EncountersId encounters;
};

// An index into Level::zones.
enum class ZoneId : uint16_t {};

// A map may have thousands of zones, which are too many to look through in a frame. Equal ones keep their order.
struct ZoneIndex {
    Array<Array<ZoneId>> by_square;  // row by row: the zones that reach into it
    Array<ZoneId> by_name;
    Array<ZoneId> entrances_by_key;  // the SaveKey of their name
    uint16_t columns;                // of squares
    uint8_t shift;                   // a square has 2^shift cells on a side
};

enum class Movement : uint8_t { still, wander, patrol_x, patrol_y, path };

struct Actor {
    Cell cell;
    uint32_t path_start;  // in Level::paths: every cell of a round trip
    uint32_t path_length;
    NameId name;
    SheetId sheet;  // none: a sign
    NodeId talk;
    NodeId notice;  // runs when the player comes into sight
    NodeId script;  // runs in the background
    When when;
    Speed speed;
    uint16_t range;  // how many cells it strays from `cell`, on each axis
    Direction facing;
    Movement movement;
    uint8_t sight;  // in cells
    bool solid;
};

// One map's rules. Its picture is the cartridge's map of the same MapId.
struct Level {
    constexpr bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.x) < width && static_cast<unsigned>(cell.y) < height;
    }

    // The squares at the border take in what lies beyond it.
    constexpr Cell square_of(Cell cell) const {
        return Cell::at(std::clamp<int>(cell.x, 0, width - 1) >> zone_index.shift,
                        std::clamp<int>(cell.y, 0, height - 1) >> zone_index.shift);
    }
    const Array<ZoneId>& zones_near(Cell cell) const {
        if (zone_index.by_square.size() == 1) return zone_index.by_square[0];
        const Cell square = square_of(cell);
        return zone_index.by_square[square.y * zone_index.columns + square.x];
    }
    const Zone& operator[](ZoneId id) const { return zones[index_of(id)]; }

    uint16_t width;  // in cells
    uint16_t height;
    uint16_t cell_width;  // in pixels
    uint16_t cell_height;
    Cell origin;           // what Tiled calls the top left cell
    Ref<Terrain> terrain;  // row by row
    Array<Patch> patches;  // by cell, then from the bottom layer up
    Array<Zone> zones;
    ZoneIndex zone_index;
    Array<Actor> actors;
    Ref<story::Spawn> spawns;  // one for each actor
    Array<Cell> paths;
    Array<ConditionId> conditions;  // by When
    Array<When> layer_conditions;   // by the TileMap's index
    String name;
    NodeId enter;
    MusicId music;
    bool sets_music;  // or else what is playing goes on
    bool has_background_scripts;
    bool has_lookouts;
};

struct Item {
    uint16_t most;
};

struct Story {
    Array<Level> levels;              // by MapId
    Array<Destination> destinations;  // that scripts warp to
    Array<SheetId> portraits;         // by PortraitId
    Array<Item> items;                // by ItemId
    Ref<Rpg> rpg;
    // Words in the script area, which the debug block shows.
    Array<uint32_t> mirrored_flags;
    Array<uint32_t> mirrored_numbers;
    Array<String> names;  // by NameId
    Destination start;
    std::array<NodeId, 10> button_nodes;  // by Button
    uint16_t bound_buttons;
    NodeId new_game;
    SheetId player_sheet;
    Speed walk_speed;
    Speed run_speed;
    uint8_t warp_fade_frames;
    bool centre_small_maps;
    bool actors_turn_to_talk;
    bool stand_when_still;  // or else keep the picture in which the walk ended
};

}  // namespace cw::format
