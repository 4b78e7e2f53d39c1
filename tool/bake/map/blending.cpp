#include "tool/bake/map/blending.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tool/support/channels.hpp"

namespace cw::tool::maps {
namespace {

constexpr std::array<std::string_view, 13> blend_mode_names{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};

uint8_t to_byte(double share) { return static_cast<uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255)); }

double soft_light(double under, double over) {
    if (over <= 0.5) return under - (1 - 2 * over) * under * (1 - under);
    const double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    return under + (2 * over - 1) * (lifted - under);
}

// The separable blend functions of the W3C's "Compositing and Blending".
double mix(BlendMode mode, double under, double over) {
    switch (mode) {
        case BlendMode::normal: return over;
        case BlendMode::add: return under + over;
        case BlendMode::multiply: return under * over;
        case BlendMode::screen: return under + over - under * over;
        case BlendMode::overlay: return mix(BlendMode::hard_light, /*under=*/over, /*over=*/under);
        case BlendMode::darken: return std::min(under, over);
        case BlendMode::lighten: return std::max(under, over);
        case BlendMode::colour_dodge: return under == 0 ? 0 : under >= 1 - over ? 1 : under / (1 - over);
        case BlendMode::colour_burn: return under == 1 ? 1 : 1 - under >= over ? 0 : 1 - (1 - under) / over;
        case BlendMode::hard_light: return over <= 0.5 ? 2 * under * over : mix(BlendMode::screen, under, 2 * over - 1);
        case BlendMode::soft_light: return soft_light(under, over);
        case BlendMode::difference: return std::abs(under - over);
        case BlendMode::exclusion: return under + over - 2 * under * over;
    }
    return over;
}

}  // namespace

std::optional<BlendMode> blend_mode_named(std::string_view name) {
    const auto* found = std::ranges::find(blend_mode_names, name);
    if (found == blend_mode_names.end()) return std::nullopt;
    return static_cast<BlendMode>(found - blend_mode_names.begin());
}

uint8_t opacity_of(double share) {
    return static_cast<uint8_t>(static_cast<int>(std::clamp(share, 0.0, 1.0) * 256) * 255 >> 8);
}

Rgba premultiplied(Rgba pixel, Rgba tint) {
    if (pixel.alpha == 0) return {};
    if (pixel.alpha == full_alpha && tint == no_tint) return pixel;
    const auto channel = [&](uint8_t value, uint8_t tint_value) {
        return scaled(scaled(scaled(value, pixel.alpha), tint_value), tint.alpha);
    };
    return {channel(pixel.red, tint.red), channel(pixel.green, tint.green), channel(pixel.blue, tint.blue),
            scaled(pixel.alpha, tint.alpha)};
}

Rgba blend(Rgba under, Rgba over, uint8_t opacity, BlendMode mode) {
    if (over.alpha == 0 || opacity == 0) return under;
    const double over_alpha = over.alpha * opacity / (255.0 * 255.0);
    const double under_alpha = under.alpha / 255.0;
    const double alpha = over_alpha + under_alpha * (1 - over_alpha);
    const auto channel = [&](uint8_t under_value, uint8_t over_value) {
        const double back = under_value / 255.0;
        const double front = static_cast<double>(over_value) / over.alpha;
        const double source = (1 - under_alpha) * front + under_alpha * mix(mode, back, front);
        return to_byte((over_alpha * source + (1 - over_alpha) * under_alpha * back) / alpha);
    };
    return {channel(under.red, over.red), channel(under.green, over.green), channel(under.blue, over.blue),
            to_byte(alpha)};
}

}  // namespace cw::tool::maps
