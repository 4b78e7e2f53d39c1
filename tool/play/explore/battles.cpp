// A battle is not fought blow by blow. It may end in each way that its table allows, and run its nodes in any order.
#include <algorithm>

#include "engine/story/footing.hpp"
#include "engine/story/rpg/rules.hpp"
#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {

void Rules::hook(Point& point, format::HookId id) const {
    if (id != format::HookId::none) point.then(Task::Kind::hook, game_.rpg().node(id));
}

bool Rules::has_party(Turn& turn) const {
    for (size_t hero = 0; hero < game_.rpg().heroes.size(); ++hero) {
        if (turn.word(game_.membership_of(static_cast<HeroId>(hero))) == index_of(Membership::member)) return true;
    }
    return false;
}

void Rules::begin_turn(Point& point) const {
    hook(point, game_.rpg()[point.fight.id].on_turn);
    point.then(Task::Kind::add, Variable::turn, 1);
}

void Rules::begin_battle(Turn& turn, Point& point, BattleId battle) const {
    point.fight = {.id = battle, .is_on = true};
    point.then(Task::Kind::battle, 0, 1);
    hook(point, game_.rpg()[battle].on_start);
    turn.write(point, Variable::hurt, Value::of(1));
}

void Rules::meet(Turn& turn) const {
    const format::Zone* area = nullptr;
    for (const Direction way : all_directions) {
        const story::Flow::Next next = story::Flow().after_step(ground_of(turn, turn.point.map), turn.point.cell, way);
        if (next.kind == story::Flow::Next::Kind::encounters) area = next.zone;
    }
    if (area == nullptr || !has_party(turn)) return turn.refuse();
    const uint32_t zone = game_.place_of(turn.point.map, *area);
    const auto& battles = game_.rpg()[area->encounters].battles;
    turn.point.then(Task::Kind::stand);
    for (const BattleId battle : std::set(battles.begin(), battles.end())) {
        Point& point = turn.choice(Deed::Kind::encounter, zone, static_cast<int32_t>(battle));
        begin_battle(turn, point, battle);
    }
}

void Rules::fight(Turn& turn, bool is_beginning) const {
    const Fight now = turn.point.fight;
    const format::Battle& battle = game_.rpg()[now.id];
    const auto end = [&](Deed::Kind deed, format::Outcome outcome, uint8_t fallen) {
        Point& point = turn.choice(deed, static_cast<uint32_t>(now.id));
        point.fight.fallen = fallen;
        end_battle(turn, point, outcome);
    };
    const auto all = static_cast<uint8_t>((1U << battle.enemies.size()) - 1);
    if (now.is_called_off || now.fallen == all) return end(Deed::Kind::win, format::Outcome::won, now.fallen);
    if (is_beginning) {
        if (!has_party(turn)) return end(Deed::Kind::lose, format::Outcome::lost, 0);
        turn.point.then(Task::Kind::battle);
        return begin_turn(turn.point);
    }
    const bool has_nodes = game_.hooks_of(now.id).size() > (battle.on_defeat != format::HookId::none ? 1U : 0U);
    if (!has_nodes) end(Deed::Kind::win, format::Outcome::won, all);
    if (battle.may_flee) end(Deed::Kind::flee, format::Outcome::fled, 0);
    end(Deed::Kind::lose, format::Outcome::lost, 0);

    turn.point.then(Task::Kind::battle);
    for (size_t place = 0; has_nodes && place < battle.enemies.size(); ++place) offer_blows(turn, place);
    if (battle.on_turn != format::HookId::none || (has_nodes && variables_.keeps(Variable::turn)))
        begin_turn(turn.choice(Deed::Kind::turn, static_cast<uint32_t>(now.id)));
    for (uint16_t item = 0; const format::Goods& goods : game_.rpg().goods) {
        if (goods.is_used_up && story::rules::is_usable_in_battle(goods) && goods.name != format::no_word &&
            variables_.keeps(game_.count_of(static_cast<ItemId>(item)))) {
            turn.choice().then(Task::Kind::spend, item);
        }
        ++item;
    }
}

void Rules::offer_blows(Turn& turn, size_t place) const {
    const Fight now = turn.point.fight;
    const auto bit = static_cast<uint8_t>(1 << place);
    if ((now.fallen & bit) != 0) return;
    const EnemyId id = game_.rpg()[now.id].enemies[place];
    const format::Enemy& enemy = game_.rpg()[id];
    const bool has_yet_to_weaken = enemy.on_low_health != format::HookId::none && (now.weakened & bit) == 0;
    if (has_yet_to_weaken) {
        Point& point = turn.choice(Deed::Kind::weaken, static_cast<uint32_t>(id));
        point.fight.weakened |= bit;
        hook(point, enemy.on_low_health);
    }
    const bool is_told = enemy.on_fall != format::HookId::none || has_yet_to_weaken;
    Point& point = turn.choice();
    point.fight.fallen |= bit;
    hook(point, enemy.on_fall);
    if (is_told) point.then(Task::Kind::announce, id, static_cast<int32_t>(Deed::Kind::fell));
    if (has_yet_to_weaken) point.then(Task::Kind::single_blow, id);
}

void Rules::end_battle(Turn& turn, Point& point, format::Outcome outcome) const {
    const Fight ended = std::exchange(point.fight, {});
    const format::Battle& battle = game_.rpg()[ended.id];
    turn.write(point, Variable::outcome, Value::of_word(static_cast<uint32_t>(outcome)));
    turn.write(point, Variable::turn, {});
    if (story::rules::is_defeat(battle, outcome)) {
        turn.write(point, Variable::hurt, {});
        return point.then(Task::Kind::defeat, ended.id);
    }
    int money = 0;
    for (size_t place = 0; place < battle.enemies.size(); ++place) {
        if ((ended.fallen >> place & 1) == 0) continue;
        const format::Enemy& enemy = game_.rpg()[battle.enemies[place]];
        money += enemy.money;
        for (const auto [item, percent] : enemy.drops) {
            if (percent == 0 || !variables_.keeps(game_.count_of(item))) continue;
            percent < 100 ? point.then(Task::Kind::drop, item) : point.then(Task::Kind::add, game_.count_of(item), 1);
        }
    }
    if (money > 0) point.then(Task::Kind::add, Variable::money, money);
}

void Rules::suffer_defeat(Turn& turn, BattleId battle) const {
    Point& point = turn.point;
    const NodeId node = game_.rpg().node(game_.rpg()[battle].on_defeat);
    point.flow.suffer_defeat(node != NodeId::none);
    if (node != NodeId::none) {
        // What the script that is given up has written still counts when this one ends.
        const NodeId root = point.root != NodeId::none ? point.root : node;
        begin_script(point, node, ActorIndex::none);
        point.root = root;
        return;
    }
    point.threads.clear();
    point.agenda = {{Task::Kind::put_back}, {Task::Kind::refresh, static_cast<uint32_t>(point.map)}};
}

void Rules::put_back(Turn& turn) {
    Point& point = turn.point;
    const format::Destination wanted{std::bit_cast<Cell>(turn.word(Variable::arrival)), point.map, Facing::any, false};
    const format::Destination back = story::find_footing(game_.story(), ground_of(turn, point.map), wanted);
    point.root = NodeId::none;
    point.facing = Facing::any;  // the cell may only stand for its room
    warp(point, back, true);
}

}  // namespace cw::tool::explore
