// Who owns which part of the video hardware in the tiled mode.
#pragma once

#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/platform/video_hardware.hpp"

namespace cw {

inline constexpr Size screen_size{240, 160};

namespace video {

inline constexpr int words_per_tile = 8;  // at 4 bits a pixel
inline constexpr int colours_per_bank = 16;

// Background 0 is the panel for text and menus; 1 to 3 show the map.
inline constexpr int panel_background = 0;
inline constexpr int first_map_background = 1;
inline constexpr int map_backgrounds = 3;

// Background memory: the map's tiles, the panel's tiles, then one screen block for each background.
inline constexpr int map_tiles = 1600;
inline constexpr int first_panel_tile = map_tiles;
inline constexpr int panel_tiles = 192;
inline constexpr int first_screen_block = 28;

// Background palettes: the map's, then the panel's one.
inline constexpr int map_palette_banks = 15;
inline constexpr int panel_palette_bank = 15;

inline constexpr int first_sprite_tile = 2048;
inline constexpr int sprite_tiles = 1024;
inline constexpr int sprite_palette_banks = 16;
inline constexpr int hardware_sprites = 128;

// Front to back. A sprite is drawn in front of a background of the same priority.
enum class Priority : uint8_t { panel, above_actors, actors, ground };

// Bits of the display control register. Each part of the picture switches only its own.
inline constexpr uint16_t display_linear_sprite_tiles = 1 << 6;
inline constexpr uint16_t display_sprites = 1 << 12;
constexpr uint16_t display_background(int background) { return static_cast<uint16_t>(0x100 << background); }

inline void set_display_bits(uint16_t owned, uint16_t value) {
    auto& control = platform::video_registers().display_control;
    control = static_cast<uint16_t>((control.read() & ~owned) | value);
}

}  // namespace video
}  // namespace cw
