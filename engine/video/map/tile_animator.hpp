#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/format/tile_map.hpp"

namespace cw::video {

// Keeps the time of a map's animations, and which picture of each is in video memory.
class TileAnimator {
public:
    void start(const format::TileMap& map);

    // Moves on by one frame of the screen, and says whether any clock came to a new frame of its own.
    bool tick() {
        now_ += microseconds_per_frame;
        return is_past(next_change_) && advance_clocks();
    }

    // Takes up the picture that the clocks now ask for, and says whether that is a new one.
    bool update(size_t animation);

    // The tiles of the picture last taken up.
    const uint32_t* picture(size_t animation) const { return pictures_[animation]; }

private:
    static constexpr uint32_t microseconds_per_frame = 16743;

    struct Clock {
        uint32_t frame_end = 0;
        uint32_t frame = 0;
    };

    bool is_past(uint32_t time) const { return static_cast<int32_t>(now_ - time) > 0; }
    bool advance_clocks();

    const format::TileMap* map_ = nullptr;
    uint32_t now_ = 0;  // wraps round
    uint32_t next_change_ = 0;
    std::array<Clock, format::most_map_clocks> clocks_{};
    std::array<const uint32_t*, format::most_map_animations> pictures_{};
};

}  // namespace cw::video
