// Items, money and who is in the party.
#include <algorithm>

#include "tool/play/explore/rules.hpp"
#include "tool/play/explore/spare_party.hpp"

namespace cw::tool::explore {

void Rules::add(Turn& turn, Variable variable, const Value& amount) const {
    if (!variables_.keeps(variable)) return;
    const Value had = turn.read(variable);
    const std::optional<ItemId> item = game_.item_in(variable);
    Value sum = range_of(format::Op::add, 0, had, amount);
    if (item || variable == Variable::money) {
        const auto within_limits = [&](float wanted) {
            const auto whole = static_cast<int>(std::clamp<float>(wanted, -1, format::most_money));
            SpareParty party(game_.story());
            item ? party->give(*item, whole) : party->earn(whole);
            return static_cast<float>(item ? party->inventory().count(*item) : party->money());
        };
        sum = Value::between(within_limits(sum.least()), within_limits(sum.most()), sum.doubt);
    }
    turn.write(variable, sum);
}

void Rules::trade(Turn& turn, format::Command command, const std::vector<Value>& arguments) {
    using enum format::Command;
    const uint32_t first = arguments.empty() ? 0 : arguments[0].word;
    const auto amount = [&](float sign) {
        const Value& given = arguments.back();
        const auto end = [&](float bound) {
            return sign *
                   std::max(given.is_known() ? static_cast<float>(static_cast<int32_t>(given.word)) : bound, 0.F);
        };
        return Value::between(std::min(end(given.low), end(given.high)), std::max(end(given.low), end(given.high)),
                              given.doubt);
    };
    switch (command) {
        case give:
        case take: return add(turn, game_.count_of(static_cast<ItemId>(first)), amount(command == give ? 1 : -1));
        case earn:
        case pay: return add(turn, Variable::money, amount(command == earn ? 1 : -1));
        case shop: return turn.point.then(Task::Kind::shop, first);
        case battle: return begin_battle(turn, turn.point, static_cast<BattleId>(first));
        case end_battle: turn.point.fight.is_called_off = turn.point.fight.is_on; return;
        case join: return this->join(turn, static_cast<HeroId>(first));
        case leave: {
            const Variable membership = game_.membership_of(static_cast<HeroId>(first));
            if (turn.word(membership) == index_of(Membership::member))
                turn.write(membership, Value::of_word(index_of(Membership::former)));
            return;
        }
        default:
            if (static_cast<HeroId>(first) == HeroId::none || game_.rpg().heroes.size() == 1)
                turn.write(Variable::hurt, {});
    }
}

void Rules::join(Turn& turn, HeroId hero) const {
    const bool is_new = turn.word(game_.membership_of(hero)) == index_of(Membership::never);
    turn.write(game_.membership_of(hero), Value::of_word(index_of(Membership::member)));
    for (const ItemId item : game_.rpg()[hero].equipment) {
        if (is_new && item != format::no_item) turn.point.then(Task::Kind::add, game_.count_of(item), 1);
    }
}

// The search keeps no experience and no health.
Value Rules::strength_of(format::Function function, HeroId hero) const {
    const bool is_level = function == format::Function::level;
    SpareParty party(game_.story());
    const auto first = static_cast<float>(is_level ? party->level(hero) : party->stats(hero)[format::Stat::health]);
    const auto alters_health = [](const format::Goods& goods) { return goods.bonus[format::Stat::health] != 0; };
    if (!usage_.has_battles() && (is_level || std::ranges::none_of(game_.rpg().goods, alters_health)))
        return Value::between(first, first, {});
    return is_level ? Value::between(first, game_.rpg().settings.level_limit, {Doubt::Kind::strength})
                    : Value::between(0, format::highest_stat, {Doubt::Kind::strength});
}

// The point goes on as it is, by way of the deed, if there is enough.
void Rules::when_enough(Turn& turn, const Value& has, int needed, const Deed& deed) {
    if (has.most() < static_cast<float>(needed)) return turn.refuse();
    if (has.least() >= static_cast<float>(needed)) {
        if (deed.kind != Deed::Kind::none) turn.choice(deed.kind, deed.subject);
        return;
    }
    turn.guess(has.doubt).then(Task::Kind::refuse);
    Point& enough = turn.guess(has.doubt);
    if (deed.kind != Deed::Kind::none) enough.then(Task::Kind::announce, deed.subject, static_cast<int32_t>(deed.kind));
}

void Rules::offer_wares(Turn& turn, ShopId shop) const {
    turn.choice(Deed::Kind::leave_shop);
    turn.point.then(Task::Kind::shop, shop);
    for (const format::Ware ware : game_.rpg()[shop].wares) {
        if (variables_.keeps(game_.count_of(ware.item)) || variables_.keeps(Variable::money))
            turn.choice().then(Task::Kind::buy, ware.item, ware.price);
    }
    for (size_t item = 0; game_.rpg()[shop].buys && item < game_.rpg().goods.size(); ++item) {
        const Variable count = game_.count_of(static_cast<ItemId>(item));
        if (game_.rpg().goods[item].resale > 0 && (variables_.keeps(count) || usage_[count].is_for_sale))
            turn.choice().then(Task::Kind::sell, item);
    }
}

// One at a time, which comes to the same as any number at once.
void Rules::buy(Turn& turn, const Task& task) const {
    const auto item = static_cast<ItemId>(task.subject);
    if (task.kind == Task::Kind::buy) {
        SpareParty party(game_.story());
        party->give(item, static_cast<int>(std::max(turn.read(game_.count_of(item)).least(), 0.F)));
        if (party->most_to_buy({item, 0}) == 0) return turn.refuse();
        return turn.point.then(Task::Kind::afford, item, task.detail);
    }
    turn.point.then(Task::Kind::add, game_.count_of(item), 1);
    turn.point.then(Task::Kind::add, Variable::money, -task.detail);
    when_enough(turn, task.detail == 0 ? Value{} : turn.read(Variable::money), task.detail,
                {Deed::Kind::buy, task.subject});
}

void Rules::sell(Turn& turn, const Task& task) const {
    const auto item = static_cast<ItemId>(task.subject);
    const format::Goods& goods = game_.rpg()[item];
    if (task.kind == Task::Kind::sell) {
        turn.point.then(Task::Kind::pocket, item);
        return when_enough(turn, turn.read(game_.count_of(item)), 1, {});
    }
    if (variables_.keeps(Variable::money)) {
        SpareParty party(game_.story(), static_cast<uint32_t>(turn.read(Variable::money).least()));
        party->give(item, 1);
        if (party->most_to_sell(item) == 0) return turn.refuse();
    }
    turn.point.then(Task::Kind::add, game_.count_of(item), -1);
    turn.point.then(Task::Kind::add, Variable::money, goods.resale);
    const bool may_be_worn_for_good = goods.slot != format::Slot::none && !game_.has_pause_menu();
    when_enough(turn, Value::between(may_be_worn_for_good ? 0 : 1, 1, {Doubt::Kind::worn_item, task.subject}), 1,
                {Deed::Kind::sell, task.subject});
}

void Rules::use(Turn& turn, ItemId item) {
    const format::Goods& goods = game_.rpg()[item];
    if (goods.deed.helps() && turn.word(Variable::hurt) == 0) return turn.refuse();
    if (goods.node != format::HookId::none) begin_script(turn.point, game_.rpg().node(goods.node), ActorIndex::none);
    if (goods.is_used_up) turn.point.then(Task::Kind::add, game_.count_of(item), -1);
    when_enough(turn, turn.read(game_.count_of(item)), 1, {Deed::Kind::use, static_cast<uint32_t>(item)});
}

}  // namespace cw::tool::explore
