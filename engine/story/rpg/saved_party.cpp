#include "engine/story/rpg/saved_party.hpp"

#include <algorithm>

namespace cw::story {
namespace {

using format::HeroValue;
using format::PartyValue;

// The money of a game that has none, so that a later release can give its `start`.
constexpr int32_t no_purse = -1;

struct HeroField {
    explicit HeroField(uint32_t index)
        : hero((index - format::first_hero_value) / format::values_of_a_hero),
          value(static_cast<HeroValue>((index - format::first_hero_value) % format::values_of_a_hero)) {}

    size_t hero;
    HeroValue value;
};

int place_of(const Party& party, size_t hero) {
    const auto* found = std::ranges::find(party.members(), static_cast<HeroId>(hero));
    return found == party.members().end() ? 0 : static_cast<int>(found - party.members().begin()) + 1;
}

template <class T>
void set_within(T& field, int32_t value, int most) {
    field = static_cast<T>(std::clamp<int32_t>(value, 0, most));
}

}  // namespace

void SavedParty::attach(const format::Rpg& tables, Inventory& inventory, Party& party) {
    tables_ = &tables;
    inventory_ = &inventory;
    party_ = &party;
}

void SavedParty::reset() {
    party_->start(*tables_, *inventory_);
    loaded_ = party_->state();
    loaded_.heroes = {};
    was_empty_ = false;
    places_ = {};
    knows_hero_ = {};
    knows_equipment_ = {};
    for (auto& worn : worn_) worn.fill(format::no_item);
}

int32_t SavedParty::wearers_of(ItemId item) const {
    int32_t places = 0;
    for (int place = 0; const HeroId hero : party_->members())
        places |= int{std::ranges::count((*party_)[hero].equipment, item) > 0} << place++;
    return places;
}

void SavedParty::set_wearers(ItemId item, int32_t places) {
    const size_t slot = index_of((*tables_)[item].slot);
    for (int place = 0; auto& worn : worn_) {
        if ((places >> place++ & 1) != 0) worn[slot] = item;
    }
    for (size_t id = 0; id < tables_->heroes.size(); ++id) {
        if (tables_->heroes[id].equipment[slot] == item) knows_equipment_[id][slot] = true;
    }
}

int32_t SavedParty::get(uint32_t index) const {
    if (index >= format::first_wearers_value)
        return wearers_of(static_cast<ItemId>(index - format::first_wearers_value));
    const format::PartyState& state = party_->state();
    if (index == index_of(PartyValue::money) && state.money == 0 && !tables_->settings.shows_money) return no_purse;
    if (index < format::first_hero_value) {
        const std::array<uint32_t, format::first_hero_value> values{state.money, state.luck, state.danger,
                                                                    static_cast<uint32_t>(state.last_outcome),
                                                                    static_cast<uint32_t>(state.members.size())};
        return static_cast<int32_t>(values[index]);
    }
    const HeroField field(index);
    const format::HeroState& hero = state.heroes[field.hero];
    const std::array<int32_t, format::values_of_a_hero> values{
        place_of(*party_, field.hero), hero.level, static_cast<int32_t>(hero.experience), hero.health, hero.energy};
    return values[index_of(field.value)];
}

void SavedParty::set(uint32_t index, int32_t value) {
    if (index >= format::first_wearers_value)
        return set_wearers(static_cast<ItemId>(index - format::first_wearers_value), value);
    if (index < format::first_hero_value) {
        switch (static_cast<PartyValue>(index)) {
            case PartyValue::money:
                if (value != no_purse) set_within(loaded_.money, value, format::most_money);
                return;
            case PartyValue::luck: loaded_.luck = static_cast<uint32_t>(value); return;
            case PartyValue::danger: return set_within(loaded_.danger, value, INT16_MAX);
            case PartyValue::size: was_empty_ = value == 0; return;
            default: return set_within(loaded_.last_outcome, value, index_of(format::Outcome::fled));
        }
    }
    const HeroField field(index);
    knows_hero_[field.hero] = true;
    format::HeroState& hero = loaded_.heroes[field.hero];
    switch (field.value) {
        case HeroValue::place: return set_within(places_[field.hero], value, format::most_heroes);
        case HeroValue::level: return set_within(hero.level, value, format::highest_level);
        case HeroValue::experience: return set_within(hero.experience, value, INT32_MAX);
        case HeroValue::health: return set_within(hero.health, value, format::highest_stat);
        default: return set_within(hero.energy, value, format::highest_stat);
    }
}

// An item that the save does not know is still in the inventory from the start of a new game.
void SavedParty::hand_out_new_equipment(HeroId id) {
    for (const format::Slot slot : format::all_slots) {
        const ItemId item = (*tables_)[id].equipment[index_of(slot)];
        if (item == format::no_item || knows_equipment_[index_of(id)][index_of(slot)]) continue;
        ItemId& worn = loaded_.heroes[index_of(id)].equipment[index_of(slot)];
        if (!knows_hero_[index_of(id)]) {
            inventory_->add(item, -1);  // they bring it when they join
        } else if (worn == format::no_item) {
            worn = item;
        }
    }
}

void SavedParty::finish_loading() {
    loaded_.members = {};
    for (size_t place = 1; place <= format::most_heroes; ++place) {
        for (size_t id = 0; id < tables_->heroes.size(); ++id) {
            if (places_[id] != place || loaded_.heroes[id].level == 0) continue;
            loaded_.members.push_back(static_cast<HeroId>(id));
            loaded_.heroes[id].equipment = worn_[place - 1];
        }
    }
    for (const HeroId id : tables_->settings.start_party) hand_out_new_equipment(id);
    party_->resume(*tables_, *inventory_, loaded_);
    // Otherwise an empty party is this release's doing, or nobody has joined yet.
    const auto has_joined = [](const format::HeroState& hero) { return hero.level > 0; };
    const bool all_have_left = was_empty_ && std::ranges::any_of(loaded_.heroes, has_joined);
    const bool starts_anew = loaded_.members.empty() && !all_have_left;
    for (const HeroId id : tables_->settings.start_party) {
        if (starts_anew || !knows_hero_[index_of(id)]) party_->join(id);
    }
}

}  // namespace cw::story
