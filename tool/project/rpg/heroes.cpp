// Heroes and the party.
#include <algorithm>
#include <cmath>

#include "engine/story/rpg/rules.hpp"
#include "tool/project/rpg/reader.hpp"

namespace cw::tool {
namespace {

constexpr format::Stats usual_hero{{30, 10, 10, 5, 10}};
constexpr int usual_growth = 15;  // in percent of the stat at level 1
constexpr int fastest_growth = 300;

bool fits_a_card(const SpriteSheet& sheet) {
    return std::max(sheet.frame.width, sheet.frame.height) <= format::largest_hero_sprite;
}

}  // namespace

void RpgReader::read_heroes() {
    const TomlTable party = root_.table("party");
    rpg_.settings.level_limit = number(party, "max_level", 1, format::highest_level, format::highest_level);
    rpg_.settings.first_level_cost = number(party, "experience", 1, 10'000, rpg_.settings.first_level_cost);
    read_each(rpg_.heroes, "heroes", &RpgReader::read_hero);

    const auto needs_a_hero = [](const format::Goods& goods) {
        return goods.deed.helps() || goods.slot != format::Slot::none;
    };
    if (rpg_.heroes.records.empty() &&
        (!rpg_.enemies.records.empty() || std::ranges::any_of(rpg_.goods, needs_a_hero))) {
        rpg_.heroes.names.add("hero");
        rpg_.heroes.places.emplace_back();
        rpg_.heroes.records.push_back(read_hero({"hero", {}}, TomlTable::empty()));
        rpg_.heroes.records[0].sheet = SheetId::none;
    }
    read_party();
}

format::Hero RpgReader::read_hero(const Name& name, const TomlTable& table) {
    format::Hero hero{.name = name_word("heroes", name, table),
                      .sheet = sheet(name, table),
                      .level = number(table, "level", 1, rpg_.settings.level_limit, 1)};
    if (hero.sheet != SheetId::none && !fits_a_card(project_.sheets[index_of(hero.sheet)])) {
        const Size frame = project_.sheets[index_of(hero.sheet)].frame;
        diagnostics_.error(table.has("sprite") ? table.place_of("sprite") : name.place,
                           fmt::format("the hero's sprite is {0}x{1} pixels, and a battle has room for {2}x{2}",
                                       frame.width, frame.height, format::largest_hero_sprite),
                           "name a smaller one with \"sprite\"");
    }
    for (const auto& [skill, level] : entries(table, "skills", 1, format::highest_level)) {
        if (const auto id = rpg_.skills.names.find(skill, diagnostics_))
            add_to(hero.lessons, {*id, static_cast<uint16_t>(level.value_or(1))}, skill.place, "skills");
    }
    for (const format::Stat stat : format::all_stats) {
        const std::string_view key = stat_keys[index_of(stat)];
        const int usual = stat == format::Stat::energy && hero.lessons.empty() ? 0 : usual_hero[stat];
        hero.base.set(stat, number(table, key, story::rules::lowest(stat), format::highest_stat, usual));
        const auto growth = table.table("growth").number(key, 0, fastest_growth);
        hero.growth.set(stat,
                        growth ? static_cast<int>(std::lround(growth->value * 100)) : hero.base[stat] * usual_growth);
    }
    const auto id = static_cast<HeroId>(rpg_.heroes.records.size());
    if (const auto variable = table.text("name_variable")) rpg_.name_variables.emplace_back(id, *variable);
    read_starting_equipment(id, table, hero);
    return hero;
}

void RpgReader::read_starting_equipment(HeroId id, const TomlTable& table, format::Hero& hero) {
    for (const Name& name : table.texts("equipment")) {
        const std::optional<ItemId> item = project_.item_names.find(name, diagnostics_);
        if (!item) continue;
        const format::Goods& goods = rpg_.goods[index_of(*item)];
        const auto refuse = [&](std::string_view cause, std::string fix) {
            diagnostics_.error(name.place, fmt::format("the item \"{}\" {}", name.value, cause), std::move(fix));
        };
        if (goods.slot == format::Slot::none) {
            refuse("cannot be worn", "give it slot = \"weapon\", \"armour\" or \"charm\"");
        } else if ((goods.wearers >> index_of(id) & 1) == 0) {
            refuse("is for other heroes", "add this one to its \"heroes\"");
        } else if (hero.equipment[index_of(goods.slot)] != format::no_item) {
            refuse(fmt::format("is this hero's second {}", slot_keys[index_of(goods.slot)]), "remove one");
        } else {
            hero.equipment[index_of(goods.slot)] = *item;
        }
    }
}

void RpgReader::read_party() {
    const TomlTable party = root_.table("party");
    auto& members = rpg_.settings.start_party;
    for (const Name& name : party.texts("start")) {
        const std::optional<HeroId> hero = rpg_.heroes.names.find(name, diagnostics_);
        if (hero && std::ranges::count(members, *hero) == 0) members.push_back(*hero);
    }
    if (!party.has("start") && !rpg_.heroes.records.empty()) members.push_back(HeroId{});
}

void link_rpg(Project& project, Inputs& inputs) {
    RpgModel& rpg = project.rpg;
    for (format::Hero& hero : rpg.heroes.records) {
        if (hero.sheet != SheetId::none) continue;
        const SheetId player = project.player_sheet;
        const bool fits = player != SheetId::none && fits_a_card(project.sheets[index_of(player)]);
        hero.sheet = fits ? player : project.built_in_sheet("player.png", inputs);
    }
    for (ProjectMap& map : project.maps) {
        for (LevelZone& zone : map.level.zones) {
            if (zone.record.kind != format::Zone::Kind::encounters) continue;
            zone.record.encounters = static_cast<EncountersId>(rpg.encounters.size());
            format::Encounters& area = rpg.encounters.emplace_back(format::Encounters{.steps = zone.steps});
            for (const Placed<std::string>& name : zone.battles) {
                if (const auto id = rpg.battles.names.find(name, inputs.diagnostics())) area.battles.push_back(*id);
            }
        }
    }
}

}  // namespace cw::tool
