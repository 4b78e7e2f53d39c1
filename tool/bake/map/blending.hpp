// Tiled's arithmetic for pixels. It rounds where Qt does, since one step in 255 can be one in 31 on the GBA.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "tool/support/image.hpp"

namespace cw::tool::maps {

enum class BlendMode : uint8_t {
    normal,
    add,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    colour_dodge,
    colour_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

std::optional<BlendMode> blend_mode_named(std::string_view name);

inline constexpr uint8_t full_alpha = 255;
inline constexpr Rgba no_tint{255, 255, 255, 255};

uint8_t opacity_of(double share);

// The pixel with its alpha multiplied into its colour, and tinted.
Rgba premultiplied(Rgba pixel, Rgba tint);

// `over` is premultiplied; `under` and the result are not.
Rgba blend(Rgba under, Rgba over, uint8_t opacity, BlendMode mode);

}  // namespace cw::tool::maps
