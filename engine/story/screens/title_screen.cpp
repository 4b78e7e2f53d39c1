#include "engine/story/screens/title_screen.hpp"

#include "engine/story/director.hpp"

namespace cw::story {

void TitleScreen::open(Screens& screens) {
    const format::Backdrop& backdrop = screens.backstage().saving.record().title;
    if (backdrop.picture == PictureId::none) {
        screens.director().show_first_map();
    } else {
        screens.crew().scenery->show_picture(backdrop.picture);
    }
    screens.crew().scenery->arrive();
    screens.crew().audio->play_music(backdrop.music);
    cursor_.reset();
    is_lit_ = false;
    screens.open(*this);
}

void TitleScreen::show(Screens& screens) {
    using enum format::EngineWord;
    constexpr int title_rows = 8;
    const Saving& saving = screens.backstage().saving;
    rows_.clear();
    rows_.add(screens.word(new_game));
    if (saving.record().can_save) rows_.add(screens.word(continue_game), {}, saving.has_any());
    rows_.add(screens.word(options));

    const std::string_view title = screens.word(game_title);
    if (!title.empty()) {
        title_.open(screens.panel(), {.text = title,
                                      .place = {{1, 1, screen_cells.width - 2, title_rows}},
                                      .align = Align::centre,
                                      .colour = TextColour::yellow,
                                      .most_tiles = Panel::ink_tiles / 2});
    }
    const CellRect below{0, 1 + title_rows, screen_cells.width, screen_cells.height - title_rows - 2};
    screens.draw(menu_, {.rows = rows_.rows(),
                         .place = {below, Side::middle, Side::end},
                         .cursor = cursor_.value_or(saving.has_any() ? 1 : 0)});
}

void TitleScreen::update(Screens& screens) {
    title_.update();
    if (!is_lit_) {
        is_lit_ = screens.crew().scenery->is_settled();
        return;
    }
    const bool picks = screens.update(menu_) == MenuEvent::picked || screens.buttons().pressed(Button::start);
    if (!picks || !menu_.rows()[menu_.cursor()].enabled) return;
    screens.director().seed_chance();
    Menus& menus = screens.backstage().menus;
    cursor_ = menu_.cursor();
    if (cursor_ == 0) return menus.passage.open(screens, Passage::Goal::new_game);
    if (cursor_ == std::ssize(menu_.rows()) - 1) return menus.options.open(screens);
    menus.slots.open(screens, SlotScreen::Purpose::load);
}

}  // namespace cw::story
