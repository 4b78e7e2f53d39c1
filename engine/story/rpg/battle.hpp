// The rules of one battle. It knows no screen, and the same party and actions always give the same battle.
//
//   while (battle.outcome() == Outcome::none) {
//       battle.next_actor();
//       battle.act(is_hero(battle.actor()) ? choose() : battle.enemy_action());
//   }
//   battle.finish();
#pragma once

#include "engine/story/rpg/party.hpp"
#include "engine/story/rpg/rules.hpp"

namespace cw::story {

using format::Outcome;
using format::Seat;

struct Action {
    enum class Kind : uint8_t { attack, skill, item, flee };

    Kind kind = Kind::attack;
    SkillId skill{};
    ItemId item{};
    Seat target = Seat::none;  // of a deed that reaches all, anyone whom it may aim at
};

// What an action has done to one fighter.
struct Impact {
    Seat target{};
    bool is_critical = false;
    int16_t health = 0;  // below 0 it is the whole damage, though less health was left
    int16_t energy = 0;
};
using Impacts = format::Few<Impact, format::most_on_a_side>;

// What a battle has brought. The party has it already.
struct Spoils {
    int experience = 0;  // for each hero who stands
    int money = 0;
    format::Few<ItemId, format::most_on_a_side* decltype(format::Enemy::drops)::capacity> items;
    std::array<uint16_t, format::most_on_a_side> levels_before{};
};

using Seats = format::Few<Seat, format::most_on_a_side>;

class Battle {
public:
    Battle() = default;
    // The party has a member, and outlives the battle.
    Battle(Party& party, BattleId id);
    Battle(Party& party, const format::BattleState& state) : party_(&party), state_(state) {}

    const Party& party() const { return *party_; }
    const format::BattleState& state() const { return state_; }
    const format::Battle& record() const { return party_->tables()[state_.id]; }
    Outcome outcome() const { return state_.outcome; }
    bool is_defeat() const { return rules::is_defeat(record(), outcome()); }
    Seat actor() const { return state_.actor; }

    Seats heroes() const;
    Seats enemies() const;
    HeroId hero(Seat seat) const { return party_->members()[index_of(seat)]; }
    const format::Enemy& enemy(Seat seat) const { return party_->tables()[record().enemies[place_on_side(seat)]]; }
    format::Stats stats(Seat seat) const { return is_hero(seat) ? party_->stats(hero(seat)) : enemy(seat).stats; }
    int health(Seat seat) const;

    // The fastest who stands and has not acted in this turn; of equals, the first by seat. True if a turn begins.
    bool next_actor();

    // These are about the actor.
    const format::Deed& deed_of(const Action& action) const;
    Seats targets_for(const format::Deed& deed) const;
    // Whether a hero has the means for it, and it has someone to aim at.
    bool allows(const Action& action) const;
    Action enemy_action();
    // The action is allowed, and its target is among targets_for() its deed.
    Impacts act(const Action& action);

    // Ends it as won, whoever stands.
    void call_off() { state_.outcome = Outcome::won; }
    // Call it once, when there is an outcome. Only a victory has spoils, from the enemies who have fallen.
    Spoils finish();

private:
    bool would_help(const format::Deed& deed, Seat seat) const;
    bool stands(const Seats& side) const;
    void try_to_flee();
    Impact strike(const format::Deed& deed, Seat target, bool may_be_critical);
    Impact help(const format::Deed& deed, Seat target);
    void gather(const format::Enemy& fallen, Spoils& spoils);

    Party* party_ = nullptr;
    format::BattleState state_;
};

}  // namespace cw::story
