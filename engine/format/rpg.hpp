// The tables of items, shops, heroes and battles, and the state that play gives them. docs/rpg.md has the meanings.
#pragma once

#include <array>
#include <cstdint>

#include "engine/format/ids.hpp"
#include "engine/format/program.hpp"
#include "engine/format/ref.hpp"
#include "engine/format/rpg_words.hpp"

namespace cw {

enum class HeroId : uint16_t { none = 0xFFFF };
enum class SkillId : uint16_t {};
enum class EnemyId : uint16_t {};
enum class BattleId : uint16_t {};
enum class ShopId : uint16_t {};
enum class EncountersId : uint16_t {};

}  // namespace cw

namespace cw::format {

inline constexpr int most_heroes = 16;
inline constexpr int most_on_a_side = 4;
inline constexpr int highest_level = 99;
inline constexpr int highest_stat = 999;
inline constexpr int highest_damage = 9999;  // and an enemy's health
inline constexpr int most_money = 999'999;
inline constexpr int largest_hero_sprite = 32;

inline constexpr auto no_word = static_cast<WordId>(0xFFFF);
inline constexpr auto no_item = static_cast<ItemId>(0xFFFF);

// An index into Rpg::nodes.
enum class HookId : uint16_t { none = 0xFFFF };

// A short list that lies within its record, which can so be copied.
template <class T, size_t Capacity>
struct Few {
    static constexpr size_t capacity = Capacity;

    constexpr size_t size() const { return count; }
    constexpr bool empty() const { return count == 0; }
    constexpr const T* begin() const { return items.data(); }
    constexpr const T* end() const { return items.data() + count; }
    constexpr const T& operator[](size_t index) const { return items[index]; }
    constexpr void push_back(const T& item) { items[count++] = item; }

    uint16_t count = 0;
    std::array<T, Capacity> items{};
};

template <size_t Count, class T>
constexpr std::array<T, Count> filled(T value) {
    std::array<T, Count> values{};
    values.fill(value);
    return values;
}

enum class Stat : uint8_t { health, energy, attack, defence, speed };
inline constexpr std::array all_stats{Stat::health, Stat::energy, Stat::attack, Stat::defence, Stat::speed};

struct Stats {
    constexpr int operator[](Stat stat) const { return values[index_of(stat)]; }
    constexpr void set(Stat stat, int value) { values[index_of(stat)] = static_cast<int16_t>(value); }

    std::array<int16_t, all_stats.size()> values{};
};

enum class Slot : uint16_t { weapon, armour, charm, none };
inline constexpr std::array all_slots{Slot::weapon, Slot::armour, Slot::charm};

// What a skill or an item does to its targets. It either harms the other side or helps its own.
struct Deed {
    constexpr bool harms() const { return power > 0 || damage > 0; }
    constexpr bool helps() const { return heal > 0 || restore > 0 || revives; }

    uint16_t power = 0;   // in percent of a plain attack
    uint16_t damage = 0;  // whatever the defence
    uint16_t heal = 0;
    uint16_t restore = 0;  // energy
    EffectId sound = EffectId::none;
    bool revives = false;
    bool reaches_all = false;
};

// What an item is, beyond something to count.
struct Goods {
    WordId name = no_word;  // none: the player never sees it
    WordId description = no_word;
    uint16_t price = 0;
    uint16_t resale = 0;  // 0: no shop takes it
    Deed deed;
    HookId node = HookId::none;
    Slot slot = Slot::none;
    Stats bonus;
    uint16_t wearers = 0xFFFF;  // a bit for each HeroId
    bool is_used_up = false;
    bool unused = false;
};

struct Ware {
    ItemId item;
    uint16_t price;
};

struct Shop {
    WordId greeting = no_word;
    Few<Ware, 64> wares;
    bool buys = true;
    bool unused = false;
};

struct Skill {
    WordId name = no_word;
    WordId description = no_word;
    uint16_t cost = 0;
    Deed deed;
};

struct Lesson {
    SkillId skill;
    uint16_t level;
};

struct Hero {
    static constexpr uint16_t no_variable = UINT16_MAX;

    WordId name = no_word;
    uint16_t name_variable = no_variable;  // the slot of a string that is shown instead, unless it is empty
    SheetId sheet = SheetId::none;
    uint16_t level = 1;  // on first joining
    Stats base;          // at level 1
    Stats growth;        // in hundredths a level
    Few<Lesson, 32> lessons;
    std::array<ItemId, all_slots.size()> equipment = filled<all_slots.size()>(no_item);
};

template <class Id>
struct Chance {
    Id id;
    uint16_t percent;
};

struct Enemy {
    WordId name = no_word;
    SheetId sheet = SheetId::none;
    Stats stats;
    uint16_t experience = 0;
    uint16_t money = 0;
    Few<Chance<SkillId>, 8> skills;  // together 100 percent at most; the rest is a plain attack
    Few<Chance<ItemId>, 4> drops;
    uint16_t low_health = 0;  // at or under which on_low_health runs
    HookId on_low_health = HookId::none;
    HookId on_fall = HookId::none;
};

struct Battle {
    Few<EnemyId, most_on_a_side> enemies;
    PictureId backdrop = PictureId::none;
    MusicId music = MusicId::none;
    MusicId victory_music = MusicId::none;
    HookId on_start = HookId::none;
    HookId on_turn = HookId::none;
    HookId on_defeat = HookId::none;
    bool may_flee = true;
    bool may_lose = false;
};

// An area of a map with random battles.
struct Encounters {
    Few<BattleId, 16> battles;
    uint16_t steps = 0;  // between two battles, on average
};

enum class RpgSound : uint8_t { encounter, hit, hurt, heal, fall, flee, level_up, trade, equip };
inline constexpr size_t rpg_sounds = 9;

// The built-in sprites of the battle screen.
struct RpgArt {
    static constexpr int most_digits_shown = 48;
    static constexpr int most_bars_shown = 2 * most_on_a_side;
    static constexpr int most_marks_shown = most_on_a_side;

    SheetId digits = SheetId::none;
    SheetId bars = SheetId::none;
    SheetId marks = SheetId::none;
};

struct RpgSettings {
    uint32_t start_money = 0;
    uint32_t money_limit = most_money;
    Few<HeroId, most_heroes> start_party;
    uint16_t level_limit = highest_level;
    uint16_t first_level_cost = 10;  // in experience
    std::array<WordId, rpg_words> words = filled<rpg_words>(no_word);
    std::array<EffectId, rpg_sounds> sounds = filled<rpg_sounds>(EffectId::none);
    RpgArt art;
    bool shows_money = false;
    bool unused = false;
};

struct Rpg {
    NodeId node(HookId hook) const { return hook == HookId::none ? NodeId::none : nodes[index_of(hook)]; }

    const Goods& operator[](ItemId id) const { return goods[index_of(id)]; }
    const Shop& operator[](ShopId id) const { return shops[index_of(id)]; }
    const Skill& operator[](SkillId id) const { return skills[index_of(id)]; }
    const Hero& operator[](HeroId id) const { return heroes[index_of(id)]; }
    const Enemy& operator[](EnemyId id) const { return enemies[index_of(id)]; }
    const Battle& operator[](BattleId id) const { return battles[index_of(id)]; }
    const Encounters& operator[](EncountersId id) const { return encounters[index_of(id)]; }

    Array<Goods> goods;
    Array<Shop> shops;
    Array<Skill> skills;
    Array<Hero> heroes;
    Array<Enemy> enemies;
    Array<Battle> battles;
    Array<Encounters> encounters;
    Array<NodeId> nodes;
    RpgSettings settings;
    uint32_t most_rows = 0;  // in one of the screens' lists
};

}  // namespace cw::format
