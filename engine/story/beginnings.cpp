// How a game begins and ends, and how screens come between the Director and the player.
#include <utility>

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {

void Director::switch_on() {
    Backstage& backstage = *crew_.backstage;
    crew_.scenery->fade_out(true);
    if (!cartridge().saving) return start_new_game();

    backstage.saving.add(format::SavedPartId::items, backstage.inventory);
    backstage.saving.add(format::SavedPartId::party, backstage.adventure.saved_part());
    backstage.saving.open(*cartridge().saving, *this, crew_);
    backstage.saving.clear_game();
    debug_block.handover.hold = debug_address(&is_holding_player_);
    const format::Saving& record = *cartridge().saving;
    if (!record.launch && !record.has_title_screen && !backstage.saving.is_busy() && !backstage.saving.has_any())
        return start_new_game();
    // Every tick needs a stage, seen or not.
    backstage.first_conditions = conditions_of(crew_.stage->story().start.map);
    set_stage(crew_.stage->story().start, backstage.first_conditions);
    crew_.scenery->show_picture(PictureId::none);
    using enum Passage::Goal;
    const bool is_new = record.launch && record.launch->kind == format::Launch::Kind::new_game;
    backstage.menus.passage.open(backstage.screens, is_new ? new_game : record.launch ? launch : beginning);
}

void Director::clear_game() {
    crew_.backstage->machine.restart();
    crew_.backstage->conversation.close();
    main_thread() = {.owner = ActorIndex::none};
    background_threads_ = 0;
    is_locked_ = save_is_pending_ = question_is_pending_ = false;
    flow_ = {};
    reading_ = Reading::nothing;
    warp_.reset();
    debug_block.awaits_button = false;
    debug_block.beginning = format::Beginning::none;
    update_hold();
}

void Director::start_new_game() {
    const format::Story& story = crew_.stage->story();
    if (story.new_game != NodeId::none) begin_script(story.new_game, ActorIndex::none);
    crew_.audio->stop_music();
    crew_.stage->player().actor.facing = Direction::down;
    debug_block.beginning = format::Beginning::new_game;
    // At power-on there is no stage yet, on which ticks could pass while the conditions are read.
    if (ticks_ == 0) return enter(story.start, conditions_of(story.start.map));
    warp(story.start);
}

void Director::resume(const format::Destination& destination, Cell arrival, const ConditionBits& conditions) {
    publish_variables(crew_.stage->story(), crew_.backstage->machine.stored_values());
    enter(destination, conditions);
    arrival_ = arrival;
    debug_block.beginning = format::Beginning::record;
}

void Director::show_first_map() {
    set_stage(crew_.stage->story().start, crew_.backstage->first_conditions);
    crew_.stage->set_present(crew_.stage->player(), false);
}

// The console has no clock, so the player's first press stands in for one. A scenario presses in the same tick each
// time.
void Director::seed_chance() {
    if (!std::exchange(is_seeded_, true) && crew_.backstage->saving.is_open()) crew_.backstage->machine.seed(ticks_);
}

// The hold is let go in the next tick, so that the press that closed a screen does nothing else.
void Director::note_screens() {
    shows_screen_ = crew_.stage->is_paused = crew_.backstage->screens.is_open();
    if (shows_screen_) is_holding_player_ = true;
    crew_.steering->postpone_searches(ticks_);  // the frame may have begun by showing a whole menu
}

// A press in mid-step counts too.
void Director::ask_for_pause() {
    const Saving& saving = crew_.backstage->saving;
    if (saving.is_open() && saving.record().has_pause_menu) is_holding_player_ = pause_is_pending_ = true;
}

void Director::pause_after_step() {
    if (crew_.stage->player().step.remaining != 0) return;
    pause_is_pending_ = false;
    if (!script_is_running() && !shows_screen_ && crew_.scenery->is_settled())
        crew_.backstage->menus.pause.open(crew_.backstage->screens);
}

void Director::save_if_asked() {
    if (std::exchange(save_is_pending_, false))
        crew_.backstage->menus.slots.open(crew_.backstage->screens, SlotScreen::Purpose::save_for_script);
}

void Director::update_screens_and_dialogue() const {
    crew_.backstage->conversation.update(*crew_.buttons);
    if (shows_screen_) crew_.backstage->screens.tick();
    if (crew_.backstage->conversation.is_busy() || crew_.scenery->was_loading())
        crew_.steering->postpone_searches(ticks_);
}

}  // namespace cw::story
