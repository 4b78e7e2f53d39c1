#include "engine/story/rpg/screens/item_screen.hpp"

#include "engine/story/director.hpp"

namespace cw::story {

void ItemScreen::show(Screens& /*screens*/) { ask(Prompt::item, tables().goods.size(), format::no_item); }

void ItemScreen::offer(size_t candidate) {
    if (prompt() == Prompt::patient) return offer_patient(party().members()[candidate], tables()[item_].deed);
    const auto item = static_cast<ItemId>(candidate);
    const int count = party().inventory().count(item);
    if (count > 0 && tables()[item].name != format::no_word) offer_item(item, count, true);
}

void ItemScreen::look_at(uint16_t id) {
    if (prompt() == Prompt::item) return desk().describe(static_cast<ItemId>(id));
    desk().say(desk().caption_phrase().fill(desk().word(RpgWord::for_whom), desk().name(item_)).text());
}

void ItemScreen::pick(uint16_t id) {
    if (prompt() == Prompt::item) item_ = static_cast<ItemId>(id);
    const format::Goods& goods = tables()[item_];
    const bool has_node = goods.node != format::HookId::none;
    if (prompt() == Prompt::patient) {
        if (!party().use(item_, static_cast<HeroId>(id))) return refuse(id);
        desk().play(goods.deed.sound);
        if (has_node) return run_node();
        return party().spare(item_) > 0 ? ask(Prompt::patient, party().members().size(), id) : back();
    }
    if (goods.deed.helps()) return ask(Prompt::patient, party().members().size());
    if (!has_node) return;
    party().use_up(item_);
    run_node();
}

void ItemScreen::run_node() {
    stop_asking();
    desk().screens().close_all();
    desk().screens().director().start_script(tables().node(tables()[item_].node));
}

void ItemScreen::refuse(uint16_t /*id*/) { desk().say(desk().word(RpgWord::no_effect)); }

void ItemScreen::back() {
    if (prompt() == Prompt::item) return close();
    ask(Prompt::item, tables().goods.size(), item_);
}

}  // namespace cw::story
