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
    debug_block.typing = false;
    debug_block.speaker = {};
    debug_block.said = menu != nullptr ? debug_text(menu->title()) : format::DebugText{};
    if (!shows_list) return;
    const auto rows = menu->rows().first(std::min(menu->rows().size(), debug_block.options.size()));
    for (size_t index = 0; const MenuOption& row : rows)
        debug_block.options[index++] = debug_text(row.text, row.enabled);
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
}

void Screens::close() {
    stack_.pop_back();
    top_is_shown_ = false;
    if (stack_.empty()) panel_->give_back();
}

void Screens::close_all() {
    while (is_open()) close();
}

void Screens::update() {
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

const Buttons& Screens::buttons() const { return *crew_->buttons; }

std::string_view Screens::word(WordId id) const { return crew_->backstage->machine.word(id); }

}  // namespace cw::story
