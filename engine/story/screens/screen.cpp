#include "engine/story/screens/screen.hpp"

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

constexpr int most_busy_ticks = 2;  // one prints a list, and one commits it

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
    last_menu_ = nullptr;
    if (stack_.empty()) {
        panel_->give_back();
        presses_ = {};
    }
    director_->note_screens();
}

void Screens::close_all() {
    while (is_open()) close();
}

void Screens::add_pause_row(const PauseRow& row, Caller caller) {
    if (pause_rows_.try_push_back(row)) return;
    panic(caller, "{} rows can be added to the pause menu: let one open a menu of the others", most_pause_rows);
}

void Screens::note_menu(Menu& menu) {
    if (last_menu_ != nullptr && last_menu_ != &menu) last_menu_->print_list();
    last_menu_ = &menu;
}

void Screens::draw(Menu& menu, Menu::Contents contents, Caller caller) {
    note_menu(menu);
    contents.may_take_two_ticks = true;
    menu.open(*panel_, contents, caller);
}

MenuEvent Screens::update(Menu& menu) {
    note_menu(menu);
    const MenuEvent event = menu.update(buttons(), ticks_since_update_);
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
    draw(menu, {.title = question, .rows = answers_, .place = {screen_cells.inside()}, .cursor = 1});
}

void Screens::tick() {
    if (top_is_shown_) update_top();
    while (is_open() && !top_is_shown_) {
        top_is_shown_ = true;
        panel_->take();
        stack_.back()->show(*this);
    }
    has_large_commit_ = panel_->has_large_commit();
    publish();
}

void Screens::update_top() {
    stack_.back()->animate(*this);
    presses_.note(*crew_->buttons);
    ++ticks_since_update_;
    if (last_menu_ != nullptr && last_menu_->is_list_due()) return last_menu_->print_list();
    // A game's own system may print in every tick.
    if (has_large_commit_ && ticks_since_update_ <= most_busy_ticks) return;
    presses_.advance();
    stack_.back()->update(*this);
    ticks_since_update_ = 0;
}

// Scenarios see no menu until it is whole, and has had all their presses. A screen with none may be letting a script
// speak, which tells of itself.
void Screens::publish() {
    const Menu* menu = is_open() ? stack_.back()->focus() : nullptr;
    if (menu != nullptr && (!menu->is_open() || menu->is_list_due() || !presses_.is_empty())) menu = nullptr;
    if (!presses_.is_empty()) debug_block.rpg.prompt = format::Prompt::none;
    if (menu != nullptr || has_published_) publish_menu(menu);
    has_published_ = menu != nullptr;
}

void Screens::add_sprites(SpriteRenderer& renderer, Point camera) {
    for (Screen* screen : stack_) screen->add_sprites(renderer, camera);
}

Backstage& Screens::backstage() const { return *crew_->backstage; }

std::string_view Screens::word(WordId id) const { return crew_->backstage->machine.word(id); }

}  // namespace cw::story
