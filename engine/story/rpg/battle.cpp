#include "engine/story/rpg/battle.hpp"

#include <algorithm>

namespace cw::story {
namespace {

using format::Stat;

constexpr format::Deed plain_attack{.power = 100};

Seats seats_from(Seat first, size_t count) {
    Seats seats;
    while (seats.size() < std::min(count, Seats::capacity))
        seats.push_back(static_cast<Seat>(index_of(first) + seats.size()));
    return seats;
}

int draw_below(Party& party, size_t count) {
    return party.with_luck([&](Random& luck) { return luck.below(static_cast<int>(count)); });
}

}  // namespace

Battle::Battle(Party& party, BattleId id) : party_(&party), state_{.id = id} {
    for (const Seat seat : enemies())
        state_.enemy_health[place_on_side(seat)] = static_cast<int16_t>(enemy(seat).stats[Stat::health]);
    if (heroes().empty()) state_.outcome = Outcome::lost;
}

Seats Battle::heroes() const { return seats_from(Seat::first_hero, party_->members().size()); }
Seats Battle::enemies() const { return seats_from(Seat::first_enemy, record().enemies.size()); }

int Battle::health(Seat seat) const {
    return is_hero(seat) ? (*party_)[hero(seat)].health : state_.enemy_health[place_on_side(seat)];
}

bool Battle::stands(const Seats& side) const {
    return std::ranges::any_of(side, [&](Seat seat) { return health(seat) > 0; });
}

bool Battle::next_actor() {
    const auto fastest_waiting = [&] {
        Seat fastest = Seat::none;
        int top_speed = -1;
        for (const Seats& side : {heroes(), enemies()}) {
            for (const Seat seat : side) {
                if (health(seat) == 0 || (state_.has_acted >> index_of(seat) & 1) != 0) continue;
                const int speed = stats(seat)[Stat::speed];
                if (speed > top_speed) fastest = seat;
                top_speed = std::max(speed, top_speed);
            }
        }
        return fastest;
    };
    state_.actor = state_.turn > 0 ? fastest_waiting() : Seat::none;
    const bool begins_turn = state_.actor == Seat::none;
    if (begins_turn) {
        if (state_.turn < UINT16_MAX) ++state_.turn;
        state_.has_acted = 0;
        state_.actor = fastest_waiting();
    }
    state_.has_acted |= static_cast<uint8_t>(1 << index_of(state_.actor));
    return begins_turn;
}

const format::Deed& Battle::deed_of(const Action& action) const {
    if (action.kind == Action::Kind::skill) return party_->tables()[action.skill].deed;
    return action.kind == Action::Kind::item ? party_->tables()[action.item].deed : plain_attack;
}

bool Battle::would_help(const format::Deed& deed, Seat seat) const {
    if (is_hero(seat)) return party_->would_help(deed, hero(seat));
    return health(seat) == 0 ? deed.revives : deed.heal > 0 && health(seat) < stats(seat)[Stat::health];
}

Seats Battle::targets_for(const format::Deed& deed) const {
    Seats targets;
    for (const Seat seat : is_hero(actor()) == deed.harms() ? enemies() : heroes()) {
        if (deed.harms() ? health(seat) > 0 : would_help(deed, seat)) targets.push_back(seat);
    }
    return targets;
}

bool Battle::allows(const Action& action) const {
    const format::Rpg& tables = party_->tables();
    const HeroId id = hero(actor());
    switch (action.kind) {
        case Action::Kind::attack: return true;
        case Action::Kind::flee: return record().may_flee;
        case Action::Kind::skill:
            if (!party_->knows(id, action.skill) || (*party_)[id].energy < tables[action.skill].cost) return false;
            break;
        case Action::Kind::item:
            if (party_->spare(action.item) == 0 || !rules::is_usable_in_battle(tables[action.item])) return false;
            break;
    }
    return !targets_for(deed_of(action)).empty();
}

Action Battle::enemy_action() {
    Action action;
    int roll = draw_below(*party_, 100);
    for (const auto [skill, percent] : enemy(actor()).skills) {
        roll -= percent;
        if (roll >= 0) continue;
        if (!targets_for(party_->tables()[skill].deed).empty()) action = {.kind = Action::Kind::skill, .skill = skill};
        break;
    }
    const Seats targets = targets_for(deed_of(action));
    action.target = targets[draw_below(*party_, targets.size())];
    return action;
}

Impacts Battle::act(const Action& action) {
    Impacts impacts;
    if (action.kind == Action::Kind::flee) {
        try_to_flee();
        return impacts;
    }
    const format::Deed& deed = deed_of(action);
    const Seats targets = targets_for(deed);
    const bool by_hero = is_hero(actor());
    if (action.kind == Action::Kind::item) party_->use_up(action.item);
    if (action.kind == Action::Kind::skill && by_hero)
        party_->adjust(hero(actor()), 0, -party_->tables()[action.skill].cost);
    for (const Seat target : targets) {
        if (target != action.target && !deed.reaches_all) continue;
        impacts.push_back(deed.harms() ? strike(deed, target, by_hero && action.kind == Action::Kind::attack)
                                       : help(deed, target));
    }
    if (!stands(enemies())) state_.outcome = Outcome::won;
    if (!stands(heroes())) state_.outcome = Outcome::lost;
    return impacts;
}

void Battle::try_to_flee() {
    const int speed = stats(actor())[Stat::speed];
    const bool is_fastest = std::ranges::none_of(
        enemies(), [&](Seat seat) { return health(seat) > 0 && stats(seat)[Stat::speed] > speed; });
    if (draw_below(*party_, 100) < rules::percent_to_flee(is_fastest, state_.tries_to_flee++))
        state_.outcome = Outcome::fled;
}

Impact Battle::strike(const format::Deed& deed, Seat target, bool may_be_critical) {
    const bool is_critical = may_be_critical && draw_below(*party_, rules::critical_odds) == 0;
    const int damage = party_->with_luck([&](Random& luck) {
        return rules::roll_damage(deed, stats(actor())[Stat::attack], stats(target)[Stat::defence], is_critical, luck);
    });
    if (is_hero(target)) {
        party_->adjust(hero(target), -damage, 0);
    } else {
        state_.enemy_health[place_on_side(target)] = static_cast<int16_t>(std::max(health(target) - damage, 0));
    }
    return {target, is_critical, static_cast<int16_t>(-damage)};
}

Impact Battle::help(const format::Deed& deed, Seat target) {
    Relief relief;
    if (is_hero(target)) {
        relief = party_->help(deed, hero(target));
    } else {
        const int limit = stats(target)[Stat::health];
        relief.health = std::min(rules::healing(deed, health(target), limit), limit - health(target));
        state_.enemy_health[place_on_side(target)] = static_cast<int16_t>(health(target) + relief.health);
    }
    return {target, false, static_cast<int16_t>(relief.health), static_cast<int16_t>(relief.energy)};
}

void Battle::gather(const format::Enemy& fallen, Spoils& spoils) {
    spoils.experience += fallen.experience;
    spoils.money += fallen.money;
    for (const auto [item, percent] : fallen.drops) {
        if (draw_below(*party_, 100) >= percent || party_->inventory().room_for(item) == 0) continue;
        party_->give(item, 1);
        spoils.items.push_back(item);
    }
}

Spoils Battle::finish() {
    Spoils spoils;
    for (const Seat seat : enemies()) {
        if (outcome() == Outcome::won && health(seat) == 0) gather(enemy(seat), spoils);
    }
    party_->earn(spoils.money);
    for (const Seat seat : heroes()) {
        spoils.levels_before[index_of(seat)] = (*party_)[hero(seat)].level;
        if (health(seat) > 0) party_->add_experience(hero(seat), spoils.experience);
    }
    party_->end_battle(outcome());
    if (is_defeat()) party_->heal_all();
    return spoils;
}

}  // namespace cw::story
