#include "tool/play/live/recorder.hpp"

#include <utility>

namespace cw::tool::live {

Recorder::Recorder(LiveGame& game) : game_(game) {
    follow_the_game();
    first_ = exact_;
    begin_scene();
}

void Recorder::follow_the_game() {
    exact_ = {game_.start(), game_.save_memory_at_start(), scenes_.size()};
    is_seeded_ = false;
    view_.reset();
    if (game_.release()->carries_state()) view_.emplace(game_.emulator(), *game_.release()->names).read_state();
}

void Recorder::begin_scene() {
    scenes_.emplace_back();
    deeds_ = {};
    path_.clear();
    is_walking_ = asks_for_pause_ = false;
    frames_to_standing_ = cells_to_standing_ = 0;
    if (!view_) return;
    const format::DebugBlock& state = view_->state();
    lines_before_ = state.lines_shown;
    is_walking_ = state.player_free || is_walking(state);
    if (is_walking_) path_.push_back(view_->in_tiled(state.player.cell));
    cells_to_standing_ = state.player_free ? 1 : 0;
}

void Recorder::run_frame(uint16_t buttons) {
    // Nothing that is pressed on the error screen matters.
    if (game_.emulator().panic()) return game_.run_frame(buttons);
    scenes_.back().buttons.push_back(buttons);
    if (!view_) return game_.run_frame(buttons);
    follow_frame(buttons, buttons & ~game_.emulator().buttons());
}

void Recorder::follow_frame(uint16_t buttons, uint16_t pressed) {
    const format::DebugBlock& state = view_->state();
    const MapId map = state.map;
    const size_t deeds_before = deeds_.steps.size();
    const bool was_free = state.player_free;
    const bool was_title = state.beginning == format::Beginning::none;
    Encounter encounter;
    if (is_walking_) {
        encounter = foresee(*view_, buttons, pressed);
        asks_for_pause_ |= !was_free && (pressed & bit_of(Button::start)) != 0;
    } else if (pressed != 0) {
        deeds_.before_press(*view_, pressed);
    }

    game_.run_frame(buttons);
    if (!view_->read_state() || game_.emulator().panic()) return;

    deeds_.after_press(*view_);
    if (is_walking_ && (state.map != map || (!state.player_free && !is_walking(state)))) {
        if (asks_for_pause_ && !state.script_active && !encounter.by_name)
            encounter.on_the_cell = {press_text(bit_of(Button::start))};
        end_walk(encounter);
    }
    if (is_walking_ && view_->in_tiled(state.player.cell) != path_.back())
        path_.push_back(view_->in_tiled(state.player.cell));
    if (is_walking_ && state.player_free) {
        frames_to_standing_ = scenes_.back().buttons.size();
        cells_to_standing_ = path_.size();
    }

    const bool seeds = !is_seeded_ && pressed != 0 && (was_title ? deeds_.steps.size() > deeds_before : was_free);
    if (!seeds && (is_walking_ || !state.player_free)) return;
    is_seeded_ |= seeds;
    scenes_.back().seeds_chance = seeds;
    if (!seeds) deeds_.steps.push_back(continue_text());
    end_scene();
    begin_scene();
}

void Recorder::end_walk(const Encounter& encounter) {
    scenes_.back().walks = walks_along(path_, encounter);
    is_walking_ = false;
}

void Recorder::end_scene() {
    Scene& scene = scenes_.back();
    scene.deeds = std::move(deeds_.steps);
    if (scene.seeds_chance) return;
    note_ending(scene);
    scene.lines_shown = view_->state().lines_shown - lines_before_;
}

void Recorder::note_ending(Scene& scene) {
    const format::DebugBlock& state = view_->state();
    scene.map = view_->level().name.view();
    scene.cell = view_->in_tiled(state.player.cell);
    scene.facing = state.player.facing;
    scene.player_is_free = state.player_free;
    scene.entries = game_.state_now().entries;
}

void Recorder::note_reload(LiveGame::Reload reload) {
    if (reload == LiveGame::Reload::began_again) {
        has_dropped_scenes_ |= scenes_.size() > 1;
        scenes_.clear();
        follow_the_game();
        first_ = exact_;
        return begin_scene();
    }
    // The game has gone back to where the player last stood, which may have been before the press that seeded it.
    if (cells_to_standing_ == 0 && scenes_.size() > 1 && scenes_[scenes_.size() - 2].seeds_chance) {
        scenes_.pop_back();
        frames_to_standing_ = scenes_.back().buttons.size() - 1;
    }
    Scene walk{.is_cut_short = true};
    walk.buttons = std::move(scenes_.back().buttons);
    walk.buttons.resize(frames_to_standing_);
    path_.resize(cells_to_standing_);
    scenes_.pop_back();
    for (Scene& scene : scenes_) {
        scene.entries.reset();
        scene.lines_shown.reset();
    }
    scenes_.push_back(std::move(walk));

    follow_the_game();
    note_ending(scenes_.back());
    if (path_.empty() || path_.back() != scenes_.back().cell) path_.push_back(scenes_.back().cell);
    end_walk({});
    begin_scene();
}

void Recorder::finish() {
    constexpr int longest_wait = 60 * 60;
    if (!view_) return;
    const auto has_stopped = [&] { return game_.emulator().panic().has_value(); };
    for (int frame = 0; frame < longest_wait && !view_->waits_for_player() && !has_stopped(); ++frame) run_frame(0);
    if (has_stopped() || !view_->waits_for_player()) return;
    if (is_walking_) {
        end_walk({.on_the_cell = {turn_text(view_->state().player.facing)}});
        scenes_.back().walks.push_back({walk_text(path_.back())});
    } else {
        deeds_.steps.push_back(view_->state().text_open ? continue_until_text(*view_) : continue_text());
    }
    end_scene();
}

std::vector<uint16_t> Recorder::exact_buttons() const {
    std::vector<uint16_t> buttons;
    for (const Scene& scene : std::span(scenes_).subspan(exact_.first_scene))
        buttons.insert(buttons.end(), scene.buttons.begin(), scene.buttons.end());
    return buttons;
}

}  // namespace cw::tool::live
