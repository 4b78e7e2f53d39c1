#include "engine/story/screens/pause_screen.hpp"

#include "engine/story/director.hpp"

namespace cw::story {

void PauseScreen::open(Screens& screens) {
    cursor_ = 0;
    screens.open(*this);
}

void PauseScreen::show(Screens& screens) {
    using enum format::EngineWord;
    const Saving& saving = screens.backstage().saving;
    own_rows_.clear();
    if (saving.record().saves_from_menu) own_rows_.push_back(save);
    if (saving.record().can_save) own_rows_.push_back(load);
    own_rows_.push_back(options);
    if (saving.record().has_title_screen) own_rows_.push_back(quit);
    own_rows_.push_back(resume);

    rows_.clear();
    for (const PauseRow& row : screens.pause_rows()) rows_.add(row.text.empty() ? screens.word(row.word) : row.text);
    for (const format::EngineWord word : own_rows_) rows_.add(screens.word(word), {}, word != load || saving.has_any());
    is_asking_ = false;
    screens.draw(menu_, {.rows = rows_.rows(), .place = {screen_cells, Side::end, Side::start}, .cursor = cursor_});
}

void PauseScreen::update(Screens& screens) {
    const MenuEvent event = screens.update(menu_);
    if (is_asking_) {
        if (event == MenuEvent::picked && menu_.cursor() == 0) {
            screens.backstage().menus.passage.open(screens, Passage::Goal::beginning);
        } else if (event == MenuEvent::picked || event == MenuEvent::cancelled) {
            show(screens);
        }
    } else if (event == MenuEvent::picked) {
        pick(screens);
    } else if (event == MenuEvent::cancelled || screens.buttons().pressed(Button::start)) {
        screens.close();
    }
}

void PauseScreen::pick(Screens& screens) {
    using enum format::EngineWord;
    cursor_ = menu_.cursor();
    if (cursor_ < std::ssize(screens.pause_rows())) return screens.open(*screens.pause_rows()[cursor_].screen);
    Menus& menus = screens.backstage().menus;
    switch (own_rows_[cursor_ - screens.pause_rows().size()]) {
        case save: return menus.slots.open(screens, SlotScreen::Purpose::save);
        case load: return menus.slots.open(screens, SlotScreen::Purpose::load);
        case options: return menus.options.open(screens);
        case quit: is_asking_ = true; return screens.ask(menu_, screens.word(ask_quit));
        default: return screens.close();
    }
}

}  // namespace cw::story
