// The sample game's battles by the rules alone, over many runs of luck.
#include <gtest/gtest.h>

#include "tests/support/paths.hpp"
#include "tool/bake/build.hpp"
#include "tool/play/scenario/rpg/tactics.hpp"
#include "tool/play/scenario/story_names.hpp"

namespace cw::test {
namespace {

using tool::scenario::Policy;

constexpr int runs = 200;

bool wins(story::Party& party, BattleId id, Policy policy) {
    story::Battle battle(party, id);
    while (battle.outcome() == format::Outcome::none) {
        battle.next_actor();
        battle.act(is_hero(battle.actor()) ? choose_action(battle, policy) : battle.enemy_action());
        // The sample's one such node ends the battle.
        for (const format::Seat seat : battle.enemies()) {
            const format::Enemy& enemy = battle.enemy(seat);
            if (enemy.on_low_health != format::HookId::none && battle.health(seat) <= enemy.low_health)
                battle.call_off();
        }
    }
    battle.finish();
    return battle.outcome() == format::Outcome::won;
}

// Of players who buy nothing, fight that many random battles, and then meet the boss rested.
int percent_who_win(const tool::scenario::StoryNames& names, int battles_before, Policy policy) {
    const format::Rpg& records = *names.story->rpg;
    const auto boss = static_cast<BattleId>(std::ranges::find(records.battles, false, &format::Battle::may_flee) -
                                            records.battles.begin());
    int winners = 0;
    for (uint32_t seed = 0; seed < runs; ++seed) {
        std::vector<uint16_t> counts(records.goods.size());
        story::Inventory inventory;
        inventory.open(names.story->items.span(), counts);
        story::Party party;
        party.resume(records, inventory, {.luck = seed * 1000});
        for (const HeroId hero : records.settings.start_party) party.join(hero);
        party.join(static_cast<HeroId>(names.heroes.at("bram")));
        bool stands = true;
        for (int fought = 0; stands && fought < battles_before;) {
            const std::optional<BattleId> battle = party.step_in(EncountersId{});
            if (!battle) continue;
            stands = wins(party, *battle, policy);
            ++fought;
        }
        party.heal_all();
        winners += stands && wins(party, boss, policy) ? 1 : 0;
    }
    return 100 * winners / runs;
}

TEST(SampleBalance, AFirstTimePlayerWins) {
    tool::Inputs inputs;
    const auto game = tool::build_project({source_dir() / "examples/harbour_lights"}, inputs);
    ASSERT_TRUE(game) << inputs.diagnostics().report();
    const std::span rom(reinterpret_cast<const uint8_t*>(game->rom.data()), game->rom.size());
    const auto names = tool::scenario::StoryNames::read(rom, tool::SourceFile("game.debug.json", game->debug_json),
                                                        inputs.diagnostics());
    ASSERT_TRUE(names);
    EXPECT_GE(percent_who_win(*names, 0, Policy::careful), 98);
    EXPECT_GE(percent_who_win(*names, 3, Policy::careful), 98);
    const int by_pressing_a = percent_who_win(*names, 3, Policy::attack);
    EXPECT_GE(by_pressing_a, 70);
    EXPECT_LT(by_pressing_a, 100) << "the boss should be a danger";
}

}  // namespace
}  // namespace cw::test
