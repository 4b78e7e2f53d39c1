// Items, money, shops and skills.
#include <algorithm>

#include "tool/project/rpg/reader.hpp"

namespace cw::tool {
namespace {

constexpr size_t most_shown_items = 1024;

}  // namespace

void RpgReader::read_money() {
    const TomlTable table = root_.table("money");
    format::RpgSettings& settings = rpg_.settings;
    if (const auto limit = table.integer("max", 1, format::most_money)) settings.money_limit = limit->value;
    if (const auto start = table.integer("start", 0, static_cast<int>(settings.money_limit)))
        settings.start_money = start->value;
    settings.shows_money = table.exists() || !rpg_.shops.records.empty() ||
                           std::ranges::any_of(rpg_.enemies.records, [](const auto& enemy) { return enemy.money > 0; });
}

void RpgReader::read_items() {
    const TomlTable items = root_.table("items");
    size_t shown = 0;
    for (const Name& name : items.keys()) {
        rpg_.goods.push_back(read_item(name, items.table(name.value)));
        if (rpg_.goods.back().name == format::no_word || ++shown != most_shown_items + 1) continue;
        diagnostics_.error(name.place, fmt::format("a game may show {} different items at most", most_shown_items),
                           "give those that only scripts count \"hidden = true\"");
    }
}

format::Goods RpgReader::read_item(const Name& name, const TomlTable& table) {
    format::Goods goods;
    if (flag(table, "hidden", false)) {
        for (const Name& key : table.keys()) {
            if (key.value == "hidden" || key.value == "max") continue;
            table.ignore(key.value);
            diagnostics_.error(key.place,
                               fmt::format("a hidden item can only be counted, so it has no \"{}\"", key.value),
                               "remove one of the two keys");
        }
        return goods;
    }
    goods.name = name_word("items", name, table);
    goods.description = sentence_word("items", name, table, "description");
    goods.price = number(table, "price", 0, UINT16_MAX, 0);
    goods.resale = number(table, "sell", 0, UINT16_MAX, goods.price / 2);
    goods.deed = read_deed(table);
    goods.node = hook(table, "node", false);
    goods.is_used_up = flag(table, "used_up", goods.deed.harms() || goods.deed.helps());
    if (goods.deed.harms() && goods.node != format::HookId::none) {
        diagnostics_.error(table.place_of("node"),
                           "an item that runs a node cannot be used in a battle, so it harms nobody",
                           "remove \"node\", or \"damage\" and \"power\"");
    }
    read_equipment(table, goods);
    return goods;
}

void RpgReader::read_equipment(const TomlTable& table, format::Goods& goods) {
    if (const auto slot = table.choice("slot", slot_keys)) goods.slot = static_cast<format::Slot>(slot->value);
    const auto needs_slot = [&](std::string_view key) {
        if (!table.has(key) || table.has("slot")) return;
        diagnostics_.error(table.place_of(key),
                           fmt::format("\"{}\" is for equipment, and this item has no \"slot\"", key),
                           key == "health"   ? "to give health when it is used, write \"heal\""
                           : key == "energy" ? "to give energy when it is used, write \"restore\""
                                             : "add slot = \"weapon\", \"armour\" or \"charm\"");
    };
    for (const format::Stat stat : format::all_stats) {
        const auto bonus = table.integer(stat_keys[index_of(stat)], -format::highest_stat, format::highest_stat);
        goods.bonus.set(stat, bonus ? bonus->value : 0);
        needs_slot(stat_keys[index_of(stat)]);
    }
    if (table.has("heroes")) goods.wearers = 0;
    for (const Name& name : table.texts("heroes")) {
        if (const auto hero = rpg_.heroes.names.find(name, diagnostics_))
            goods.wearers |= static_cast<uint16_t>(1U << index_of(*hero));
    }
    needs_slot("heroes");
}

format::Deed RpgReader::read_deed(const TomlTable& table) {
    format::Deed deed{.power = number(table, "power", 0, 1000, 0),
                      .damage = number(table, "damage", 0, format::highest_damage, 0),
                      .heal = number(table, "heal", 0, format::highest_damage, 0),
                      .restore = number(table, "restore", 0, format::highest_stat, 0),
                      .revives = flag(table, "revive", false),
                      .reaches_all = flag(table, "all", false)};
    deed.sound =
        effect(table, "sound", deed.helps() ? rpg_.settings.sounds[index_of(format::RpgSound::heal)] : EffectId::none);
    if (deed.harms() && deed.helps()) {
        diagnostics_.error(table.place_of(deed.power > 0 ? "power" : "damage"),
                           "this would both harm and help its target",
                           "keep \"power\" and \"damage\", or \"heal\", \"restore\" and \"revive\"");
    }
    return deed;
}

format::Shop RpgReader::read_shop(const Name& name, const TomlTable& table) {
    format::Shop shop{.greeting = sentence_word("shops", name, table, "greeting"), .buys = flag(table, "buys", true)};
    std::vector<Entry> wares = entries(table, "items", 0, UINT16_MAX);
    for (size_t id = 0; !table.has("items") && id < rpg_.goods.size(); ++id) {
        if (rpg_.goods[id].price > 0)
            wares.push_back({{project_.settings.items[id].name.value, name.place}, std::nullopt});
    }
    for (const auto& [ware, own_price] : wares) {
        const std::optional<ItemId> item = shown_item(ware);
        if (!item) continue;
        const format::Goods& goods = rpg_.goods[index_of(*item)];
        const auto price = static_cast<uint16_t>(own_price.value_or(goods.price));
        if (!own_price && !root_.table("items").table(ware.value).has("price")) {
            diagnostics_.error(
                ware.place, fmt::format("the item \"{}\" has no price", ware.value),
                fmt::format("give [items.{0}] a \"price\", or write items = {{ {0} = 10 }}", ware.value));
        } else if (price < goods.resale) {
            diagnostics_.warning(ware.place,
                                 fmt::format("\"{}\" costs {} here and sells for {}, so money never runs out",
                                             ware.value, price, goods.resale),
                                 "lower the item's \"sell\"");
        }
        add_to(shop.wares, {*item, price}, ware.place, "items");
    }
    return shop;
}

format::Skill RpgReader::read_skill(const Name& name, const TomlTable& table) {
    constexpr int usual_power = 150;
    format::Skill skill{.name = name_word("skills", name, table),
                        .description = sentence_word("skills", name, table, "description"),
                        .cost = number(table, "cost", 0, format::highest_stat, 0),
                        .deed = read_deed(table)};
    if (!skill.deed.harms() && !skill.deed.helps()) skill.deed.power = usual_power;
    return skill;
}

}  // namespace cw::tool
