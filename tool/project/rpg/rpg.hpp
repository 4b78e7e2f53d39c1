// The items, shops, heroes and battles of game.toml. Every name in them has been checked, but those of nodes.
#pragma once

#include <vector>

#include "engine/format/rpg.hpp"
#include "tool/import/toml.hpp"
#include "tool/project/catalogue.hpp"
#include "tool/project/script/host.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

struct Project;

// The things of one kind, by their ids.
template <class Id, class Record>
struct RpgTable {
    const Record& operator[](Id id) const { return records[index_of(id)]; }

    Catalogue<Id> names;
    std::vector<Record> records{};
    std::vector<Place> places{};
};

struct RpgHook {
    Placed<std::string> node;
    bool runs_in_battle = false;
};

struct RpgText {
    yarn::Word word;
    size_t most_bytes = 0;  // in any language
};

struct RpgModel {
    format::RpgSettings settings;
    std::vector<format::Goods> goods;  // by ItemId
    RpgTable<ShopId, format::Shop> shops{{"shop", "declare it in game.toml, as in [shops.general]"}};
    RpgTable<SkillId, format::Skill> skills{{"skill", "declare it in game.toml, as in [skills.fire]"}};
    RpgTable<HeroId, format::Hero> heroes{{"hero", "declare them in game.toml, as in [heroes.ada]"}};
    RpgTable<EnemyId, format::Enemy> enemies{{"enemy", "declare it in game.toml, as in [enemies.slime]"}};
    RpgTable<BattleId, format::Battle> battles{
        {"battle or enemy", "declare it in game.toml, as in [enemies.slime] or [battles.ambush]"}};
    std::vector<format::Encounters> encounters;
    std::vector<std::pair<HeroId, Placed<std::string>>> name_variables;
    std::vector<RpgHook> hooks;
    std::vector<RpgText> texts;
    size_t first_word = 0;  // the WordId of the first of those, which follow all others
};

// Comes after the project's sprites, pictures, sounds, maps and items have been read.
void read_rpg(const TomlTable& root, Project& project, Inputs& inputs);

// Gives the maps' areas of random battles their tables, and heroes with no sprite the player's.
void link_rpg(Project& project, Inputs& inputs);

}  // namespace cw::tool
