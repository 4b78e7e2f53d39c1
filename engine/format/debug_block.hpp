// What a story game tells about itself, at the start of EWRAM. It reads only `handover`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/format/grid.hpp"
#include "engine/format/ids.hpp"
#include "engine/format/launch.hpp"
#include "engine/format/rpg_state.hpp"
#include "engine/format/story.hpp"

namespace cw::format {

inline constexpr uint32_t debug_block_address = 0x0200'0000;

// Marked text, in ROM or RAM.
struct DebugText {
    uint32_t address;
    uint16_t length;
    bool enabled;  // of an option
};

struct DebugActor {
    Cell cell;  // where it stands, or is stepping to
    Cell from;  // the same, or the cell that it is leaving; it blocks both
    Direction facing;
    bool present;
};

// How the game that is being played began. At the title screen, and between two games, none has.
enum class Beginning : uint8_t { none, new_game, record };

struct DebugBlock {
    static constexpr uint32_t expected_signature = 0x504A'4442;
    static constexpr uint16_t no_text = 0xFFFF;
    static constexpr size_t flag_count = 128;
    static constexpr size_t number_count = 16;
    static constexpr size_t most_options = 256;

    // The layout of PocketJS AOT.
    uint32_t signature;
    Cell player_cell;  // during a step, whichever of its two cells is further up or left
    Direction player_facing;
    uint8_t map_low_byte;
    bool text_open;  // false while a menu is open
    bool script_active;
    uint32_t ticks;  // finished before this one
    uint16_t text;   // the low bits of `line`, or no_text
    uint8_t cursor;
    bool booted;
    std::array<uint8_t, flag_count / 8> flags;  // the first true-or-false variables
    std::array<int16_t, number_count> numbers;  // the first number variables

    // Ours.
    MapId map;
    bool player_free;  // the player stands, and the next tick's buttons will move them
    bool menu_open;
    bool typing;         // the open text is still appearing
    bool awaits_button;  // a script waits for one of `awaited_buttons`
    uint16_t awaited_buttons;
    uint16_t option_count;
    bool entering_name;
    bool ended;            // "The End" is shown
    uint32_t line;         // the index in the Program of the last line shown
    uint32_t lines_shown;  // since power-on
    uint32_t option;       // the same two, for the options that the player chose
    uint32_t options_chosen;
    uint32_t script_memory;  // the address of the area that the Program lays out
    uint32_t item_counts;    // the address of one uint16_t an item
    DebugText speaker;
    DebugText said;
    std::array<uint32_t, most_conditions / 32> conditions;  // one bit for each When of the map
    RpgView rpg;
    DebugActor player;
    std::array<DebugActor, most_actors> actors;  // as Level::actors
    std::array<DebugText, most_options> options;
    bool options_have_values;
    std::array<DebugText, most_options> option_values;  // at the right of a menu's rows
    Beginning beginning;
    Handover handover;
};
static_assert(offsetof(DebugBlock, ticks) == 0x0C && offsetof(DebugBlock, flags) == 0x14 &&
              offsetof(DebugBlock, map) == 68);

}  // namespace cw::format
