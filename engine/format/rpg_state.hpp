// What play has made of the party and of a battle. It holds no pointer, so tools read it from a running game as it is.
#pragma once

#include "engine/format/rpg.hpp"

namespace cw::format {

enum class Outcome : uint8_t { none, won, lost, fled };

struct HeroState {
    uint32_t experience = 0;  // since reaching the level
    uint16_t level = 0;       // 0 until the hero first joins
    int16_t health = 0;
    int16_t energy = 0;
    std::array<ItemId, all_slots.size()> equipment{};
};

struct PartyState {
    uint32_t money = 0;
    uint32_t luck = 0;  // the state of the one Random behind battles and encounters
    std::array<HeroState, most_heroes> heroes{};
    Few<HeroId, most_heroes> members;  // the first four fight
    uint16_t danger = 0;               // of a random battle, grown with each step
    Outcome last_outcome = Outcome::none;
};

// A place in a battle: four for heroes, then four for enemies.
enum class Seat : uint8_t { first_hero = 0, first_enemy = most_on_a_side, none = 2 * most_on_a_side };
inline constexpr size_t seat_count = index_of(Seat::none);

constexpr bool is_hero(Seat seat) { return seat < Seat::first_enemy; }
constexpr Seat hero_seat(size_t index) { return static_cast<Seat>(index); }
constexpr size_t place_on_side(Seat seat) { return index_of(seat) % most_on_a_side; }

struct BattleState {
    BattleId id{};
    uint16_t turn = 0;  // from 1; in a turn everyone acts once
    std::array<int16_t, most_on_a_side> enemy_health{};
    uint8_t has_acted = 0;  // a bit for each Seat
    uint8_t tries_to_flee = 0;
    Seat actor = Seat::none;
    Outcome outcome = Outcome::none;
};

// What a screen is asking the player, and so what RpgView::selection is.
enum class Prompt : uint16_t {
    none,
    command,        // an Action::Kind
    battle_skill,   // a SkillId
    battle_item,    // an ItemId
    target,         // a Seat
    shop,           // RpgWord::buy, sell or leave
    buy,            // an ItemId
    sell,           // an ItemId
    amount,         // a count
    item,           // an ItemId
    patient,        // a HeroId
    wearer,         // a HeroId
    slot,           // a Slot
    gear,           // an ItemId, or no_item
    member,         // a HeroId
    member_action,  // RpgWord::skills or move_up
    skill,          // a SkillId
};

// The part of the debug block that these screens keep.
struct RpgView {
    uint32_t party;   // the address of the PartyState
    uint32_t battle;  // the address of the BattleState, or 0 outside a battle
    Prompt prompt;
    uint16_t selection;
    uint16_t battles_begun;
    bool may_pick;
    bool is_random;  // a battle is on that no script has started
};

}  // namespace cw::format
