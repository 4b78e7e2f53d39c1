// The words of the screens. A game gets only the groups that it can show, so that nobody translates the rest.
#include <algorithm>

#include "tool/project/rpg/reader.hpp"

namespace cw::tool {
namespace {

using format::RpgWord;

struct StockWord {
    RpgWord id;
    std::string_view key;
    std::string_view text;
};

constexpr std::array<StockWord, format::rpg_words> stock_words{{
    {RpgWord::money, "money.text", "{0} G"},
    {RpgWord::items, "bag.title", "Items"},
    {RpgWord::nothing_here, "bag.empty", "Nothing here."},
    {RpgWord::buy, "shop.buy", "Buy"},
    {RpgWord::sell, "shop.sell", "Sell"},
    {RpgWord::leave, "shop.leave", "Leave"},
    {RpgWord::greeting, "shop.greeting", "What can I do for you?"},
    {RpgWord::owned, "shop.owned", "Have {0}"},
    {RpgWord::how_many, "shop.how_many", "How many?"},
    {RpgWord::thanks, "shop.thanks", "Thank you!"},
    {RpgWord::too_dear, "shop.too_dear", "You cannot afford that."},
    {RpgWord::no_room, "shop.no_room", "You cannot carry any more of those."},
    {RpgWord::purse_full, "shop.purse_full", "You cannot carry any more money."},
    {RpgWord::party, "party.title", "Party"},
    {RpgWord::skills, "party.skills", "Skills"},
    {RpgWord::move_up, "party.move_up", "Move up"},
    {RpgWord::level, "party.level", "Lv {0}"},
    {RpgWord::next_level, "party.next_level", "Next level"},
    {RpgWord::health, "party.health", "Health"},
    {RpgWord::energy, "party.energy", "Energy"},
    {RpgWord::attack, "party.attack", "Attack"},
    {RpgWord::defence, "party.defence", "Defence"},
    {RpgWord::speed, "party.speed", "Speed"},
    {RpgWord::for_whom, "party.for_whom", "{0}: for whom?"},
    {RpgWord::no_effect, "party.no_effect", "It would do no good."},
    {RpgWord::equipment, "equipment.title", "Equipment"},
    {RpgWord::weapon, "equipment.weapon", "Weapon"},
    {RpgWord::armour, "equipment.armour", "Armour"},
    {RpgWord::charm, "equipment.charm", "Charm"},
    {RpgWord::bare, "equipment.nothing", "Nothing"},
    {RpgWord::do_attack, "battle.attack", "Attack"},
    {RpgWord::do_skill, "battle.skill", "Skill"},
    {RpgWord::do_item, "battle.item", "Item"},
    {RpgWord::do_flee, "battle.flee", "Flee"},
    {RpgWord::ask_command, "battle.ask", "What will {0} do?"},
    {RpgWord::one_appears, "battle.one_appears", "{0} appears!"},
    {RpgWord::many_appear, "battle.many_appear", "{0} and company appear!"},
    {RpgWord::attacks, "battle.attacks", "{0} attacks!"},
    {RpgWord::uses, "battle.uses", "{0} uses {1}!"},
    {RpgWord::critical, "battle.critical", "A mighty blow!"},
    {RpgWord::enemy_falls, "battle.enemy_falls", "{0} is beaten!"},
    {RpgWord::hero_falls, "battle.hero_falls", "{0} faints!"},
    {RpgWord::fled, "battle.fled", "You get away!"},
    {RpgWord::cannot_flee, "battle.cannot_flee", "You cannot get away!"},
    {RpgWord::won, "battle.won", "Victory!"},
    {RpgWord::experience, "battle.experience", "You gain {0} experience."},
    {RpgWord::finds, "battle.finds", "You find {0}."},
    {RpgWord::level_up, "battle.level_up", "{0} reaches level {1}!"},
    {RpgWord::learns, "battle.learns", "{0} learns {1}!"},
    {RpgWord::lost, "battle.lost", "You are beaten..."},
}};

size_t most_bytes_of(RpgWord id) {
    if (id == RpgWord::money || id == RpgWord::level) return format::longest_rpg_value;
    const bool is_in_a_phrase = id == RpgWord::owned || (id >= RpgWord::health && id <= RpgWord::speed);
    return is_in_a_phrase ? format::longest_rpg_name : format::longest_rpg_sentence;
}

}  // namespace

void RpgReader::add_words() {
    const auto add = [&](bool is_shown, RpgWord first, RpgWord last) {
        for (const auto& [id, key, text] : stock_words) {
            WordId& word = rpg_.settings.words[index_of(id)];
            if (is_shown && id >= first && id <= last && word == format::no_word)
                word = add_text({std::string(key), std::string(text)}, most_bytes_of(id));
        }
    };
    const bool has_heroes = !rpg_.heroes.records.empty();
    const bool has_shops = !rpg_.shops.records.empty();
    const auto is_shown = [](const format::Goods& goods) { return goods.name != format::no_word; };
    const auto is_worn = [](const format::Goods& goods) { return goods.slot != format::Slot::none; };

    add(rpg_.settings.shows_money, RpgWord::money, RpgWord::money);
    if (const auto text = root_.table("money").text("text")) {
        if (text->value.find("{0}") == std::string::npos || std::ranges::count(text->value, '{') != 1)
            diagnostics_.error(text->place, "this text needs {0} once, where the amount goes", "as in \"{0} gold\"");
        rpg_.texts.back().word.text = text->value;
        rpg_.texts.back().word.place = text->place;
    }
    add(std::ranges::any_of(rpg_.goods, is_shown), RpgWord::items, RpgWord::nothing_here);
    add(has_heroes || has_shops, RpgWord::nothing_here, RpgWord::nothing_here);
    add(has_shops, RpgWord::buy, RpgWord::purse_full);
    add(has_heroes, RpgWord::party, RpgWord::no_effect);
    add(std::ranges::any_of(rpg_.goods, is_worn), RpgWord::equipment, RpgWord::bare);
    add(!rpg_.enemies.records.empty(), RpgWord::do_attack, RpgWord::lost);
}

}  // namespace cw::tool
