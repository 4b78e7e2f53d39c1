// Brings frames and palettes into video memory as they are first drawn, one after another. When it is full it starts
// again from empty. So nothing fragments, and whatever fits on one screen can be shown.
#pragma once

#include <cstdint>

#include "engine/format/sprites.hpp"

namespace cw::video {

class SpriteMemory {
public:
    static constexpr int no_room = -1;
    static constexpr uint32_t stamp_unit = 1 << 17;

    // Changes with each restart, so that a sprite can tell whether its place still holds. It comes round after 32,767
    // restarts, so a sprite that goes off screen forgets its place.
    uint32_t stamp() const { return stamp_; }
    void restart();
    // Restarts, and from now on keeps off so many of the first tiles and palettes.
    void leave_alone(int tiles, int palettes);

    // The frame's tile and palette bits of attribute 2, or no_room.
    int place(const format::Sheet& sheet, int frame);
    [[noreturn]] void panic_full() const;

    void commit() {
        if (has_news_) upload();
    }

private:
    int place_palette(const format::Sheet& sheet);
    int place_tiles(const uint32_t* tiles, const format::Sheet& sheet, int bank);
    void upload();

    uint32_t stamp_ = 0;
    int frames_ = 0;
    int uploaded_frames_ = 0;
    int next_tile_ = 0;
    int palettes_ = 0;
    int uploaded_palettes_ = 0;
    uint16_t first_tile_ = 0;
    uint8_t first_palette_ = 0;
    bool has_news_ = false;
    bool palettes_ran_out_ = false;
};

}  // namespace cw::video
