#include "tool/play/scenario/rpg/tactics.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/story/rpg/rules.hpp"

namespace cw::tool::scenario {
namespace {

using format::Seat;
using format::Stat;
using Kind = story::Action::Kind;

// Those that are allowed, each aimed at the weakest of its targets: the attack, then skills, then items.
std::vector<story::Action> allowed_actions(const story::Battle& battle) {
    const format::Rpg& tables = battle.party().tables();
    std::vector<story::Action> actions(1);
    for (const format::Lesson lesson : tables[battle.hero(battle.actor())].lessons)
        actions.push_back({.kind = Kind::skill, .skill = lesson.skill});
    for (size_t item = 0; item < tables.goods.size(); ++item)
        actions.push_back({.kind = Kind::item, .item = static_cast<ItemId>(item)});
    std::erase_if(actions, [&](const story::Action& action) { return !battle.allows(action); });
    for (story::Action& action : actions) {
        action.target = std::ranges::min(battle.targets_for(battle.deed_of(action)), {}, [&](Seat seat) {
            return is_hero(seat) ? 1000 * battle.health(seat) / battle.stats(seat)[Stat::health] : battle.health(seat);
        });
    }
    return actions;
}

bool is_first_aid(const story::Battle& battle, const story::Action& action) {
    const format::Deed& deed = battle.deed_of(action);
    return (deed.heal > 0 || deed.revives) &&
           5 * battle.health(action.target) <= 2 * battle.stats(action.target)[Stat::health];
}

int harm_of(const story::Battle& battle, const story::Action& action) {
    const format::Deed& deed = battle.deed_of(action);
    if (!deed.harms() || action.kind == Kind::item) return 0;
    int harm = 0;
    for (const Seat seat : battle.targets_for(deed)) {
        if (seat != action.target && !deed.reaches_all) continue;
        harm += std::min(16 * battle.health(seat),
                         story::rules::fine_damage(deed, battle.stats(battle.actor())[Stat::attack],
                                                   battle.stats(seat)[Stat::defence]));
    }
    return harm;
}

}  // namespace

story::Action choose_action(const story::Battle& battle, Policy policy) {
    if (policy == Policy::flee && battle.record().may_flee) return {.kind = Kind::flee};
    const std::vector<story::Action> actions = allowed_actions(battle);
    if (policy != Policy::careful) return actions.front();
    const auto aid =
        std::ranges::find_if(actions, [&](const story::Action& action) { return is_first_aid(battle, action); });
    if (aid != actions.end()) return *aid;
    return std::ranges::max(actions, {}, [&](const story::Action& action) { return harm_of(battle, action); });
}

}  // namespace cw::tool::scenario
