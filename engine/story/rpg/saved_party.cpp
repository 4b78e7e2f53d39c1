#include "engine/story/rpg/saved_party.hpp"

#include <algorithm>

namespace cw::story {
namespace {

using format::HeroValue;
using format::PartyValue;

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
    places_ = {};
    for (auto& worn : worn_) worn.fill(format::no_item);
    for (uint8_t place = 0; const HeroId hero : party_->members()) {
        worn_[place] = (*party_)[hero].equipment;
        places_[index_of(hero)] = ++place;
    }
}

int32_t SavedParty::wearers_of(ItemId item) const {
    int32_t places = 0;
    for (int place = 0; const HeroId hero : party_->members())
        places |= int{std::ranges::count((*party_)[hero].equipment, item) > 0} << place++;
    return places;
}

void SavedParty::set_wearers(ItemId item, int32_t places) {
    for (int place = 0; auto& worn : worn_) {
        ItemId& slot = worn[index_of((*tables_)[item].slot)];
        if ((places >> place++ & 1) != 0) {
            slot = item;
        } else if (slot == item) {
            slot = format::no_item;
        }
    }
}

int32_t SavedParty::get(uint32_t index) const {
    if (index >= format::first_wearers_value)
        return wearers_of(static_cast<ItemId>(index - format::first_wearers_value));
    const format::PartyState& state = party_->state();
    if (index < format::first_hero_value) {
        const std::array<uint32_t, format::first_hero_value> values{state.money, state.luck, state.danger,
                                                                    static_cast<uint32_t>(state.last_outcome)};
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
            case PartyValue::money: return set_within(loaded_.money, value, format::most_money);
            case PartyValue::luck: loaded_.luck = static_cast<uint32_t>(value); return;
            case PartyValue::danger: return set_within(loaded_.danger, value, INT16_MAX);
            default: return set_within(loaded_.last_outcome, value, index_of(format::Outcome::fled));
        }
    }
    const HeroField field(index);
    format::HeroState& hero = loaded_.heroes[field.hero];
    switch (field.value) {
        case HeroValue::place: return set_within(places_[field.hero], value, format::most_heroes);
        case HeroValue::level: return set_within(hero.level, value, format::highest_level);
        case HeroValue::experience: return set_within(hero.experience, value, INT32_MAX);
        case HeroValue::health: return set_within(hero.health, value, format::highest_stat);
        default: return set_within(hero.energy, value, format::highest_stat);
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
    party_->resume(*tables_, *inventory_, loaded_);
}

}  // namespace cw::story
