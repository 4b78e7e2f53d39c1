// Enemies and battles.
#include <algorithm>

#include "tool/import/png.hpp"
#include "tool/project/rpg/reader.hpp"
#include "tool/support/embedded.hpp"

namespace cw::tool {

CW_EMBEDDED(battle_field_png)

namespace {

// The built-in hero beats it in three blows.
constexpr format::Stats usual_enemy{{20, 0, 6, 2, 5}};

}  // namespace

void RpgReader::read_battles() {
    read_each(rpg_.enemies, "enemies", &RpgReader::read_enemy);
    const format::Battle usual = read_staging(root_.table("battle"), {});
    const TomlTable battles = root_.table("battles");
    for (const Name& name : battles.keys()) {
        const std::optional<BattleId> id = rpg_.battles.names.find(name.value);
        if (!id || index_of(*id) != rpg_.battles.records.size()) continue;
        const TomlTable table = battles.table(name.value);
        format::Battle& battle = rpg_.battles.records.emplace_back(read_staging(table, usual));
        const std::vector<Name> enemies = table.texts("enemies");
        for (const Name& enemy : enemies) {
            if (const auto found = rpg_.enemies.names.find(enemy, diagnostics_))
                add_to(battle.enemies, *found, enemy.place, "enemies");
        }
        if (enemies.empty())
            diagnostics_.error(name.place, "this battle has no enemies", "add enemies = [\"slime\", \"slime\"]");
    }

    const TomlTable enemies = root_.table("enemies");
    for (const Name& name : enemies.keys()) {
        const std::optional<EnemyId> enemy = rpg_.enemies.names.find(name.value);
        if (!enemy) continue;
        format::Battle battle = read_staging(enemies.table(name.value), usual);
        battle.enemies.push_back(*enemy);
        if (index_of(rpg_.battles.names.add(name.value)) < rpg_.battles.records.size()) {
            diagnostics_.error(name.place, fmt::format("\"{}\" is the name of both an enemy and a battle", name.value),
                               "an enemy's name is a battle against it alone: rename the battle");
            continue;
        }
        rpg_.battles.records.push_back(battle);
        rpg_.battles.places.push_back(name.place);
    }
    if (!rpg_.enemies.records.empty()) add_built_in_art();
}

format::Enemy RpgReader::read_enemy(const Name& name, const TomlTable& table) {
    using format::Stat;
    format::Enemy enemy{.name = name_word("enemies", name, table), .sheet = sheet(name, table)};
    if (enemy.sheet == SheetId::none) enemy.sheet = project_.built_in_sheet("battle_enemy.png", inputs_);
    enemy.stats.set(Stat::health, number(table, "health", 1, format::highest_damage, usual_enemy[Stat::health]));
    for (const Stat stat : {Stat::attack, Stat::defence, Stat::speed})
        enemy.stats.set(stat, number(table, stat_keys[index_of(stat)], 0, format::highest_stat, usual_enemy[stat]));
    enemy.experience = number(table, "experience", 0, UINT16_MAX, (enemy.stats[Stat::health] + 3) / 4);
    enemy.money = number(table, "money", 0, UINT16_MAX, 0);
    enemy.low_health = static_cast<uint16_t>(enemy.stats[Stat::health] * number(table, "low_health", 1, 99, 30) / 100);
    enemy.on_low_health = hook(table, "on_low_health", true);
    enemy.on_fall = hook(table, "on_fall", true);

    const std::vector<Entry> skills = entries(table, "skills", 1, 100);
    int total = 0;
    for (const auto& [skill, own_percent] : skills) {
        const int percent = own_percent.value_or(100 / static_cast<int>(skills.size() + 1));
        total += percent;
        if (const auto id = rpg_.skills.names.find(skill, diagnostics_))
            add_to(enemy.skills, {*id, static_cast<uint16_t>(percent)}, skill.place, "skills");
    }
    if (total > 100) {
        diagnostics_.error(table.place_of("skills"), fmt::format("these chances come to {} percent", total),
                           "keep them to 100; the rest is a plain attack");
    }
    for (const auto& [item, percent] : entries(table, "drops", 1, 100)) {
        if (const auto id = shown_item(item))
            add_to(enemy.drops, {*id, static_cast<uint16_t>(percent.value_or(100))}, item.place, "items");
    }
    return enemy;
}

// The keys that [battle], a battle and an enemy all have.
format::Battle RpgReader::read_staging(const TomlTable& table, format::Battle battle) {
    if (const auto name = table.text("backdrop"))
        battle.backdrop = project_.picture_names.find(*name, diagnostics_).value_or(PictureId::none);
    for (const auto& [key, music] : {std::pair{"music", &battle.music}, {"victory_music", &battle.victory_music}}) {
        if (const auto name = table.text(key))
            *music = project_.sounds.find_music(*name, diagnostics_).value_or(MusicId::none);
    }
    battle.on_start = hook(table, "on_start", true, battle.on_start);
    battle.on_turn = hook(table, "on_turn", true, battle.on_turn);
    battle.on_defeat = hook(table, "on_defeat", false, battle.on_defeat);
    battle.may_flee = flag(table, "may_flee", battle.may_flee);
    battle.may_lose = flag(table, "may_lose", battle.may_lose);
    if (battle.may_lose && table.has("on_defeat")) {
        diagnostics_.error(table.place_of("on_defeat"),
                           "with \"may_lose\" the script goes on, so this node would never run",
                           "remove it, and ask battle_lost() after <<battle>>");
    }
    return battle;
}

void RpgReader::add_built_in_art() {
    rpg_.settings.art = {project_.built_in_sheet("battle_digits.png", inputs_),
                         project_.built_in_sheet("battle_bars.png", inputs_),
                         project_.built_in_sheet("battle_marks.png", inputs_)};
    const auto field = static_cast<PictureId>(project_.pictures.size());
    for (format::Battle& battle : rpg_.battles.records) {
        if (battle.backdrop != PictureId::none) continue;
        battle.backdrop = field;
        if (index_of(field) < project_.pictures.size()) continue;
        const SourceFile& file = inputs_.add("(built-in)/battle_field.png", std::string(battle_field_png()));
        project_.picture_names.add("built-in field");
        project_.pictures.push_back({read_png(file, diagnostics_).value(), file.whole()});
    }
}

}  // namespace cw::tool
