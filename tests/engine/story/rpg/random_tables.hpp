// Seeded tables of every shape that the tool lets through, and a party on them.
#pragma once

#include <memory>

#include "engine/story/rpg/party.hpp"

namespace cw::test {

// Its records point at each other, so it stays where it is made.
struct RandomTables {
    static constexpr int item_count = 8;
    static constexpr int skill_count = 4;
    static constexpr int hero_count = 6;
    static constexpr int enemy_count = 3;

    explicit RandomTables(uint32_t seed) : chance(seed), top(chance.below(4) == 0 ? format::highest_stat : 40) {
        for (int id = 0; id < item_count; ++id) {
            items[id].most = up_to(9) + 1;
            goods[id] = {.name = WordId{}, .price = up_to(50), .resale = up_to(25), .is_used_up = true};
            if (id % 2 == 0) {
                goods[id].deed = deed();
            } else {
                goods[id].slot = format::all_slots[id % 3];
                goods[id].bonus = stats(-top / 2);
                goods[id].wearers = up_to(63) | up_to(63);
            }
        }
        for (format::Skill& skill : skills) skill = {.cost = up_to(8), .deed = deed()};
        for (format::Hero& hero : heroes) {
            hero = {.level = static_cast<uint16_t>(1 + up_to(3)), .base = stats(1), .growth = stats(0)};
            hero.lessons.push_back({any<SkillId>(skill_count), static_cast<uint16_t>(1 + up_to(3))});
        }
        for (format::Enemy& enemy : enemies) {
            enemy = {.stats = stats(1), .experience = up_to(99), .money = up_to(99)};
            enemy.skills.push_back({any<SkillId>(skill_count), up_to(60)});
            enemy.drops.push_back({any<ItemId>(item_count), up_to(100)});
        }
        for (int count = chance.between(1, 4); count > 0; --count) battle.enemies.push_back(any<EnemyId>(enemy_count));
        area.battles.push_back(BattleId{});
        area.steps = up_to(30) + 1;

        rpg.settings = {.start_money = up_to(200), .money_limit = 200U + up_to(200), .level_limit = 9};
        rpg.settings.shows_money = true;
        rpg.settings.start_party.push_back(HeroId{});
        rpg.goods.point_at(goods);
        rpg.skills.point_at(skills);
        rpg.heroes.point_at(heroes);
        rpg.enemies.point_at(enemies);
        rpg.battles.point_at({&battle, 1});
        rpg.encounters.point_at({&area, 1});
        inventory.open(items, counts);
        party.start(rpg, inventory);
    }

    uint16_t up_to(int most) { return static_cast<uint16_t>(chance.between(0, most)); }

    template <class Id>
    Id any(int count) {
        return static_cast<Id>(chance.below(count));
    }

    format::Stats stats(int least) {
        format::Stats result;
        for (const format::Stat stat : format::all_stats) result.set(stat, chance.between(least, top));
        return result;
    }

    format::Deed deed() {
        const bool reaches_all = chance.below(3) == 0;
        if (chance.below(2) == 0)
            return {.power = up_to(1000), .damage = static_cast<uint16_t>(1 + up_to(top)), .reaches_all = reaches_all};
        return {.heal = up_to(3),
                .restore = static_cast<uint16_t>(1 + up_to(9)),
                .revives = chance.below(2) == 0,
                .reaches_all = reaches_all};
    }

    // One of the things that scripts, shops and the pause menu do.
    void meddle() {
        const auto item = any<ItemId>(item_count);
        const auto hero = any<HeroId>(hero_count);
        switch (chance.below(11)) {
            case 0:
            case 1: return party.give(item, chance.between(-3, 6));
            case 2: return party.earn(chance.between(-150, 150));
            case 3: return party.buy({item, goods[index_of(item)].price}, chance.between(0, 4));
            case 4: return party.sell(item, chance.between(0, 4));
            case 5: return party.join(hero);
            case 6: return party.members().size() > 1 ? party.leave(hero) : party.heal(hero);
            case 7: return party.swap_places(0, party.members().size() - 1);
            case 8: party.use(item, hero); return;
            default:
                if (party.has(hero) && party.suits(hero, item) && party.spare(item) > 0)
                    party.equip(hero, rpg[item].slot, item);
        }
    }

    Random chance;
    int top;
    format::Rpg rpg;
    std::array<format::Item, item_count> items{};
    std::array<format::Goods, item_count> goods;
    std::array<format::Skill, skill_count> skills;
    std::array<format::Hero, hero_count> heroes;
    std::array<format::Enemy, enemy_count> enemies;
    format::Battle battle;
    format::Encounters area;
    std::array<uint16_t, item_count> counts{};
    story::Inventory inventory;
    story::Party party;
};

}  // namespace cw::test
