#include "engine/story/rpg/adventure.hpp"

#include "engine/story/debug.hpp"

namespace cw::story {

void Adventure::attach(const format::Rpg& tables, Inventory& inventory, Screens& screens, std::span<MenuOption> rows,
                       std::span<RowList::Tag> tags) {
    party_ = Party(tables, inventory, {});
    saved_.attach(tables, inventory, party_);
    desk_.attach(screens, party_);
    desk_.list.attach(rows, tags);
    shop_.attach(desk_);
    battle_.attach(desk_);
    const auto add_pause_row = [&](ListScreen& screen, RpgWord title) {
        screen.attach(desk_);
        const WordId word = tables.settings.words[index_of(title)];
        if (word != format::no_word) screens.add_pause_row({&screen, word});
    };
    add_pause_row(items_, RpgWord::items);
    add_pause_row(equipment_, RpgWord::equipment);
    add_pause_row(members_, RpgWord::party);
    debug_block.rpg.party = debug_address(&party_.state());
}

void Adventure::open_shop(ShopId shop) {
    shop_.set_shop(shop);
    desk_.screens().open(shop_);
}

void Adventure::open_battle(BattleId battle) {
    battle_.set_battle(battle);
    desk_.screens().open(battle_);
}

void Adventure::step_in(EncountersId area) {
    const std::optional<BattleId> battle = party_.members().empty() ? std::nullopt : party_.step_in(area);
    if (battle) open_battle(*battle);
    debug_block.rpg.is_random = battle.has_value();
}

bool Adventure::execute(format::Command command, const script::Arguments& arguments) {
    using enum format::Command;
    const int32_t first = arguments.size() > 0 ? arguments.integer(0) : 0;
    switch (command) {
        case shop: open_shop(static_cast<ShopId>(first)); return true;
        case battle: open_battle(static_cast<BattleId>(first)); return true;
        case give: party_.give(static_cast<ItemId>(first), std::max<int32_t>(arguments.integer(1), 0)); break;
        case take: party_.give(static_cast<ItemId>(first), -std::max<int32_t>(arguments.integer(1), 0)); break;
        case earn: party_.earn(std::max<int32_t>(first, 0)); break;
        case pay: party_.earn(-std::max<int32_t>(first, 0)); break;
        case join: party_.join(static_cast<HeroId>(first)); break;
        case leave: party_.leave(static_cast<HeroId>(first)); break;
        case heal:
            if (static_cast<HeroId>(first) == HeroId::none) {
                party_.heal_all();
            } else {
                party_.heal(static_cast<HeroId>(first));
            }
            break;
        case end_battle:
            if (battle_.is_on()) battle_.call_off();
            break;
        default: break;
    }
    return false;
}

script::Result Adventure::call(format::Function function, const script::Arguments& arguments) const {
    using enum format::Function;
    const auto hero = [&] { return static_cast<HeroId>(arguments.integer(0)); };
    switch (function) {
        case money: return int32_t{party_.money()};
        case level: return int32_t{party_.level(hero())};
        case health:
            return int32_t{party_[hero()].level > 0 ? party_[hero()].health
                                                    : party_.stats(hero())[format::Stat::health]};
        case in_party: return party_.has(hero());
        case battle_won:
        case battle_lost:
        case battle_fled: return party_.state().last_outcome == rules::outcome_asked_by(function);
        case battle_turn: return int32_t{battle_.turn()};
        default: return {};
    }
}

}  // namespace cw::story
