// A PocketJS AOT cartridge, version 1, as plain data. Every number in it has been checked.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/format/grid.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::pjgb {

inline constexpr int flag_count = 128;
inline constexpr int variable_count = 16;
inline constexpr int glyph_count = 95;

using Tile = std::array<uint8_t, 32>;       // 4 bits a pixel, the left one in the low half
using Palette = std::array<uint16_t, 256>;  // 16 banks

struct Arrival {
    int map = 0;
    Cell cell;
    Direction facing{};
};

struct Actor {
    Cell cell;
    std::optional<int> sprite;
    Direction facing{};
    int movement = 0;  // as format::Movement
    bool blocks = false;
    std::optional<int> script;
};

struct Warp {
    Cell cell;
    Arrival to;
};

struct Map {
    int width = 0;
    int height = 0;
    int palette_bank = 0;
    std::vector<uint16_t> tiles;  // row by row
    std::vector<bool> blocked;
    std::vector<Actor> actors;
    std::vector<Warp> warps;
};

// Its pictures are four tiles each, by Direction.
struct Sprite {
    int first_tile = 0;
    int palette_bank = 0;
    int pictures = 1;  // for each direction
};

enum class Opcode : uint8_t {
    end,
    nop,
    text,
    set_flag,
    clear_flag,
    push_flag,
    push_const,
    pop,
    dup,
    eq,
    ne,
    invert,
    jump,
    jump_if_false,
    choice,
    lock_player,
    release_player,
    face_player,
    warp,
    set_var,
    add_var,
    push_var,
    give_item,
    battle,
    wait,
    play_sfx,
};

// An instruction with one depth of the stack. Code that is reached at several depths is there once for each, so that
// a pop from an empty stack is known beforehand.
struct Step {
    Opcode opcode{};
    int zeros_popped = 0;  // how many of the values that it pops are not there
    int first = 0;         // operands
    int second = 0;
    std::vector<int> options;
    Arrival arrival;
    std::optional<size_t> next;  // indices of steps in the same script
    std::optional<size_t> target;
};

// It starts with its first step.
using Script = std::vector<Step>;

struct Cartridge {
    std::string title;
    Arrival start;
    int first_glyph_tile = 0;
    int box_tile = 0;
    Palette background_palette{};
    Palette sprite_palette{};
    std::vector<Tile> background_tiles;
    std::vector<Tile> sprite_tiles;
    std::map<int, Map> maps;
    std::vector<Sprite> sprites;
    std::vector<std::string> texts;
    std::vector<Script> scripts;
};

// Gives nothing after reporting the first fault, with its byte offset.
std::optional<Cartridge> read_cartridge(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace cw::tool::pjgb
