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
    uint8_t tile_count;
    uint8_t first_colour;  // to add to the pixels of an 8-bit frame
};

// What the one video memory holds. It is too large for IWRAM, and is read only when a sprite changes.
struct Residents {
    std::array<uint16_t, 128> chains;
    std::array<const uint32_t*, sprite_palette_banks> palettes;
    std::array<ResidentFrame, sprite_tiles> frames;
};
CW_EWRAM Residents residents;

constexpr int words_per_bank = colours_per_bank / 2;

size_t chain_of(const uint32_t* tiles) {
    const uintptr_t address = reinterpret_cast<uintptr_t>(tiles);
    return (address >> 5 ^ address >> 11) % residents.chains.size();
}

// An 8-bit sprite cannot choose a bank, so its pixels must point at wherever its palette has come to lie.
CW_IWRAM_CODE void copy_with_colours_moved(platform::VideoWord* to, const uint32_t* from, int words, uint32_t by) {
    constexpr uint32_t low_bits = 0x7F7F7F7F;
    const uint32_t by_in_each_byte = by * 0x01010101;
    for (const uint32_t* const end = from + words; from != end; from += 2, to += 2) {
        const auto moved = [&](uint32_t pixels) {
            const uint32_t top_bits =
                (((pixels & low_bits) + low_bits) | pixels) & ~low_bits;  // of bytes that are not 0
            return pixels + (((top_bits << 1) - (top_bits >> 7)) & by_in_each_byte);
        };
        const uint32_t first = from[0];
        const uint32_t second = from[1];
        to[0] = moved(first);
        to[1] = moved(second);
    }
}

}  // namespace

void SpriteMemory::restart() { leave_alone(first_tile_, first_palette_); }

void SpriteMemory::leave_alone(int tiles, int palettes) {
    // The last stamp is left for sprites that were never placed.
    const uint32_t next = stamp_ + stamp_unit;
    *this = {};
    stamp_ = next + stamp_unit == 0 ? 0 : next;
    next_tile_ = first_tile_ = static_cast<uint16_t>(tiles);
    palettes_ = uploaded_palettes_ = first_palette_ = static_cast<uint8_t>(palettes);
    for (int bank = 0; bank < palettes; ++bank) residents.palettes[bank] = nullptr;
}

void SpriteMemory::panic_full() const {
    if (first_tile_ != 0) {
        panic(no_caller,
              "over a 3D scene, the sprites on screen can have {} tiles and {} palettes: show fewer different frames",
              sprite_tiles - first_tile_, sprite_palette_banks - first_palette_);
    }
    if (palettes_ran_out_) {
        panic(no_caller, "the sprites on screen need more than the hardware's {} palettes: give sheets fewer colours",
              sprite_palette_banks);
    }
    panic(no_caller, "the sprites on screen need more than the hardware's {} tiles: show fewer large frames",
          sprite_tiles);
}

int SpriteMemory::place(const format::Sheet& sheet, int frame) {
    const int bank = place_palette(sheet);
    if (bank == no_room) return no_room;
    const int tile = place_tiles(sheet.frames[frame].get(), sheet, bank);
    return tile == no_room ? no_room : tile | bank << sprite_palette_shift;
}

inline int SpriteMemory::place_palette(const format::Sheet& sheet) {
    const uint32_t* colours = sheet.palette.get();
    const int first = palettes_;
    for (int bank = first - 1; bank >= 0; --bank) {
        if (residents.palettes[bank] == colours) return bank;
    }
    const int end = first + sheet.palette_banks;
    palettes_ran_out_ = end > sprite_palette_banks;
    if (palettes_ran_out_) return no_room;
    for (int bank = first; bank < end; ++bank, colours += words_per_bank) residents.palettes[bank] = colours;
    palettes_ = end;
    has_news_ = true;
    return first;
}

inline int SpriteMemory::place_tiles(const uint32_t* tiles, const format::Sheet& sheet, int bank) {
    if (frames_ == 0) residents.chains = {};
    uint16_t& chain = residents.chains[chain_of(tiles)];
    for (int link = chain; link != 0; link = residents.frames[link - 1].next) {
        if (residents.frames[link - 1].tiles == tiles) return residents.frames[link - 1].first_tile;
    }
    int first = next_tile_;
    int first_colour = 0;
    if (sheet.palette_banks > 1) {
        first += first & 1;  // as the hardware asks of 8-bit sprites
        first_colour = bank * colours_per_bank;
    }
    const uint8_t count = sheet.tiles_per_frame;
    if (first + count > sprite_tiles) return no_room;
    residents.frames[frames_] = {tiles, static_cast<uint16_t>(first), chain, count, static_cast<uint8_t>(first_colour)};
    chain = static_cast<uint16_t>(++frames_);
    next_tile_ = first + count;
    has_news_ = true;
    return first;
}

void SpriteMemory::upload() {
    const auto sprite_palettes = platform::palette().last(sprite_palette_banks * words_per_bank);
    for (; uploaded_palettes_ < palettes_; ++uploaded_palettes_) {
        platform::copy_to_video(&sprite_palettes[uploaded_palettes_ * words_per_bank],
                                residents.palettes[uploaded_palettes_], words_per_bank);
    }
    for (int index = uploaded_frames_; index < frames_; ++index) {
        const ResidentFrame& frame = residents.frames[index];
        platform::VideoWord* to = &platform::vram()[(first_sprite_tile + frame.first_tile) * words_per_tile];
        const int words = frame.tile_count * words_per_tile;
        if (frame.first_colour == 0) {
            platform::copy_to_video(to, frame.tiles, words);
        } else {
            copy_with_colours_moved(to, frame.tiles, words, frame.first_colour);
        }
    }
    uploaded_frames_ = frames_;
    has_news_ = false;
}

}  // namespace cw::video
