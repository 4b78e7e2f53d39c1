// The sums and small rules behind battles and levels. docs/rpg.md states them for authors.
#pragma once

#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/format/commands.hpp"
#include "engine/format/rpg_state.hpp"

namespace cw::story::rules {

inline constexpr int critical_odds = 16;

constexpr int lowest(format::Stat stat) { return stat == format::Stat::health ? 1 : 0; }

// Without equipment.
constexpr int stat_at(const format::Hero& hero, format::Stat stat, int level) {
    return std::min(hero.base[stat] + hero.growth[stat] * (level - 1) / 100, format::highest_stat);
}

// The experience that leads from this level to the next.
constexpr uint32_t level_cost(const format::RpgSettings& settings, int level) {
    return settings.first_level_cost * static_cast<uint32_t>(2 * level - 1);
}

// In sixteenths of a point. A defence equal to the attack halves it.
constexpr int fine_damage(const format::Deed& deed, int attack, int defence) {
    const int plain = attack == 0 ? 0 : 16 * attack * attack / (attack + defence);
    return plain * deed.power / 100 + 16 * deed.damage;
}

// Within an eighth of the usual, and at least 1.
constexpr int roll_damage(const format::Deed& deed, int attack, int defence, bool is_critical, Random& luck) {
    const int usual = fine_damage(deed, attack, defence) * (is_critical ? 3 : 2) / 2;
    return std::clamp((usual + luck.between(-usual / 8, usual / 8) + 8) / 16, 1, format::highest_damage);
}

// A revival that names no amount gives half of the target's health.
constexpr int healing(const format::Deed& deed, int health, int limit) {
    return health == 0 && deed.heal == 0 ? (limit + 1) / 2 : deed.heal;
}

// It ends the script that began the battle.
constexpr bool is_defeat(const format::Battle& battle, format::Outcome outcome) {
    return outcome == format::Outcome::lost && !battle.may_lose;
}

// Of the three functions that ask how the last battle ended.
constexpr format::Outcome outcome_asked_by(format::Function function) {
    return function == format::Function::battle_won    ? format::Outcome::won
           : function == format::Function::battle_lost ? format::Outcome::lost
                                                       : format::Outcome::fled;
}

constexpr bool is_usable_in_battle(const format::Goods& goods) {
    return goods.node == format::HookId::none && (goods.deed.harms() || goods.deed.helps());
}

constexpr int percent_to_flee(bool is_fastest, int earlier_tries) {
    return (is_fastest ? 75 : 50) + 25 * earlier_tries;
}

}  // namespace cw::story::rules
