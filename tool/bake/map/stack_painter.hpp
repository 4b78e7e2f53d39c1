#pragma once

#include <cstdint>
#include <span>

#include "tool/bake/map/arrangement.hpp"
#include "tool/bake/map/plane.hpp"
#include "tool/bake/map/scene.hpp"

namespace cw::tool::maps {

// Paints one background's share of a stack. Each pixel's colour, as Tiled shows it, goes to the highest background
// that has drawn there, so the backgrounds together are exact without the hardware blending anything.
class StackPainter {
public:
    StackPainter(const Scene& scene, const Arrangement& arrangement, uint8_t background)
        : scene_(scene), arrangement_(arrangement), background_(background) {}

    // Whether the top piece's colours depend on what is under it.
    bool mixes(Stack top) const;

    // Guards count for nothing here. Throws LocalMisfit.
    PlaneTile paint(uint32_t stack);

    // Whether it met pixels that should let another sheet show through, and made them clear or solid.
    bool hardened() const { return hardened_; }

private:
    // `frames` has the frame of each of the scene's clocks.
    TilePixels paint_picture(std::span<const Stack> items, std::span<const size_t> frames);
    uint8_t background_for_faint_pixels(uint8_t background) const;
    Colour settle(Rgba colour);

    const Scene& scene_;
    const Arrangement& arrangement_;
    uint8_t background_;
    bool hardened_ = false;
};

}  // namespace cw::tool::maps
