#include <fmt/core.h>

#include "tool/play/scenario/dialogue.hpp"
#include "tool/play/scenario/rpg/party_copy.hpp"
#include "tool/play/scenario/rpg/play_steps.hpp"
#include "tool/play/scenario/rpg/prompts.hpp"

namespace cw::tool::scenario {
namespace {

using format::Prompt;
using format::Seat;

constexpr int most_actions = 2000;

bool is_in_battle(const Playthrough& game) { return game.state().rpg.battle != 0; }

story::Battle battle_of(const Playthrough& game, PartyCopy& party) {
    return {*party, game.emulator().read<format::BattleState>(game.state().rpg.battle)};
}

void reach_a_battle(Playthrough& game) {
    for (int page = 0; page < most_actions && !is_in_battle(game) && turn_the_page(game);) ++page;
    if (!is_in_battle(game)) throw Failure("expected a battle, but " + game.situation());
}

void carry_out(Playthrough& game, const story::Action& action) {
    using Kind = story::Action::Kind;
    for (int level = 0; level < 2 && game.state().rpg.prompt != Prompt::command; ++level) press(game, Button::b);
    const bool is_done = pick(game, Prompt::command, action.kind) &&
                         (action.kind != Kind::skill || pick(game, Prompt::battle_skill, action.skill)) &&
                         (action.kind != Kind::item || pick(game, Prompt::battle_item, action.item)) &&
                         (game.state().rpg.prompt != Prompt::target || pick(game, Prompt::target, action.target));
    if (!is_done) throw Failure("the battle's menus do not offer the action: " + game.situation());
}

Seat target_of(const Playthrough& game, const story::Battle& battle, const story::Action& action, const Act& step) {
    const story::Seats targets = battle.targets_for(battle.deed_of(action));
    if (!step.on) return targets[0];
    const StoryNames& names = game.names();
    for (const Seat seat : targets) {
        const auto& ids = is_hero(seat) ? names.heroes : names.enemies;
        const size_t id =
            is_hero(seat) ? index_of(battle.hero(seat)) : index_of(battle.record().enemies[place_on_side(seat)]);
        if (ids.contains(step.on->value) && ids.at(step.on->value) == id) return seat;
    }
    throw Failure(fmt::format("{} is not among those whom this can be aimed at", in_quotes(step.on->value)),
                  step.on->place);
}

}  // namespace

void fight(Playthrough& game, const Fight& step) {
    reach_a_battle(game);
    // The script may start another as soon as this one ends.
    const uint16_t number = game.state().rpg.battles_begun;
    for (int count = 0; is_in_battle(game) && game.state().rpg.battles_begun == number; ++count) {
        if (count == most_actions)
            throw Failure(fmt::format("the battle has not ended after {} actions", most_actions));
        if (step.until && game.open_line().value_or("").find(as_shown(step.until->value)) != std::string::npos) return;
        if (game.state().rpg.prompt != Prompt::none) {
            PartyCopy party(game);
            carry_out(game, choose_action(battle_of(game, party), step.policy));
        } else if (!turn_the_page(game)) {
            if (!step.until) return;  // a node asks something
            break;
        }
    }
    if (step.until)
        throw Failure(fmt::format("expected a line with {}, but {}", in_quotes(step.until->value), game.situation()),
                      step.until->place);
    if (PartyCopy(game)->state().last_outcome == format::Outcome::lost && !step.may_lose)
        throw Failure("the party has lost the battle", {}, R"(if it may, add "may_lose": true)");
}

void act_in_battle(Playthrough& game, const Act& step) {
    reach_a_battle(game);
    read_on(game, {});
    if (game.state().rpg.prompt == Prompt::none || !is_in_battle(game))
        throw Failure("expected a hero's turn, but " + game.situation());
    PartyCopy party(game);
    const story::Battle battle = battle_of(game, party);
    story::Action action{.kind = step.kind};
    if (step.skill) action.skill = static_cast<SkillId>(game.names().skills.at(step.skill->value));
    if (step.item) action.item = game.names().items.at(step.item->value);
    if (!battle.allows(action)) {
        throw Failure(step.skill  ? "the hero has not learnt this skill, lacks the energy, or has nobody to use it on"
                      : step.item ? "the party has none of this item, or nobody to use it on"
                                  : "there is no fleeing from this battle");
    }
    action.target = target_of(game, battle, action, step);
    carry_out(game, action);
}

}  // namespace cw::tool::scenario
