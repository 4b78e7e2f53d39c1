#pragma once

#include <cstdint>

namespace cw::tool::tiled {

// A global tile id. Its fourth bit from the top turns hexagons, and stays set if such a map is made orthogonal.
constexpr uint32_t gid_flip_horizontal = 1U << 31;
constexpr uint32_t gid_flip_vertical = 1U << 30;
constexpr uint32_t gid_flip_diagonal = 1U << 29;
constexpr uint32_t gid_mask = (1U << 28) - 1;

}  // namespace cw::tool::tiled
