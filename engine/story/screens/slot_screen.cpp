#include "engine/story/screens/slot_screen.hpp"

#include "engine/story/director.hpp"

namespace cw::story {
namespace {

using SlotKind = SlotSummary::State;

std::optional<int> first_empty_slot(const Saving& saving) {
    for (int slot = 0; slot < SaveStore::slot_count; ++slot) {
        if (saving.summary(slot).state == SlotKind::empty) return slot;
    }
    return std::nullopt;
}

}  // namespace

void SlotScreen::open(Screens& screens, Purpose purpose) {
    purpose_ = purpose;
    has_shown_list_ = false;
    screens.open(*this);
}

void SlotScreen::show(Screens& screens) {
    const Saving& saving = screens.backstage().saving;
    const std::optional<int> natural = !saves()            ? saving.newest()
                                       : saving.own_slot() ? saving.own_slot()
                                                           : first_empty_slot(saving);
    slot_ = natural.value_or(0);
    if (purpose_ == Purpose::save_for_script && natural && saving.summary(slot_).state <= SlotKind::saved)
        return start_work(screens);
    list_slots(screens);
}

void SlotScreen::list_slots(Screens& screens) {
    using enum format::EngineWord;
    constexpr uint32_t ticks_a_minute = 3584;
    const Saving& saving = screens.backstage().saving;
    rows_.clear();
    for (int index = 0; index < SaveStore::slot_count; ++index) {
        const auto [state, ticks, map] = saving.summary(index);
        std::string_view value = screens.word(state == SlotKind::empty     ? empty
                                              : state == SlotKind::damaged ? damaged
                                                                           : too_new);
        if (state == SlotKind::saved) {
            const WordId word = map ? saving.record().place_words[index_of(*map)] : format::no_place_word;
            const std::string_view place = word == format::no_place_word ? "" : screens.word(word);
            const uint32_t minutes = ticks / ticks_a_minute;
            value = rows_.keep("{}{}{}:{}{}", place, place.empty() ? "" : "  ", minutes / 60, minutes % 60 / 10,
                               minutes % 10);
        }
        rows_.add(rows_.keep("{} {}", screens.word(slot), index + 1), value, saves() || state == SlotKind::saved);
    }
    rows_.add(screens.word(purpose_ == Purpose::load_or_begin ? new_game : back));
    step_ = Step::choosing;
    has_shown_list_ = true;
    screens.draw(menu_, {.title = screens.word(saves() ? ask_save_slot : ask_load_slot),
                         .rows = rows_.rows(),
                         .place = {{2, 0, screen_cells.width - 4, screen_cells.height}, Side::fill},
                         .cursor = slot_,
                         .title_colour = TextColour::yellow});
}

void SlotScreen::update(Screens& screens) {
    if (step_ == Step::working) {
        const SaveProgress progress = screens.backstage().saving.update();
        if (progress != SaveProgress::working) end_work(screens, progress == SaveProgress::done);
        return;
    }
    const MenuEvent event = screens.update(menu_);
    if (event != MenuEvent::picked && event != MenuEvent::cancelled) return;
    const bool is_picked = event == MenuEvent::picked;
    if (step_ == Step::choosing) {
        if (is_picked && menu_.cursor() < SaveStore::slot_count) return pick(screens);
        if (purpose_ != Purpose::load_or_begin) return screens.close();
        if (is_picked) screens.backstage().menus.passage.open(screens, Passage::Goal::new_game);
    } else if (step_ == Step::telling_of_success) {
        purpose_ == Purpose::save ? screens.close_all() : screens.close();
    } else if (step_ == Step::asking && is_picked && menu_.cursor() == 0) {
        start_work(screens);
    } else if (step_ == Step::telling_of_failure && !has_shown_list_) {
        screens.close();
    } else {
        list_slots(screens);
    }
}

// The slot that this game is in already may be written without a question.
void SlotScreen::pick(Screens& screens) {
    using enum format::EngineWord;
    slot_ = menu_.cursor();
    const Saving& saving = screens.backstage().saving;
    const SlotKind state = saving.summary(slot_).state;
    if (!saves() || state == SlotKind::empty || (state == SlotKind::saved && saving.own_slot() == slot_))
        return start_work(screens);
    step_ = Step::asking;
    screens.ask(menu_, screens.word(state == SlotKind::saved ? ask_overwrite : ask_overwrite_damaged));
}

void SlotScreen::start_work(Screens& screens) {
    Saving& saving = screens.backstage().saving;
    step_ = Step::working;
    if (has_shown_list_) menu_.show_cursor(Menu::Cursor::resting);
    saves() ? saving.start_saving(slot_) : saving.start_reading(slot_);
}

void SlotScreen::end_work(Screens& screens, bool succeeded) {
    using enum format::EngineWord;
    if (succeeded && !saves())
        return screens.backstage().menus.passage.open(screens, Passage::Goal::game_that_was_read);
    if (succeeded && !has_shown_list_) return screens.close();
    step_ = succeeded ? Step::telling_of_success : Step::telling_of_failure;
    screens.draw(menu_, {.title = screens.word(succeeded ? saved
                                               : saves() ? save_failed
                                                         : load_failed),
                         .title_colour = succeeded ? TextColour::normal : TextColour::red});
}

}  // namespace cw::story
