#pragma once

#include <array>
#include <cstdint>

#include "engine/mesh/draw_order.hpp"
#include "engine/mesh/raster.hpp"

namespace cw::mesh {

// What has been drawn on a page since it was cleared. Clearing a whole page would take a tenth of a frame.
class Stains {
public:
    void add(const Extent& extent);
    void add_everything();
    void clear(platform::VideoWord* page);

private:
    // In words across, and in rows down.
    struct alignas(4) Box {
        uint8_t left, top, width, height;
    };

    CW_IWRAM_CODE static void clear_box(platform::VideoWord* page, Box box);

    int count_ = 0;
    int words_ = 0;
    std::array<Box, most_bodies> boxes_{};
};

}  // namespace cw::mesh
