// The heroes, their purse and what they wear, with the rules for all of it outside a battle. It knows no screen.
#pragma once

#include <optional>
#include <span>

#include "engine/core/random.hpp"
#include "engine/format/rpg_state.hpp"
#include "engine/story/inventory.hpp"

namespace cw::story {

// What a helpful deed has given to one target.
struct Relief {
    int health = 0;
    int energy = 0;
};

// An item that is worn is still in the inventory. Outside a battle every hero has at least 1 health.
class Party {
public:
    Party() = default;
    // Exactly as it stands, in the middle of a battle too.
    Party(const format::Rpg& tables, Inventory& inventory, const format::PartyState& state)
        : tables_(&tables), inventory_(&inventory), state_(state) {}

    // A new game's party. Both must outlive it.
    void start(const format::Rpg& tables, Inventory& inventory);
    // Goes on from a state that may stem from other tables, and brings it within these.
    void resume(const format::Rpg& tables, Inventory& inventory, const format::PartyState& state);

    const format::Rpg& tables() const { return *tables_; }
    const format::PartyState& state() const { return state_; }
    const Inventory& inventory() const { return *inventory_; }

    int money() const { return static_cast<int>(state_.money); }
    // A negative amount pays. Money stays between none and the limit.
    void earn(int amount);
    // A negative amount takes, last of all from those who wear it.
    void give(ItemId item, int amount);
    // How many nobody wears.
    int spare(ItemId item) const;
    // Quick for what the party lacks, which is most of what a list asks about.
    bool has_spare(ItemId item) const { return inventory_->count(item) > 0 && spare(item) > 0; }

    int most_to_buy(format::Ware ware) const;
    // No more than the purse has room for.
    int most_to_sell(ItemId item) const;
    void buy(format::Ware ware, int count);
    void sell(ItemId item, int count);

    const format::Few<HeroId, format::most_heroes>& members() const { return state_.members; }
    bool has(HeroId id) const;
    // A hero brings their equipment on first joining, and on leaving hands back whatever they wear.
    void join(HeroId id);
    void leave(HeroId id);
    void swap_places(size_t first, size_t second);

    const format::HeroState& operator[](HeroId id) const { return state_.heroes[index_of(id)]; }
    int level(HeroId id) const;
    format::Stats stats(HeroId id) const { return stats_with(id, format::Slot::none, format::no_item); }
    // As they would be with this in the slot.
    format::Stats stats_with(HeroId id, format::Slot slot, ItemId item) const;
    bool knows(HeroId id, SkillId skill) const;
    // Nothing at the highest level.
    std::optional<int> experience_to_next_level(HeroId id) const;
    // Health and energy grow with their limits.
    void add_experience(HeroId id, int amount);

    bool suits(HeroId id, ItemId item) const;
    // A spare item that suits the hero, or no_item.
    void equip(HeroId id, format::Slot slot, ItemId item);

    void heal(HeroId id);
    void heal_all();
    // Both stay within their limits. Gives the change.
    Relief adjust(HeroId id, int health, int energy);
    bool would_help(const format::Deed& deed, HeroId id) const;
    Relief help(const format::Deed& deed, HeroId id);
    // Outside a battle. False, with nothing used, if it would help nobody.
    bool use(ItemId item, HeroId target);
    bool cast(HeroId caster, SkillId skill, HeroId target);
    void use_up(ItemId item);

    // A step within an area of random battles.
    std::optional<BattleId> step_in(EncountersId area);
    void end_battle(format::Outcome outcome);

    // Calls `draw` with the party's Random.
    template <class Draw>
    auto with_luck(Draw draw) {
        Random luck(state_.luck);
        const auto result = draw(luck);
        state_.luck = luck.state();
        return result;
    }

private:
    format::HeroState& hero(HeroId id) { return state_.heroes[index_of(id)]; }
    int stat_wearing(HeroId id, format::Stat stat, std::span<const ItemId> worn) const;
    bool help_members(const format::Deed& deed, HeroId target);
    void drop_what_cannot_be_worn();

    const format::Rpg* tables_ = nullptr;
    Inventory* inventory_ = nullptr;
    format::PartyState state_;
};

}  // namespace cw::story
