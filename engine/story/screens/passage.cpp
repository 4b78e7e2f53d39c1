#include "engine/story/screens/passage.hpp"

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {

void Passage::open(Screens& screens, Goal goal) {
    goal_ = goal;
    step_ = Step::fading;
    screens.close_all();
    screens.open(*this);
}

void Passage::show(Screens& screens) {
    screens.crew().scenery->fade_out();
    screens.crew().scenery->end_script();
}

void Passage::update(Screens& screens) {
    Saving& saving = screens.backstage().saving;
    switch (step_) {
        case Step::fading:
            if (saving.is_busy()) {
                saving.update();  // the slots are being checked
            } else if (screens.crew().scenery->is_dark()) {
                debug_block.ended = false;
                screens.crew().scenery->show_picture(PictureId::none);
                replace_game(saving);
            }
            return;
        case Step::cleared:
            if (goal_ == Goal::beginning) return begin(screens);
            screens.close();
            return screens.director().start_new_game();
        case Step::reading: {
            const SaveProgress progress = saving.update();
            if (progress == SaveProgress::done) goal_ = Goal::game_that_was_read;
            if (progress != SaveProgress::working) step_ = Step::fading;
            return;
        }
        case Step::applying:
            if (saving.update() == SaveProgress::done) screens.close();
            return;
    }
}

void Passage::replace_game(Saving& saving) {
    step_ = Step::applying;
    if (goal_ == Goal::game_that_was_read) return saving.start_applying();
    if (goal_ == Goal::launch) return saving.start_launching();
    step_ = Step::cleared;
    saving.clear_game();
}

void Passage::begin(Screens& screens) {
    Backstage& backstage = screens.backstage();
    Saving& saving = backstage.saving;
    const std::optional<int> newest = saving.newest();
    if (saving.record().has_title_screen) {
        screens.close();
        backstage.menus.title.open(screens);
    } else if (newest && saving.summary(*newest).state == SlotSummary::State::saved) {
        step_ = Step::reading;
        saving.start_reading(*newest);
    } else if (saving.has_any()) {
        screens.close();
        screens.crew().scenery->arrive();
        backstage.menus.slots.open(screens, SlotScreen::Purpose::load_or_begin);
    } else {
        goal_ = Goal::new_game;
    }
}

}  // namespace cw::story
