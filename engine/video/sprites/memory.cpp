#include "engine/video/sprites/memory.hpp"

#include <array>

#include "engine/core/panic.hpp"
#include "engine/platform/placement.hpp"
#include "engine/video/layout.hpp"
#include "engine/video/sprites/attributes.hpp"

namespace cw::video {
namespace {

struct ResidentFrame {
    const uint32_t* tiles;
    uint16_t first_tile;
    uint16_t next;  // in its chain; links are one more than an index, and 0 ends the chain
};

// What the one video memory holds. It is too large for IWRAM, and is read only when a sprite changes.
struct Residents {
    std::array<uint16_t, 128> chains;
    std::array<const uint32_t*, sprite_palette_banks> palettes;
    std::array<ResidentFrame, sprite_tiles> frames;
};
CW_EWRAM Residents residents;

size_t chain_of(const uint32_t* tiles) {
    const uintptr_t address = reinterpret_cast<uintptr_t>(tiles);
    return (address >> 5 ^ address >> 11) % residents.chains.size();
}

}  // namespace

void SpriteMemory::restart() {
    // The last stamp is left for sprites that were never placed.
    const uint32_t next = stamp_ + stamp_unit;
    *this = {};
    stamp_ = next + stamp_unit == 0 ? 0 : next;
}

void SpriteMemory::panic_full() const {
    if (palettes_ran_out_) {
        panic({}, "the sprites on screen need more than the hardware's {} palettes: let sheets share colours",
              sprite_palette_banks);
    }
    panic({}, "the sprites on screen need more than the hardware's {} tiles: show fewer large frames", sprite_tiles);
}

int SpriteMemory::place(const format::Sheet& sheet, int frame) {
    const int bank = place_palette(sheet.palette.get());
    if (bank == no_room) return no_room;
    const int tile = place_tiles(sheet.frames[frame].get(), sheet.tiles_per_frame);
    return tile == no_room ? no_room : tile | bank << sprite_palette_shift;
}

inline int SpriteMemory::place_palette(const uint32_t* colours) {
    for (int bank = palettes_ - 1; bank >= 0; --bank) {
        if (residents.palettes[bank] == colours) return bank;
    }
    palettes_ran_out_ = palettes_ == sprite_palette_banks;
    if (palettes_ran_out_) return no_room;
    residents.palettes[palettes_] = colours;
    has_news_ = true;
    return palettes_++;
}

inline int SpriteMemory::place_tiles(const uint32_t* tiles, int count) {
    if (frames_ == 0) residents.chains = {};
    uint16_t& chain = residents.chains[chain_of(tiles)];
    for (int link = chain; link != 0; link = residents.frames[link - 1].next) {
        if (residents.frames[link - 1].tiles == tiles) return residents.frames[link - 1].first_tile;
    }
    const int first = next_tile_;
    if (first + count > sprite_tiles) return no_room;
    residents.frames[frames_] = {tiles, static_cast<uint16_t>(first), chain};
    chain = static_cast<uint16_t>(++frames_);
    next_tile_ = first + count;
    has_news_ = true;
    return first;
}

void SpriteMemory::upload() {
    constexpr int words_per_bank = colours_per_bank / 2;
    const auto sprite_palettes = platform::palette().last(sprite_palette_banks * words_per_bank);
    for (; uploaded_palettes_ < palettes_; ++uploaded_palettes_) {
        platform::copy_to_video(&sprite_palettes[uploaded_palettes_ * words_per_bank],
                                residents.palettes[uploaded_palettes_], words_per_bank);
    }
    for (int index = uploaded_frames_; index < frames_; ++index) {
        const ResidentFrame& frame = residents.frames[index];
        const int end = index + 1 < frames_ ? residents.frames[index + 1].first_tile : next_tile_;
        platform::copy_to_video(&platform::vram()[(first_sprite_tile + frame.first_tile) * words_per_tile], frame.tiles,
                                (end - frame.first_tile) * words_per_tile);
    }
    uploaded_frames_ = frames_;
    has_news_ = false;
}

}  // namespace cw::video
