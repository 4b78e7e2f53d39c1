#include "engine/video/map/tile_animator.hpp"

#include <algorithm>
#include <limits>

namespace cw::video {

void TileAnimator::start(const format::TileMap& map) {
    map_ = &map;
    now_ = 0;
    next_change_ = 0;
    for (size_t index = 0; index < map.clocks.size(); ++index) clocks_[index] = {map.clocks[index].frames[0], 0};
    for (size_t index = 0; index < map.animations.size(); ++index) {
        pictures_[index] = map.animations[index].pictures.data();
    }
}

bool TileAnimator::advance_clocks() {
    bool changed = false;
    uint32_t soonest = std::numeric_limits<int32_t>::max();
    Clock* clock = clocks_.data();
    for (const format::MapClock& timing : map_->clocks) {
        const std::span<const uint32_t> frames = timing.frames.span();
        while (frames[clock->frame] != 0 && is_past(clock->frame_end)) {
            if (++clock->frame == frames.size()) clock->frame = 0;
            clock->frame_end += frames[clock->frame];
            changed = true;
        }
        if (frames[clock->frame] != 0) soonest = std::min(soonest, clock->frame_end - now_);
        ++clock;
    }
    next_change_ = now_ + soonest;
    return changed;
}

bool TileAnimator::update(size_t animation) {
    const format::MapAnimation& record = map_->animations[animation];
    size_t number = 0;
    for (const uint8_t clock : record.clocks)
        number = number * map_->clocks[clock].frames.size() + clocks_[clock].frame;
    const uint32_t* wanted =
        record.pictures.data() + number * record.tiles * map_->layers[record.layer].words_per_tile();
    if (pictures_[animation] == wanted) return false;
    pictures_[animation] = wanted;
    return true;
}

}  // namespace cw::video
