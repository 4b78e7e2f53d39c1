// What matters because something else does: through assignments, through trade, or with no script to tell the map.
#include <algorithm>
#include <utility>

#include "tool/play/explore/usage.hpp"

namespace cw::tool::explore {

void Usage::follow_flows() {
    const auto raise = [&](size_t source, float largest, bool is_read) {
        VariableUse& use = uses_[source];
        const bool changes = largest > use.largest || (is_read && !use.is_read);
        use.largest = std::max(use.largest, largest);
        use.is_read |= is_read;
        return changes;
    };
    for (bool changes = true; std::exchange(changes, false);) {
        for (const auto& [target, sources] : sources_) {
            for (const size_t source : sources) changes |= raise(source, uses_[target].largest, uses_[target].is_read);
        }
        for (const std::vector<size_t>& test : tests_) {
            const size_t top = std::ranges::max(test, {}, [&](size_t source) { return uses_[source].largest; });
            for (const size_t source : test) changes |= raise(source, uses_[top].largest, false);
        }
    }
}

// An item that matters makes its price matter, and money all that can be sold.
void Usage::add_trade() {
    const format::Rpg& rpg = game_.rpg();
    const size_t money = index_of(Variable::money);
    for (uint32_t slot = 0; const uint32_t word : game_.program().initial_values) {
        float& largest = uses_[index_of(Game::stored(slot++))].largest;
        largest = std::max(largest, size_of_number(word));
    }
    uses_[money].largest = std::max(uses_[money].largest, static_cast<float>(rpg.settings.start_money));
    const bool shops_buy = std::ranges::any_of(rpg.shops, &format::Shop::buys);
    for (size_t index = 0; index < rpg.goods.size(); ++index) {
        const size_t count = index_of(game_.count_of(static_cast<ItemId>(index)));
        if (rpg.goods[index].node != format::HookId::none) uses_[count].is_read = true;
    }
    for (bool changes = true; std::exchange(changes, false);) {
        follow_flows();
        const auto need = [&](size_t source) { changes |= !std::exchange(uses_[source].is_read, true); };
        for (const format::Shop& shop : rpg.shops) {
            for (const format::Ware ware : shop.wares) {
                uses_[index_of(game_.count_of(ware.item))].is_ware = true;
                if (!(*this)[game_.count_of(ware.item)].is_read || ware.price == 0) continue;
                need(money);
                uses_[money].largest = std::max<float>(uses_[money].largest, ware.price);
            }
        }
        for (size_t index = 0; shops_buy && index < rpg.goods.size(); ++index) {
            const size_t count = index_of(game_.count_of(static_cast<ItemId>(index)));
            if (rpg.goods[index].resale == 0) continue;
            uses_[count].is_for_sale = uses_[money].is_read;
            if (uses_[count].is_read && rpg.settings.money_limit < format::most_money) need(money);
        }
    }
}

void Usage::add_quiet_writes() {
    const auto add_node = [&](NodeId node) {
        if (node == NodeId::none) return;
        const std::set<Variable>& writes = effects_from(game_.address_of(node)).writes;
        quiet_writes_.insert(writes.begin(), writes.end());
    };
    for (const format::Level& level : game_.story().levels) {
        for (const format::Actor& actor : level.actors) add_node(actor.script);
    }
    for (const format::Encounters& area : game_.rpg().encounters) {
        for (const BattleId battle : area.battles) {
            add_spoils(battle, quiet_writes_);
            std::ranges::for_each(game_.hooks_of(battle), add_node);
        }
    }
    for (size_t item = 0; const format::Goods& goods : game_.rpg().goods) {
        if (goods.is_used_up || goods.resale > 0) quiet_writes_.insert(game_.count_of(static_cast<ItemId>(item)));
        ++item;
    }
    for (const uint32_t condition : game_.program().conditions) {
        const std::set<Variable>& writes = effects_from(condition).writes;
        quiet_writes_.insert(writes.begin(), writes.end());
    }
}

}  // namespace cw::tool::explore
