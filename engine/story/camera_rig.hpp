#pragma once

#include "engine/story/stage.hpp"
#include "engine/video/camera.hpp"

namespace cw::story {

// Keeps the camera on the player, or where a script has panned it, and within the map.
class CameraRig {
public:
    // Goes back to the player at once.
    void enter(const Stage& stage);

    // Follows an actor, or with none looks at a cell.
    void pan(ActorIndex actor, Cell cell, int frames, const Camera& camera);
    void shake(int frames);

    bool is_panning() const { return pan_left_ > 0; }
    bool is_shaking() const { return shake_left_ > 0; }
    bool is_on_the_player() const { return actor_ == ActorIndex::player; }

    void aim(Camera& camera, const Stage& stage) {
        const Body& player = stage.player();
        look_at(camera, {player.position.x.floor(), player.position.y.floor() + player.step.lift});
        if (is_directed_) direct(camera, stage);
    }

private:
    void look_at(Camera& camera, Point feet) const {
        camera.centre_on({feet.x, feet.y - half_a_cell_});
        camera.keep_within(map_, small_maps_);
    }
    void direct(Camera& camera, const Stage& stage);

    bool is_directed_ = false;
    SmallMaps small_maps_{};
    ActorIndex actor_{};
    int half_a_cell_ = 0;
    Size map_;
    Cell cell_;
    Point pan_start_;
    int pan_frames_ = 0;
    int pan_left_ = 0;
    int shake_left_ = 0;
};

}  // namespace cw::story
