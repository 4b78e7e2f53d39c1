#include "engine/story/rpg/rules.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <vector>

#include "engine/story/rpg/battle.hpp"
#include "engine/story/rpg/saved_party.hpp"
#include "tests/engine/story/rpg/random_tables.hpp"

namespace cw::story {
namespace {

using format::Stat;
using test::RandomTables;

constexpr uint32_t seeds = 150;
constexpr uint32_t saved_value_count = format::first_wearers_value + RandomTables::item_count;

void expect_sound(const Party& party) {
    const format::Rpg& tables = party.tables();
    ASSERT_GE(party.money(), 0);
    ASSERT_LE(party.money(), static_cast<int>(tables.settings.money_limit));
    ASSERT_EQ(std::set(party.members().begin(), party.members().end()).size(), party.members().size());
    for (size_t item = 0; item < tables.goods.size(); ++item) ASSERT_GE(party.spare(static_cast<ItemId>(item)), 0);
    for (const HeroId hero : party.members()) {
        ASSERT_GE(party[hero].health, 1);
        ASSERT_LE(party[hero].health, party.stats(hero)[Stat::health]);
        ASSERT_LE(party[hero].energy, party.stats(hero)[Stat::energy]);
        ASSERT_LE(party[hero].level, tables.settings.level_limit);
        ASSERT_GT(party.experience_to_next_level(hero).value_or(1), 0);
        for (const format::Slot slot : format::all_slots) {
            const ItemId worn = party[hero].equipment[index_of(slot)];
            ASSERT_TRUE(worn == format::no_item || (tables[worn].slot == slot && party.suits(hero, worn)));
        }
    }
}

Action any_action(RandomTables& game, const Battle& battle) {
    Action action{game.chance.below(20) == 0 ? Action::Kind::flee : game.any<Action::Kind>(3),
                  game.any<SkillId>(RandomTables::skill_count), game.any<ItemId>(RandomTables::item_count)};
    if (!battle.allows(action)) action = {};
    const Seats targets = battle.targets_for(battle.deed_of(action));
    action.target = targets[game.any<size_t>(static_cast<int>(targets.size()))];
    return action;
}

// Gives every change of health, in order.
std::vector<int> fight(RandomTables& game) {
    std::vector<int> changes;
    Battle battle(game.party, BattleId{});
    std::set<Seat> have_acted;
    while (battle.outcome() == Outcome::none && changes.size() < 500) {
        if (battle.next_actor()) have_acted.clear();
        const Seat actor = battle.actor();
        EXPECT_GT(battle.health(actor), 0);
        EXPECT_TRUE(have_acted.insert(actor).second);
        std::map<Seat, int> health;
        for (const Seats& side : {battle.heroes(), battle.enemies()}) {
            for (const Seat seat : side) {
                health[seat] = battle.health(seat);
                const bool waits = health[seat] > 0 && !have_acted.contains(seat);
                EXPECT_FALSE(waits && battle.stats(seat)[Stat::speed] > battle.stats(actor)[Stat::speed]);
            }
        }
        const Action action = is_hero(actor) ? any_action(game, battle) : battle.enemy_action();
        const Impacts impacts = battle.act(action);
        EXPECT_EQ(impacts.empty(), action.kind == Action::Kind::flee);
        for (const Impact& impact : impacts) {
            EXPECT_EQ(impact.health < 0, is_hero(impact.target) != is_hero(actor));
            health[impact.target] = std::max(health[impact.target] + impact.health, 0);
            changes.push_back(impact.health);
        }
        for (const auto& [seat, expected] : health) EXPECT_EQ(battle.health(seat), expected);
    }
    if (battle.outcome() == Outcome::none) battle.call_off();
    const Spoils spoils = battle.finish();
    EXPECT_TRUE(battle.outcome() == Outcome::won || spoils.money + spoils.experience == 0);
    EXPECT_EQ(game.party.state().last_outcome, battle.outcome());
    return changes;
}

std::vector<int> play(RandomTables& game) {
    std::vector<int> changes;
    for (int battles = 0; battles < 3; ++battles) {
        for (int deeds = 0; deeds < 25; ++deeds) {
            game.meddle();
            expect_sound(game.party);
        }
        std::ranges::copy(fight(game), std::back_inserter(changes));
        expect_sound(game.party);
    }
    return changes;
}

bool is_saved(const RandomTables& game, uint32_t index) {
    if (index >= format::first_wearers_value)
        return game.goods[index - format::first_wearers_value].slot != format::Slot::none;
    return index < format::first_hero_value + RandomTables::hero_count * format::values_of_a_hero;
}

TEST(RpgRules, DamageIsAsDocumented) {
    struct Case {
        format::Deed deed;
        int attack, defence, least, most;
    };
    for (const auto [deed, attack, defence, least, most] :
         {Case{{.power = 100}, 40, 0, 35, 45}, Case{{.power = 100}, 40, 40, 18, 23},
          Case{{.power = 200}, 40, 40, 35, 45}, Case{{.damage = 16}, 40, 999, 14, 18}, Case{{.power = 100}, 0, 0, 1, 1},
          Case{{.power = 1000, .damage = 9999}, 999, 0, 9999, 9999}}) {
        Random luck(1);
        std::set<int> seen;
        for (int roll = 0; roll < 2000; ++roll) seen.insert(rules::roll_damage(deed, attack, defence, false, luck));
        EXPECT_EQ(*seen.begin(), least);
        EXPECT_EQ(*seen.rbegin(), most);
    }
}

TEST(RpgRules, AnyPlayKeepsThePartySoundAndRepeats) {
    std::set<Outcome> outcomes;
    for (uint32_t seed = 0; seed < seeds && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        RandomTables game(seed);
        RandomTables again(seed);
        EXPECT_EQ(play(game), play(again));
        outcomes.insert(game.party.state().last_outcome);
    }
    EXPECT_EQ(outcomes, (std::set{Outcome::won, Outcome::lost, Outcome::fled}));
}

TEST(RpgRules, TradeIsExact) {
    for (uint32_t seed = 0; seed < 10 * seeds; ++seed) {
        RandomTables game(seed);
        for (int deeds = 0; deeds < 10; ++deeds) game.meddle();
        const auto item = game.any<ItemId>(RandomTables::item_count);
        const bool sells = seed % 2 == 0;
        const int price = sells ? game.rpg[item].resale : game.rpg[item].price;
        const auto worth = [&] { return game.party.money() + price * game.inventory.count(item); };
        const int before = worth();
        sells ? game.party.sell(item, 99) : game.party.buy({item, static_cast<uint16_t>(price)}, 99);
        ASSERT_EQ(worth(), before) << seed;
    }
}

TEST(RpgRules, ExperienceInPartsIsTheSameAsAtOnce) {
    RandomTables whole(1);
    RandomTables parts(1);
    const int first = whole.party.level(HeroId{});
    const int to_level_8 = 10 * (7 * 7 - (first - 1) * (first - 1));
    whole.party.add_experience(HeroId{}, to_level_8);
    for (int point = 1; point < to_level_8; ++point) parts.party.add_experience(HeroId{}, 1);
    EXPECT_EQ(parts.party.level(HeroId{}), 7);
    parts.party.add_experience(HeroId{}, 1);
    EXPECT_EQ(whole.party.level(HeroId{}), 8);
    EXPECT_EQ(parts.party.level(HeroId{}), 8);
    EXPECT_EQ(parts.party[HeroId{}].health, whole.party.stats(HeroId{})[Stat::health]);
}

TEST(RpgRules, RandomBattlesComeAtTheStatedRate) {
    for (const uint16_t steps : std::array<uint16_t, 4>{1, 2, 7, 30}) {
        RandomTables game(steps);
        game.area.steps = steps;
        constexpr int battles = 1000;
        int total = 0;
        for (int battle = 0; battle < battles; ++battle) {
            int taken = 1;
            while (!game.party.step_in(EncountersId{})) ++taken;
            game.party.end_battle(Outcome::won);
            ASSERT_GE(2 * taken, steps);
            ASSERT_LE(2 * taken, 3 * steps);
            total += taken;
        }
        EXPECT_NEAR(total, steps * battles, steps * battles / 25.0);
    }
}

TEST(SavedPartyValues, GiveTheSamePartyBack) {
    for (uint32_t seed = 0; seed < seeds / 3; ++seed) {
        RandomTables game(seed);
        RandomTables loaded(seed);
        play(game);
        SavedParty from;
        SavedParty to;
        from.attach(game.rpg, game.inventory, game.party);
        to.attach(loaded.rpg, loaded.inventory, loaded.party);
        to.reset();
        loaded.counts = game.counts;
        for (uint32_t index = saved_value_count; index-- > 0;) {
            if (is_saved(game, index)) to.set(index, from.get(index));
        }
        to.finish_loading();
        loaded.chance = game.chance;
        ASSERT_TRUE(std::ranges::equal(loaded.party.members(), game.party.members())) << seed;
        ASSERT_EQ(play(loaded), play(game)) << seed;
        ASSERT_EQ(loaded.party.money(), game.party.money()) << seed;
    }
}

TEST(SavedPartyValues, OfAnyOtherReleaseGiveASoundParty) {
    for (uint32_t seed = 0; seed < seeds && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        RandomTables game(seed);
        SavedParty saved;
        saved.attach(game.rpg, game.inventory, game.party);
        saved.reset();
        for (uint16_t& count : game.counts) count = game.up_to(1);
        for (uint32_t index = 0; index < saved_value_count; ++index) {
            const auto value = static_cast<int32_t>(game.chance.next()) >> game.chance.below(32);
            if (is_saved(game, index) && game.chance.below(4) > 0) saved.set(index, value);
        }
        saved.set(index_of(format::PartyValue::size), 1);
        saved.finish_loading();
        ASSERT_FALSE(game.party.members().empty());
        expect_sound(game.party);
        fight(game);
    }
}

}  // namespace
}  // namespace cw::story
