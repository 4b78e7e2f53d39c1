// The picture of a map, ready for the hardware. docs/maps.md says how the tool arrives at it.
//
// A tile is 8x8 pixels. A block is 2x2 tiles, held as the entries that go into a screen block, and is the unit in
// which the screen is drawn. A metatile is a square of blocks, and a layer is a grid of metatiles.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/format/ref.hpp"

namespace cw::format {

inline constexpr int block_shift = 4;  // a block is 16 pixels wide
inline constexpr int parallax_shift = 16;

inline constexpr size_t most_map_conditions = 4096;
inline constexpr size_t most_map_clocks = 255;
inline constexpr size_t most_map_animations = 1023;
inline constexpr size_t most_layer_tiles = 65535;

// An entry of a screen block: the tile's index, then these.
inline constexpr uint32_t entry_index_mask = 0x3FF;
inline constexpr uint32_t entry_flip_x = 1 << 10;  // and the next bit flips y
inline constexpr int entry_bank_shift = 12;

// A streamed layer has a word for each entry. The high half is the tile's number in the layer, and the low half the
// hardware's entry, with one more than the tile's animation, or 0, in place of the index. A tile that always has a
// slot, as the blank one does, has the number 0 and that slot as its index.
inline constexpr int streamed_tile_shift = 16;

// A block that depends on a condition has this first word. Its second has the condition in the low bits, and above
// them which pair of MapLayer::alternatives to pick from: the first if false, the second if true.
inline constexpr uint32_t choice_mark = 0xFFFF'FFFF;
inline constexpr int choice_pair_shift = 12;
static_assert(most_map_conditions == 1 << choice_pair_shift);

constexpr int words_per_block(bool streamed) { return streamed ? 4 : 2; }

// How a layer follows the camera along one axis. The first two have `parallax_shift` bits of fraction.
struct LayerMotion {
    int32_t factor;
    int32_t fraction;
    int32_t offset;  // in whole pixels

    constexpr bool follows_camera() const { return factor == 1 << parallax_shift && offset == 0; }
    constexpr int scroll(int camera) const {
        return static_cast<int>((int64_t{camera} * factor + fraction) >> parallax_shift) + offset;
    }
};

// What one background shows.
struct MapLayer {
    LayerMotion x;
    LayerMotion y;
    uint16_t columns;  // of metatiles
    uint16_t rows;
    uint16_t first_slot;     // where its tiles lie in video memory, in tiles of 4 bits a pixel
    uint16_t slots;          // how many tiles of its own depth it may keep there
    uint8_t metatile_shift;  // a metatile is 1 << this blocks wide
    bool deep;               // 8 bits a pixel
    bool streamed;           // only the tiles on the screen are in video memory
    bool slots_by_place;     // streamed into a slot for each place in the window; animated tiles follow those
    bool above_actors;
    Array<uint16_t> grid;
    Array<uint32_t> metatiles;  // blocks, row by row in each; metatile 0 is blank
    Array<uint32_t> alternatives;
    Array<uint32_t> tiles;  // those that never change; tile 0 is blank

    constexpr int words_per_tile() const { return deep ? 16 : 8; }
};

// Each frame's length in microseconds. A frame of length 0 stays for good.
struct MapClock {
    Array<uint32_t> frames;
};

// A run of one layer's tiles whose pictures are replaced as time goes by.
struct MapAnimation {
    uint16_t layer;
    uint16_t first_tile;  // its slot, if it always has one
    uint16_t tiles;
    Array<uint8_t> clocks;     // their frames are the digits of the picture's number, the highest first
    Array<uint32_t> pictures;  // all its tiles, for each picture
};

struct TileMap {
    int32_t width;  // in pixels
    int32_t height;
    uint32_t conditions;
    Array<uint32_t> palette;  // two colours a word; the first is the backdrop
    Array<MapLayer> layers;   // from the back
    Array<MapClock> clocks;
    Array<MapAnimation> animations;
};

}  // namespace cw::format
