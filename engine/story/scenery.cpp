#include "engine/story/scenery.hpp"

#include <utility>

#include "engine/format/assets.hpp"

namespace cw::story {

void Scenery::open(TileMapView& view, Fade& fade, int warp_frames) {
    view_ = &view;
    fade_ = &fade;
    warp_frames_ = warp_frames;
}

void Scenery::show_map(const Stage& stage) {
    shows_picture_ = false;
    view_->show(asset(stage.map()));
    show_conditions(stage);
}

void Scenery::show_conditions(const Stage& stage) {
    if (shows_picture_) return;
    for (size_t index = 0; const format::When when : stage.level().layer_conditions) {
        view_->set_condition(index++, stage.ground().holds(when));
    }
}

void Scenery::show_picture(PictureId picture) {
    shows_picture_ = true;
    picture_ = picture;
    if (picture == PictureId::none) return view_->hide();
    view_->show(asset(picture));
    const Size size = view_->size();
    view_->scroll_to({(size.width - screen_size.width) / 2, (size.height - screen_size.height) / 2});
}

void Scenery::fade_for_script(format::FadeWay way, int frames) {
    script_faded_out_ = way != format::FadeWay::in;
    if (!script_faded_out_) return fade_->in(frames);
    fade_->out(frames, way == format::FadeWay::white ? Fade::Colour::white : Fade::Colour::black, Fade::Text::stays);
}

void Scenery::end_script() {
    if (std::exchange(script_faded_out_, false) && state_ != State::leaving) state_ = State::loading;
}

void Scenery::fade_out(bool at_once) {
    state_ = State::leaving;
    if (warp_frames_ > 0 && !fade_->is_out()) fade_->out(at_once ? 0 : warp_frames_);
}

void Scenery::arrive() { state_ = fade_->is_out() ? State::loading : State::settled; }

void Scenery::update() {
    was_loading_ = state_ == State::loading;
    if (was_loading_ && view_->ready()) {
        if (!script_faded_out_ && fade_->is_out()) fade_->in(warp_frames_);
        state_ = State::arriving;
    }
    if (state_ == State::arriving && !fade_->is_changing()) state_ = State::settled;
}

}  // namespace cw::story
