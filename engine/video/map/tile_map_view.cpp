#include "engine/video/map/tile_map_view.hpp"

#include <algorithm>
#include <climits>

#include "engine/platform/placement.hpp"
#include "engine/video/map/map_tables.hpp"

namespace cw {
namespace {

// A frame's share of a load, during which the map is hidden. VBlank has 83,776 cycles.
constexpr int loading_cycles = 64'000;
// However late a commit is, walking must not blank the screen.
constexpr int least_drawing_cycles = 24'000;
// Less what drawing took. Pictures beyond it come a frame later.
constexpr int animation_cycles = 19'000;
constexpr int least_animation_cycles = 4000;
constexpr int cycles_to_check_animation = 250;

constexpr uint16_t map_display_bits =
    ((1 << video::map_backgrounds) - 1) * video::display_background(video::first_map_background);

CW_EWRAM video::MapTables map_tables;

}  // namespace

void TileMapView::show(const format::TileMap& map) {
    map_ = &map;
    layers_ = static_cast<uint8_t>(map.layers.size());
    work_ = set_up | draw;
    map_tables.conditions.clear(map.conditions);
    if (!map.animations.empty()) {
        map_tables.animator.start(map);
        animations_to_check_ = 0;
        next_animation_ = 0;
        work_ |= animate;
    }
    for (size_t layer = 0; layer < backgrounds_.size(); ++layer) {
        if (layer < layers_) {
            backgrounds_[layer].show(map, layer, map_tables);
        } else {
            backgrounds_[layer].forget_tiles();
        }
    }
}

void TileMapView::hide() {
    if (map_ == nullptr) return;  // the screen may be a 3D scene's by now
    map_ = nullptr;
    layers_ = 0;
    work_ = set_up;
    for (video::MapBackground& background : backgrounds_) background.forget_tiles();
}

void TileMapView::set_condition(size_t index, bool holds, Caller caller) {
    const size_t count = map_ != nullptr ? map_->conditions : 0;
    if (index >= count) panic(caller, "there is no condition {} on this map, which has {}", index, count);
    if (map_tables.conditions.holds(index) == holds) return;
    map_tables.conditions.flip(index);
    for (size_t layer = 0; layer < layers_; ++layer) backgrounds_[layer].conditions_changed();
    work_ |= draw;
}

void TileMapView::do_work() {
    if ((work_ & set_up) != 0) set_up_hardware();
    // Time stands still while the map is being loaded.
    const bool was_visible = visible_;
    const int drawing_cycles = (work_ & draw) != 0 ? draw_layers() : 0;
    if ((work_ & animate) != 0 && was_visible && visible_) animate_tiles(animation_cycles - drawing_cycles);
}

void TileMapView::set_up_hardware() {
    work_ &= ~set_up;
    set_visible(false);
    if (map_ == nullptr) {
        platform::palette<platform::VideoHalf>()[0] = 0;
        return;
    }
    platform::copy_to_video(platform::palette().data(), map_->palette.data(), map_->palette.size());
    for (size_t layer = 0; layer < layers_; ++layer) backgrounds_[layer].set_up();
}

int TileMapView::draw_layers() {
    video::TimeBudget budget(visible_ ? least_drawing_cycles : loading_cycles, loading_cycles);
    const bool began_hidden_in_vblank = !visible_ && video::in_vblank();
    video::CameraRange range{{INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}};
    for (video::MapBackground& background : std::span(backgrounds_).first(layers_)) {
        if (!background.update(camera_, budget)) {
            set_visible(false);
            return budget.used();
        }
        background.narrow(range);
    }
    drawn_for_ = range;
    // With slow wait states or a late start, a load may run into the picture, which would then appear from the middle.
    if (began_hidden_in_vblank && !video::in_vblank()) return budget.used();
    if (!visible_) set_visible(true);
    work_ &= ~draw;
    return budget.used();
}

void TileMapView::animate_tiles(int cycles) {
    video::TileAnimator& animator = map_tables.animator;
    if (animator.tick()) animations_to_check_ = static_cast<uint16_t>(map_->animations.size());
    if (animations_to_check_ == 0) return;

    video::TimeBudget share(least_animation_cycles, std::max(cycles, least_animation_cycles));
    for (; animations_to_check_ > 0 && !share.spent(); --animations_to_check_) {
        if (animator.update(next_animation_)) {
            const format::MapAnimation& animation = map_->animations[next_animation_];
            backgrounds_[animation.layer].replace_tiles(animation, animator.picture(next_animation_), share);
        }
        share.spend(cycles_to_check_animation);
        if (++next_animation_ == map_->animations.size()) next_animation_ = 0;
    }
}

void TileMapView::set_visible(bool visible) {
    visible_ = visible;
    uint16_t bits = 0;
    for (size_t layer = 0; visible && layer < layers_; ++layer) {
        bits |= video::display_background(backgrounds_[layer].background());
    }
    video::set_display_bits(map_display_bits, bits);
}

}  // namespace cw
