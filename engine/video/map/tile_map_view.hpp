#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/format/tile_map.hpp"
#include "engine/video/layout.hpp"
#include "engine/video/map/map_background.hpp"

namespace cw {

// Shows a map on backgrounds 1 to 3, and owns the backdrop colour. Only commit() touches the hardware.
// A game has one, as it has one screen.
class TileMapView {
public:
    // The map must stay where it is while it is shown. Its conditions start false, and the camera stays where it was.
    // Tiles that are in video memory from the last map are not loaded again.
    void show(const format::TileMap& map);
    // Leaves a black backdrop, and the map's video memory free for other uses.
    void hide();

    // Any jump is allowed. Beyond the map's edges lies the backdrop.
    void scroll_to(Point top_left) {
        if (top_left == camera_) return;
        camera_ = top_left;
        work_ |= drawn_for_.contains(top_left) ? scroll : draw;
    }

    // In pixels; nothing while hidden.
    Size size() const { return map_ != nullptr ? Size{map_->width, map_->height} : Size{}; }

    // Shows or removes all that has the `when` of this index.
    void set_condition(size_t index, bool holds, Caller caller = {});

    // Call it once a frame, in VBlank. What cannot be loaded in one VBlank takes several, and until it is whole only
    // the backdrop shows.
    void commit() {
        if (work_ == 0) return;
        if ((work_ & scroll) != 0) scroll_together();
        if (work_ != 0) do_work();
    }

    // Whether the screen shows all that has been asked for. A fade in should wait for it.
    bool ready() const { return (work_ & ~animate) == 0; }

private:
    enum Work : uint8_t { set_up = 1, draw = 2, scroll = 4, animate = 8 };

    void scroll_together() {
        work_ &= ~scroll;
        const uint32_t word = video::scroll_word(camera_);
        auto& registers = platform::video_registers().background_scroll;
        for (int layer = 0; layer < video::map_backgrounds; ++layer)
            registers[video::first_map_background + layer] = word;
    }

    void do_work();
    void set_up_hardware();
    // Gives the cycles that it took, roughly.
    int draw_layers();
    void animate_tiles(int cycles);
    void set_visible(bool visible);

    uint8_t work_ = 0;
    uint8_t layers_ = 0;
    bool visible_ = false;
    uint16_t animations_to_check_ = 0;
    uint16_t next_animation_ = 0;
    Point camera_;
    video::CameraRange drawn_for_;
    const format::TileMap* map_ = nullptr;
    std::array<video::MapBackground, video::map_backgrounds> backgrounds_{};
};

}  // namespace cw
