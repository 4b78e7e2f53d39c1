// The commands and functions that the story game carries out for scripts. docs/commands.md describes them.
#pragma once

#include <cstdint>

#include "engine/format/grid.hpp"
#include "engine/format/ids.hpp"
#include "engine/format/program.hpp"

namespace cw::format {

enum class Command : uint16_t {
    wait,
    wait_all,
    wait_for,
    wait_button,
    warp,
    walk,
    face,
    place,
    show,
    hide,
    follow,
    unfollow,
    sprite,
    animate,
    emote,
    pan,
    fade,
    shake,
    picture,
    hide_picture,
    ask_name,
    give,
    take,
    language,
    refresh,
    music,
    sfx,
    save,
    ending,
    shop,
    battle,
    end_battle,
    earn,
    pay,
    heal,
    join,
    leave,
    lock_player,  // Yarn has no such command, since its scripts must leave the player free
};

enum class Function : uint16_t {
    count,
    is_here,
    money,
    level,
    health,
    in_party,
    battle_won,
    battle_lost,
    battle_fled,
    battle_turn
};

// Set in the HostId of a command that takes time, such as start_walk, when the script is not to wait for it.
inline constexpr uint16_t starts_only = 0x100;

// The texts that the engine itself shows, as WordId.
enum class EngineWord : uint16_t {
    name_prompt,
    name_alphabet,
    name_delete,
    name_done,
    yes,
    no,
    back,
    game_title,
    new_game,
    continue_game,
    resume,
    save,
    load,
    options,
    quit,
    ask_quit,
    language,
    text_speed,
    slow,
    normal,
    fast,
    instant,
    music_volume,
    effect_volume,
    ask_save_slot,
    ask_load_slot,
    slot,
    empty,
    damaged,
    too_new,
    ask_overwrite,
    ask_overwrite_damaged,
    saved,
    save_failed,
    load_failed,
    options_failed,
    the_end,
    credits,
    count  // the words of maps, items and the like follow
};

inline constexpr int longest_name = 16;  // letters

enum class FadeWay : uint8_t { in, out, white };

// An argument that says where: the name of something on the map, a direction, or a cell as Tiled numbers it.
class Spot {
public:
    static constexpr int farthest_cell = 16'383;

    constexpr explicit Spot(int32_t argument) : bits_(argument) {}
    constexpr Spot(NameId name) : bits_(static_cast<int32_t>(name)) {}
    constexpr Spot(Direction way) : bits_(direction_flag | static_cast<int32_t>(way)) {}
    constexpr Spot(Cell cell) : bits_(cell_flag | (cell.y & 0x7FFF) << 15 | (cell.x & 0x7FFF)) {}

    constexpr int32_t argument() const { return bits_; }
    constexpr bool is_cell() const { return (bits_ & cell_flag) != 0; }
    constexpr bool is_direction() const { return !is_cell() && (bits_ & direction_flag) != 0; }

    constexpr Cell cell() const { return Cell::at(bits_ << 17 >> 17, bits_ << 2 >> 17); }
    constexpr Direction direction() const { return static_cast<Direction>(bits_ & 3); }
    constexpr NameId name() const { return static_cast<NameId>(bits_); }

private:
    static constexpr int32_t cell_flag = 1 << 30;
    static constexpr int32_t direction_flag = 1 << 16;

    int32_t bits_;
};

// The argument of `emote`.
struct EmotePicture {
    SheetId sheet;
    uint16_t frame;
};

}  // namespace cw::format
