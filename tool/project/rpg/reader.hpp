// What the readers of the tables share. The tables themselves are read in items.cpp, heroes.cpp and battles.cpp.
#pragma once

#include <fmt/core.h>

#include "tool/project/project.hpp"

namespace cw::tool {

inline constexpr std::array<std::string_view, format::all_stats.size()> stat_keys{"health", "energy", "attack",
                                                                                  "defence", "speed"};
inline constexpr std::array<std::string_view, format::all_slots.size()> slot_keys{"weapon", "armour", "charm"};

class RpgReader {
public:
    using Name = Placed<std::string>;

    RpgReader(const TomlTable& root, Project& project, Inputs& inputs)
        : root_(root), project_(project), rpg_(project.rpg), inputs_(inputs), diagnostics_(inputs.diagnostics()) {}

    void read();

private:
    // A name with a number: `{ fire = 3 }`, or in a plain list with no number.
    struct Entry {
        Name name;
        std::optional<int> number;
    };

    void read_sounds();
    void read_money();
    void read_items();
    format::Goods read_item(const Name& name, const TomlTable& table);
    void read_equipment(const TomlTable& table, format::Goods& goods);
    format::Shop read_shop(const Name& name, const TomlTable& table);
    format::Skill read_skill(const Name& name, const TomlTable& table);
    format::Deed read_deed(const TomlTable& table);

    void read_heroes();
    format::Hero read_hero(const Name& name, const TomlTable& table);
    void read_starting_equipment(HeroId id, const TomlTable& table, format::Hero& hero);
    void read_party();

    void read_battles();
    format::Enemy read_enemy(const Name& name, const TomlTable& table);
    format::Battle read_staging(const TomlTable& table, format::Battle battle);
    void add_built_in_art();

    void add_words();

    template <class Id, class Record>
    void declare(RpgTable<Id, Record>& all, std::string_view key, size_t most) {
        for (const Name& name : root_.table(key).keys()) {
            if (all.places.size() == most) {
                diagnostics_.error(name.place, fmt::format("a game may have {} {} at most", most, key),
                                   "remove some, or let several uses share one");
                root_.table(key).ignore(name.value);
            } else if (index_of(all.names.add(name.value)) < all.places.size()) {
                diagnostics_.error(name.place, fmt::format("\"{}\" is declared twice", name.value), "rename one");
                root_.table(key).ignore(name.value);
            } else {
                all.places.push_back(name.place);
            }
        }
    }

    template <class Id, class Record>
    void read_each(RpgTable<Id, Record>& all, std::string_view key,
                   Record (RpgReader::*read_one)(const Name&, const TomlTable&)) {
        for (const Name& name : root_.table(key).keys()) {
            const std::optional<Id> id = all.names.find(name.value);
            if (id && index_of(*id) == all.records.size())
                all.records.push_back((this->*read_one)(name, root_.table(key).table(name.value)));
        }
    }

    template <class T, size_t Capacity>
    void add_to(format::Few<T, Capacity>& list, const T& item, Place place, std::string_view things) const {
        if (list.size() < Capacity) return list.push_back(item);
        diagnostics_.error(place, fmt::format("this list may have {} {} at most", Capacity, things),
                           "remove this one and those after it");
    }

    static uint16_t number(const TomlTable& table, std::string_view key, int least, int most, int otherwise);
    static bool flag(const TomlTable& table, std::string_view key, bool otherwise);
    std::vector<Entry> entries(const TomlTable& table, std::string_view key, int least, int most) const;
    std::optional<ItemId> shown_item(const Name& name) const;

    WordId add_text(yarn::Word word, size_t most_bytes);
    // By default made from the table's own name.
    WordId name_word(std::string_view kind, const Name& name, const TomlTable& table);
    WordId sentence_word(std::string_view kind, const Name& name, const TomlTable& table, std::string_view key);
    format::HookId hook(const TomlTable& table, std::string_view key, bool runs_in_battle,
                        format::HookId otherwise = format::HookId::none);
    EffectId effect(const TomlTable& table, std::string_view key, EffectId otherwise);
    // The one that `sprite` names, or else the one with the table's own name, or else none.
    SheetId sheet(const Name& name, const TomlTable& table) const;

    TomlTable root_;
    Project& project_;
    RpgModel& rpg_;
    Inputs& inputs_;
    Diagnostics& diagnostics_;
};

}  // namespace cw::tool
