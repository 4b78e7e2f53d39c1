// The bits of a hardware sprite.
#pragma once

#include <cstdint>

namespace cw::video {

// In the word that holds attributes 0 and 1.
inline constexpr uint32_t sprite_y_mask = 0xFF;
inline constexpr uint32_t sprite_affine = 1 << 8;
inline constexpr uint32_t sprite_double_size = 1 << 9;
inline constexpr uint32_t sprite_hidden = 1 << 9;  // without sprite_affine
inline constexpr uint32_t sprite_8_bits = 1 << 13;
inline constexpr int sprite_shape_shift = 14;
inline constexpr int sprite_x_shift = 16;
inline constexpr int sprite_matrix_shift = 25;
inline constexpr uint32_t sprite_flip_x = 1 << 28;
inline constexpr uint32_t sprite_flip_y = 1 << 29;
inline constexpr int sprite_size_shift = 30;

// In attribute 2, above the tile number.
inline constexpr int sprite_priority_shift = 10;
inline constexpr int sprite_palette_shift = 12;

inline constexpr int sprite_matrices = 32;

}  // namespace cw::video
