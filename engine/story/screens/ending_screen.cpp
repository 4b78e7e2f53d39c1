#include "engine/story/screens/ending_screen.hpp"

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

// So that a player who is hurrying through the last lines does not miss it.
constexpr int ticks_of_lingering = 90;

BoxPlace place_of_last_words(const Scenery& scenery) {
    return {screen_cells.inside(), Side::middle, scenery.is_blank() ? Side::middle : Side::end};
}

}  // namespace

void EndingScreen::open(Screens& screens) {
    step_ = Step::start;
    screens.open(*this);
}

// With no picture of its own, it keeps one that the script is showing.
void EndingScreen::show(Screens& screens) {
    const format::Backdrop& backdrop = screens.backstage().saving.record().ending;
    Scenery& scenery = *screens.crew().scenery;
    if (backdrop.sets_music) screens.crew().audio->play_music(backdrop.music);
    step_ = backdrop.picture == PictureId::none && scenery.shows_picture() ? Step::arriving : Step::leaving;
    if (step_ == Step::leaving) scenery.fade_out();
    scenery.end_script();
}

void EndingScreen::update(Screens& screens) {
    Scenery& scenery = *screens.crew().scenery;
    if (step_ == Step::leaving && scenery.is_dark()) {
        scenery.show_picture(screens.backstage().saving.record().ending.picture);
        scenery.arrive();
        step_ = Step::arriving;
    } else if (step_ == Step::arriving && scenery.is_settled()) {
        const std::string_view credits = screens.word(format::EngineWord::credits);
        if (credits.empty()) return show_the_end(screens);
        screens.draw(menu_, {.title = credits, .place = place_of_last_words(scenery), .title_align = Align::centre});
        step_ = Step::credits;
    } else if (step_ == Step::credits) {
        if (screens.update(menu_) == MenuEvent::picked) show_the_end(screens);
    } else if (step_ == Step::lingering && --ticks_left_ == 0) {
        step_ = Step::over;
        debug_block.ended = true;
    } else if (step_ == Step::over) {
        if (screens.update(menu_) == MenuEvent::picked || screens.buttons().pressed(Button::start))
            screens.backstage().menus.passage.open(screens, Passage::Goal::beginning);
    }
}

void EndingScreen::show_the_end(Screens& screens) {
    screens.draw(menu_, {.title = screens.word(format::EngineWord::the_end),
                         .place = place_of_last_words(*screens.crew().scenery),
                         .title_colour = TextColour::yellow,
                         .title_align = Align::centre});
    step_ = Step::lingering;
    ticks_left_ = ticks_of_lingering;
}

}  // namespace cw::story
