#pragma once

#include <array>
#include <cstdint>

#include "engine/format/ids.hpp"
#include "engine/format/ref.hpp"

namespace cw::format {

struct AnimationStep {
    uint16_t frame;
    int16_t ticks;  // 0 stays for ever
};

struct Animation {
    Array<AnimationStep> steps;
    SheetId sheet;
    NameId name;
};

// Frames are padded to a size that the hardware has: on top, and evenly at the sides.
struct Sheet {
    // Each frame's tiles, row by row. Frames that look alike are one.
    Array<Ref<uint32_t>> frames;
    Ref<uint32_t> palette;    // sheets may share one
    uint32_t attributes;      // the shape, size and depth bits of the hardware's attributes 0 and 1
    uint8_t tiles_per_frame;  // in units of 32 bytes
    // Of 16 colours each. With more than one, a pixel is a byte that counts from the palette's own start.
    uint8_t palette_banks;
    uint8_t width;  // with the padding
    uint8_t height;
    uint8_t centre_x;  // of the frame as it was drawn, from the padded one's top left
    uint8_t centre_y;
    uint16_t animation_count;
    AnimationId first_animation;
    // By Direction.
    std::array<AnimationId, 4> stand;
    std::array<AnimationId, 4> walk;
};

}  // namespace cw::format
