#pragma once

#include "engine/story/stage.hpp"
#include "engine/video/camera.hpp"
#include "engine/video/fade.hpp"
#include "engine/video/map/tile_map_view.hpp"

namespace cw::story {

// What fills the screen, the map or a picture, and the fades of warps and scripts.
class Scenery {
public:
    void open(TileMapView& view, Fade& fade, int warp_frames);

    void show_map(const Stage& stage);
    void show_conditions(const Stage& stage);
    // With none, the screen is black.
    void show_picture(PictureId picture);
    bool is_blank() const { return view_->size().width == 0; }
    // None while the map is shown.
    PictureId picture() const { return shows_picture_ ? picture_ : PictureId::none; }
    bool is_loaded() const { return view_->ready(); }
    bool shows_picture() const { return shows_picture_; }

    void fade_for_script(format::FadeWay way, int frames);
    bool is_faded_out() const { return fade_->is_out(); }
    bool is_fading() const { return fade_->is_changing(); }
    // A fade that the script has left out will be lifted.
    void end_script();

    // A warp is fade_out(), the change of map once is_dark(), then arrive(). It lasts until is_settled().
    void fade_out(bool at_once = false);
    bool is_dark() const { return !fade_->is_changing(); }
    void arrive();
    void update();
    // At the last update(), so that frame began with much work.
    bool was_loading() const { return was_loading_; }
    bool is_settled() const { return state_ == State::settled; }

private:
    enum class State : uint8_t { settled, leaving, loading, arriving };

    TileMapView* view_ = nullptr;
    Fade* fade_ = nullptr;
    int warp_frames_ = 0;
    PictureId picture_{};
    State state_ = State::settled;
    bool was_loading_ = false;
    bool shows_picture_ = false;
    bool script_faded_out_ = false;
};

}  // namespace cw::story
