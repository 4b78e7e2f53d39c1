#include "engine/story/screens/screen.hpp"

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

// Scenarios see a menu as they see a script's options, and a message or a title as its line.
void publish_menu(const Menu* menu) {
    const bool shows_list = menu != nullptr && menu->shows_list();
    debug_block.menu_open = shows_list;
    debug_block.text_open = menu != nullptr && !shows_list;
    debug_block.options_have_values = shows_list;
    debug_block.typing = false;
    debug_block.speaker = {};
    debug_block.said = menu != nullptr ? debug_text(menu->title()) : format::DebugText{};
    if (!shows_list) return;
    const auto rows = menu->rows().first(std::min(menu->rows().size(), debug_block.options.size()));
    for (size_t index = 0; const MenuOption& row : rows) {
        debug_block.options[index] = debug_text(row.text, row.enabled);
        debug_block.option_values[index++] = debug_text(row.value);
    }
    debug_block.option_count = static_cast<uint16_t>(rows.size());
    debug_block.cursor = static_cast<uint8_t>(menu->cursor());
}

}  // namespace

void Screens::attach(Director& director, const Crew& crew, Panel& panel) {
    director_ = &director;
    crew_ = &crew;
    panel_ = &panel;
}

void Screens::open(Screen& screen, Caller caller) {
    crew_->backstage->conversation.close();
    stack_.push_back(&screen, caller);
    top_is_shown_ = false;
    director_->note_screens();
}

void Screens::close() {
    stack_.pop_back();
    top_is_shown_ = false;
    if (stack_.empty()) panel_->give_back();
    director_->note_screens();
}

void Screens::close_all() {
    while (is_open()) close();
}

MenuEvent Screens::update(Menu& menu) const {
    const MenuEvent event = menu.update(buttons());
    play_sound_of(event);
    return event;
}

void Screens::play_sound_of(MenuEvent event) const {
    if (event == MenuEvent::none || !backstage().saving.is_open()) return;
    const format::MenuSounds& sounds = backstage().saving.record().sounds;
    const bool is_no = event == MenuEvent::cancelled || event == MenuEvent::refused;
    crew_->audio->play(event == MenuEvent::picked ? sounds.pick : is_no ? sounds.cancel : sounds.move);
}

void Screens::ask(Menu& menu, std::string_view question) {
    answers_ = {{{word(format::EngineWord::yes)}, {word(format::EngineWord::no)}}};
    menu.open(*panel_, {.title = question, .rows = answers_, .place = {screen_cells.inside()}, .cursor = 1});
}

void Screens::tick() {
    if (top_is_shown_) stack_.back()->update(*this);
    while (is_open() && !top_is_shown_) {
        top_is_shown_ = true;
        panel_->take();
        stack_.back()->show(*this);
    }
    // A screen with no menu may be letting a script speak, which tells of itself.
    const Menu* menu = is_open() ? stack_.back()->focus() : nullptr;
    if (menu != nullptr && !menu->is_open()) menu = nullptr;
    if (menu != nullptr || has_published_) publish_menu(menu);
    has_published_ = menu != nullptr;
}

void Screens::add_sprites(SpriteRenderer& renderer, Point camera) {
    for (Screen* screen : stack_) screen->add_sprites(renderer, camera);
}

Backstage& Screens::backstage() const { return *crew_->backstage; }

const Buttons& Screens::buttons() const { return *crew_->buttons; }

std::string_view Screens::word(WordId id) const { return crew_->backstage->machine.word(id); }

}  // namespace cw::story
