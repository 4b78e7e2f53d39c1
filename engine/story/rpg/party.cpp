#include "engine/story/rpg/party.hpp"

#include <algorithm>
#include <utility>

#include "engine/story/rpg/rules.hpp"

namespace cw::story {

using format::no_item;
using format::Slot;
using format::Stat;

void Party::start(const format::Rpg& tables, Inventory& inventory) {
    resume(tables, inventory, {.money = tables.settings.start_money});
    for (const HeroId id : tables.settings.start_party) join(id);
}

void Party::resume(const format::Rpg& tables, Inventory& inventory, const format::PartyState& state) {
    *this = Party(tables, inventory, state);
    state_.money = std::min(state_.money, tables.settings.money_limit);
    for (size_t index = 0; index < tables.heroes.size(); ++index) {
        const auto id = static_cast<HeroId>(index);
        hero(id).level = std::min(hero(id).level, tables.settings.level_limit);
        if (!has(id)) hero(id).equipment.fill(no_item);
    }
    drop_what_cannot_be_worn();
    for (size_t index = 0; index < tables.heroes.size(); ++index) {
        const auto id = static_cast<HeroId>(index);
        if (hero(id).level == 0) continue;
        adjust(id, hero(id).health <= 0 ? 1 - hero(id).health : 0, 0);
        add_experience(id, 0);
    }
}

void Party::earn(int amount) {
    const auto limit = static_cast<int>(tables_->settings.money_limit);
    state_.money = static_cast<uint32_t>(std::clamp(money() + std::clamp(amount, -limit, limit), 0, limit));
}

void Party::give(ItemId item, int amount) {
    inventory_->add(item, amount);
    if (amount < 0 && !members().empty() && spare(item) < 0) drop_what_cannot_be_worn();
}

int Party::spare(ItemId item) const {
    int count = inventory_->count(item);
    const Slot slot = (*tables_)[item].slot;
    if (slot == Slot::none) return count;
    for (const HeroId id : members()) count -= (*this)[id].equipment[index_of(slot)] == item ? 1 : 0;
    return count;
}

// The last in the party is the first to go without.
void Party::drop_what_cannot_be_worn() {
    for (size_t place = members().size(); place-- > 0;) {
        const HeroId id = members()[place];
        for (const Slot slot : format::all_slots) {
            const ItemId item = hero(id).equipment[index_of(slot)];
            if (item != no_item && ((*tables_)[item].slot != slot || !suits(id, item) || spare(item) < 0))
                equip(id, slot, no_item);
        }
    }
}

int Party::most_to_buy(format::Ware ware) const {
    const int room = inventory_->room_for(ware.item);
    return ware.price == 0 ? room : std::min(room, money() / ware.price);
}

int Party::most_to_sell(ItemId item) const {
    const int resale = (*tables_)[item].resale;
    return resale == 0 ? 0
                       : std::min(spare(item), (static_cast<int>(tables_->settings.money_limit) - money()) / resale);
}

void Party::buy(format::Ware ware, int count) {
    count = std::clamp(count, 0, most_to_buy(ware));
    earn(-count * ware.price);
    give(ware.item, count);
}

void Party::sell(ItemId item, int count) {
    count = std::clamp(count, 0, most_to_sell(item));
    earn(count * (*tables_)[item].resale);
    give(item, -count);
}

bool Party::has(HeroId id) const { return std::ranges::find(members(), id) != members().end(); }

void Party::join(HeroId id) {
    if (has(id)) return;
    const bool is_new = hero(id).level == 0;
    if (is_new) hero(id) = {.level = (*tables_)[id].level, .equipment = hero(id).equipment};
    state_.members.push_back(id);
    for (const Slot slot : format::all_slots) {
        const ItemId item = (*tables_)[id].equipment[index_of(slot)];
        if (item == no_item) continue;
        if (is_new) give(item, 1);
        if (spare(item) > 0) equip(id, slot, item);
    }
    if (is_new) heal(id);
}

void Party::leave(HeroId id) {
    if (!has(id)) return;
    for (const Slot slot : format::all_slots) equip(id, slot, no_item);
    for (const HeroId member : std::exchange(state_.members, {})) {
        if (member != id) state_.members.push_back(member);
    }
}

void Party::swap_places(size_t first, size_t second) {
    std::swap(state_.members.items[first], state_.members.items[second]);
}

int Party::level(HeroId id) const { return (*this)[id].level > 0 ? (*this)[id].level : (*tables_)[id].level; }

format::Stats Party::stats_with(HeroId id, Slot slot, ItemId item) const {
    auto worn = (*this)[id].equipment;
    if (slot != Slot::none) worn[index_of(slot)] = item;
    format::Stats stats;
    for (const Stat stat : format::all_stats) stats.set(stat, stat_wearing(id, stat, worn));
    return stats;
}

int Party::stat_wearing(HeroId id, Stat stat, std::span<const ItemId> worn) const {
    int value = rules::stat_at((*tables_)[id], stat, level(id));
    for (const ItemId piece : worn) value += piece != no_item ? (*tables_)[piece].bonus[stat] : 0;
    return std::clamp(value, rules::lowest(stat), format::highest_stat);
}

bool Party::knows(HeroId id, SkillId skill) const {
    return std::ranges::any_of((*tables_)[id].lessons, [&](format::Lesson lesson) {
        return lesson.skill == skill && lesson.level <= level(id);
    });
}

std::optional<int> Party::experience_to_next_level(HeroId id) const {
    if (level(id) >= tables_->settings.level_limit) return std::nullopt;
    return rules::level_cost(tables_->settings, level(id)) - (*this)[id].experience;
}

void Party::add_experience(HeroId id, int amount) {
    const format::RpgSettings& settings = tables_->settings;
    format::HeroState& state = hero(id);
    const auto limit_of = [&](Stat stat) { return stat_wearing(id, stat, state.equipment); };
    const int health = limit_of(Stat::health);
    const int energy = limit_of(Stat::energy);
    state.experience += static_cast<uint32_t>(amount);
    while (state.level < settings.level_limit && state.experience >= rules::level_cost(settings, state.level)) {
        state.experience -= rules::level_cost(settings, state.level++);
    }
    if (state.level == settings.level_limit) state.experience = 0;
    adjust(id, limit_of(Stat::health) - health, limit_of(Stat::energy) - energy);
}

bool Party::suits(HeroId id, ItemId item) const {
    const format::Goods& goods = (*tables_)[item];
    return goods.slot != Slot::none && (goods.wearers >> index_of(id) & 1) != 0;
}

void Party::equip(HeroId id, Slot slot, ItemId item) {
    hero(id).equipment[index_of(slot)] = item;
    adjust(id, 0, 0);
}

void Party::heal(HeroId id) { adjust(id, format::highest_stat, format::highest_stat); }

void Party::heal_all() {
    for (const HeroId id : members()) heal(id);
}

Relief Party::adjust(HeroId id, int health, int energy) {
    const auto limit_of = [&](Stat stat) { return stat_wearing(id, stat, hero(id).equipment); };
    const auto move = [](int16_t& value, int by, int limit) {
        const int before = std::exchange(value, static_cast<int16_t>(std::clamp(value + by, 0, limit)));
        return value - before;
    };
    return {move(hero(id).health, health, limit_of(Stat::health)),
            move(hero(id).energy, energy, limit_of(Stat::energy))};
}

// A list asks this for each item and hero, so it works out no more stats than it needs.
bool Party::would_help(const format::Deed& deed, HeroId id) const {
    const format::HeroState& state = (*this)[id];
    if (state.health == 0) return deed.revives;
    return (deed.heal > 0 && state.health < stat_wearing(id, Stat::health, state.equipment)) ||
           (deed.restore > 0 && state.energy < stat_wearing(id, Stat::energy, state.equipment));
}

Relief Party::help(const format::Deed& deed, HeroId id) {
    if (!would_help(deed, id)) return {};
    return adjust(id, rules::healing(deed, hero(id).health, stats(id)[Stat::health]), deed.restore);
}

bool Party::help_members(const format::Deed& deed, HeroId target) {
    bool has_helped = false;
    for (const HeroId id : members()) {
        if ((id != target && !deed.reaches_all) || !would_help(deed, id)) continue;
        help(deed, id);
        has_helped = true;
    }
    return has_helped;
}

bool Party::use(ItemId item, HeroId target) {
    if (spare(item) == 0 || !help_members((*tables_)[item].deed, target)) return false;
    use_up(item);
    return true;
}

bool Party::cast(HeroId caster, SkillId skill, HeroId target) {
    const format::Skill& record = (*tables_)[skill];
    if (!knows(caster, skill) || hero(caster).energy < record.cost || !help_members(record.deed, target)) return false;
    adjust(caster, 0, -record.cost);
    return true;
}

void Party::use_up(ItemId item) {
    if ((*tables_)[item].is_used_up) give(item, -1);
}

// Danger grows evenly. A battle comes at any step from half the area's steps to one and a half, each as likely.
std::optional<BattleId> Party::step_in(EncountersId area) {
    const format::Encounters& encounters = (*tables_)[area];
    const int steps = encounters.steps;
    const int taken = ++state_.danger;
    if (taken < steps - steps / 2) return std::nullopt;
    return with_luck([&](Random& luck) -> std::optional<BattleId> {
        if (luck.below(std::max(steps + steps / 2 - taken, 0) + 1) != 0) return std::nullopt;
        return encounters.battles[luck.below(static_cast<int>(encounters.battles.size()))];
    });
}

void Party::end_battle(format::Outcome outcome) {
    state_.last_outcome = outcome;
    state_.danger = 0;
    for (const HeroId id : members()) adjust(id, hero(id).health == 0 ? 1 : 0, 0);
}

}  // namespace cw::story
