#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/format/tile_map.hpp"
#include "engine/video/map/block_grid.hpp"
#include "engine/video/map/time_budget.hpp"

namespace cw::video {

struct MapTables;

constexpr uint32_t scroll_word(Point scroll) {
    return static_cast<uint16_t>(scroll.x) | static_cast<uint32_t>(scroll.y) << 16;
}

// Places of the camera that need no more than the scroll registers set to them. `end` is just outside it.
struct CameraRange {
    constexpr bool contains(Point camera) const {
        return camera.x >= first.x && camera.x < end.x && camera.y >= first.y && camera.y < end.y;
    }

    Point first;
    Point end;
};

// One layer of a map on one background. It keeps the window of blocks that the screen touches drawn.
class MapBackground {
public:
    // These only take note.
    void show(const format::TileMap& map, size_t layer, MapTables& tables);
    void forget_tiles() { tiles_ = nullptr; }
    void conditions_changed() { outdated_ = !layer_->alternatives.empty(); }

    // These write to the hardware.
    void set_up() const;
    // Gives false if the budget ran out before the window was whole.
    bool update(Point camera, TimeBudget& budget) {
        const Point scroll = has_parallax_ ? parallax_scroll(camera) : camera;
        platform::video_registers().background_scroll[background_] = scroll_word(scroll);
        const Point window{scroll.x >> format::block_shift, (scroll.y - stagger_) >> format::block_shift};
        if (window == window_ && drawn_ == Drawn::wholly && !outdated_) return true;
        return layer_->streamed ? update_streamed(window, budget) : update_resident(window, budget);
    }
    void replace_tiles(const format::MapAnimation& animation, const uint32_t* picture, TimeBudget& budget) const;

    // Leaves of the range what the window that is drawn serves, which is nothing for a layer with parallax.
    void narrow(CameraRange& range) const {
        constexpr int side = 1 << format::block_shift;
        const Point first{window_.x * side, window_.y * side + stagger_};
        range.first = {std::max(range.first.x, first.x), std::max(range.first.y, first.y)};
        range.end = {std::min(range.end.x, first.x + side), std::min(range.end.y, first.y + side)};
        if (has_parallax_) range.end = range.first;
    }

    int background() const { return background_; }

private:
    enum class Drawn : uint8_t { nothing, partly, wholly };

    Point parallax_scroll(Point camera) const;
    bool load_still_tiles(TimeBudget& budget);
    bool load_animated_tiles(TimeBudget& budget);
    bool update_resident(Point window, TimeBudget& budget);
    bool update_streamed(Point window, TimeBudget& budget);
    size_t layer_index() const;
    platform::VideoWord* screen() const;

    Drawn drawn_ = Drawn::nothing;
    bool outdated_ = false;
    bool has_parallax_ = false;
    uint8_t background_ = 0;
    uint8_t stagger_ = 0;
    uint16_t first_slot_ = 0;
    uint16_t loaded_words_ = 0;    // of `tiles_`, from `first_slot_`
    uint16_t next_animation_ = 0;  // whose first picture is still to be loaded
    Point window_;
    const uint32_t* tiles_ = nullptr;
    const format::TileMap* map_ = nullptr;
    const format::MapLayer* layer_ = nullptr;
    MapTables* tables_ = nullptr;
    BlockGrid grid_;
};

}  // namespace cw::video
