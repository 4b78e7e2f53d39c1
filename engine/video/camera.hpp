#pragma once

#include <algorithm>

#include "engine/core/geometry.hpp"
#include "engine/video/layout.hpp"

namespace cw {

// Where a map that is smaller than the screen lies on it.
enum class SmallMaps : bool { centred, top_left };

// The part of the world that is on the screen.
struct Camera {
    constexpr void centre_on(Point point) { top_left = point - Point{screen_size.width / 2, screen_size.height / 2}; }
    constexpr Point centre() const { return top_left + Point{screen_size.width / 2, screen_size.height / 2}; }

    // Shows nothing beyond the edges of a map of this size, on each axis where that can be done.
    constexpr void keep_within(Size map, SmallMaps small_maps = SmallMaps::centred) {
        const auto within = [&](int start, int spare) {
            if (spare >= 0) return std::clamp(start, 0, spare);
            return small_maps == SmallMaps::centred ? spare / 2 : 0;
        };
        top_left = {within(top_left.x, map.width - screen_size.width),
                    within(top_left.y, map.height - screen_size.height)};
    }

    Point top_left;
};

// A tag for the entity that the camera follows.
struct CameraTarget {};

}  // namespace cw
