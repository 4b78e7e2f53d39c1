#include "engine/story/camera_rig.hpp"

#include <array>

namespace cw::story {

void CameraRig::enter(const Stage& stage) {
    is_directed_ = false;
    pan_left_ = shake_left_ = 0;
    actor_ = ActorIndex::player;
    small_maps_ = stage.story().centre_small_maps ? SmallMaps::centred : SmallMaps::top_left;
    half_a_cell_ = stage.cell_size().height / 2;
    map_ = stage.size();
}

void CameraRig::pan(ActorIndex actor, Cell cell, int frames, const Camera& camera) {
    is_directed_ = true;
    actor_ = actor;
    cell_ = cell;
    pan_start_ = camera.top_left;
    pan_frames_ = pan_left_ = std::clamp(frames, 0, 1 << 18);
}

void CameraRig::shake(int frames) {
    is_directed_ = true;
    shake_left_ = frames;
}

void CameraRig::direct(Camera& camera, const Stage& stage) {
    if (actor_ != ActorIndex::player) {
        const Position feet = actor_ == ActorIndex::none ? stage.feet_at(cell_) : stage.cast().body(actor_).position;
        look_at(camera, {feet.x.floor(), feet.y.floor()});
    }
    if (pan_left_ > 0) {
        const Fixed time = Fixed(pan_frames_ - --pan_left_) / pan_frames_;
        const Fixed eased = time * time * (3 - 2 * time);
        const Point way = camera.top_left - pan_start_;
        camera.top_left = pan_start_ + Point{(eased * way.x).round(), (eased * way.y).round()};
    }
    if (shake_left_ > 0) {
        static constexpr std::array<Point, 4> jolts{{{-2, 1}, {2, -1}, {-1, -2}, {1, 2}}};
        // At a map's edge it jolts inwards only, so that nothing beyond shows.
        const auto jolted = [](int start, int jolt, int spare) {
            return spare >= 2 ? std::clamp(start + jolt, 0, spare) : start + jolt;
        };
        const Point jolt = --shake_left_ > 0 ? jolts[shake_left_ / 2 % jolts.size()] : Point{};
        camera.top_left = {jolted(camera.top_left.x, jolt.x, map_.width - screen_size.width),
                           jolted(camera.top_left.y, jolt.y, map_.height - screen_size.height)};
    }
    is_directed_ = actor_ != ActorIndex::player || pan_left_ > 0 || shake_left_ > 0;
}

}  // namespace cw::story
