#pragma once

#include <cstdint>

#include "engine/text/cell_rect.hpp"

namespace cw {

// Where a box stands along one axis of its area. With `fill` it takes all of it.
enum class Side : uint8_t { start, middle, end, fill };

// Where a box goes. It is as small as its text allows, and never leaves `area`.
struct BoxPlace {
    CellRect area = screen_cells;
    Side across = Side::middle;
    Side down = Side::middle;

    [[nodiscard]] constexpr CellRect box_of(int width, int height) const {
        const auto offset = [](Side side, int spare) {
            return side == Side::middle ? spare / 2 : side == Side::end ? spare : 0;
        };
        if (across == Side::fill) width = area.width;
        if (down == Side::fill) height = area.height;
        return {area.x + offset(across, area.width - width), area.y + offset(down, area.height - height), width,
                height};
    }
};

}  // namespace cw
