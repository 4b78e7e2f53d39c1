#include "tool/bake/sprites/crowds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/video/layout.hpp"
#include "tool/bake/sprites/frame_box.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {
namespace {

Sighting sighting_of(const LevelActor& actor, const Level& level, Size box) {
    using enum format::Movement;
    const format::Actor& record = actor.record;
    const Point reach{record.movement == wander || record.movement == patrol_x ? record.range : 0,
                      record.movement == wander || record.movement == patrol_y ? record.range : 0};
    Point first{record.cell.x - reach.x, record.cell.y - reach.y};
    Point last{record.cell.x + reach.x, record.cell.y + reach.y};
    for (const Cell cell : std::span(level.paths).subspan(record.path_start, record.path_length)) {
        first = {std::min<int>(first.x, cell.x), std::min<int>(first.y, cell.y)};
        last = {std::max<int>(last.x, cell.x), std::max<int>(last.y, cell.y)};
    }
    // Its feet are at the bottom middle of its cell.
    const auto feet = [&](Point cell) {
        return Point{cell.x * level.cell_width + level.cell_width / 2, (cell.y + 1) * level.cell_height};
    };
    return {index_of(record.sheet),
            feet(first) - Point{box.width / 2, box.height},
            feet(last) + Point{box.width / 2 - 1, -1},
            record.movement == still && record.when == format::When::always,
            {level.describe_cell(record.cell), actor.place}};
}

Crowd crowd_of(const Stage& stage, size_t player, std::span<const Sighting* const> actors) {
    Crowd crowd{{fmt::format("on the map \"{}\"", stage.name)}, {{player, 1}}};
    for (const Sighting* actor : actors) ++crowd.wearers[actor->sheet];
    if (actors.empty()) return crowd;
    const Placed<std::string>& middle = actors[actors.size() / 2]->cell;
    crowd.where = {fmt::format("near {} {}", middle.value, crowd.where.value), middle.place};
    return crowd;
}

Crowd crowd_of(const RpgModel& rpg, size_t battle, const std::vector<size_t>& heroes) {
    using Art = format::RpgArt;
    const Art& art = rpg.settings.art;
    Crowd crowd{{fmt::format("in the battle \"{}\"", rpg.battles.names.names()[battle]), rpg.battles.places[battle]},
                {{index_of(art.digits), Art::most_digits_shown},
                 {index_of(art.bars), Art::most_bars_shown},
                 {index_of(art.marks), Art::most_marks_shown}}};
    for (const EnemyId enemy : rpg.battles.records[battle].enemies) ++crowd.wearers[index_of(rpg.enemies[enemy].sheet)];
    crowd.guests.assign(std::min<size_t>(heroes.size(), format::most_on_a_side), heroes);
    return crowd;
}

}  // namespace

Staging staging_of(const Project& project) {
    Staging staging;
    if (project.player_sheet == SheetId::none) return staging;
    staging.player = index_of(project.player_sheet);
    for (const ProjectMap& map : project.maps) {
        Stage& stage = staging.stages.emplace_back(Stage{map.level.name});
        for (const LevelActor& actor : map.level.actors) {
            if (actor.record.sheet == SheetId::none) continue;
            const Size box = frame_box(project.sheets[index_of(actor.record.sheet)].frame).size;
            stage.actors.push_back(sighting_of(actor, map.level, box));
        }
    }
    for (const std::vector<SheetId>* group : {&project.portraits, &project.costumes, &project.emotes}) {
        std::set<size_t> sheets;
        for (const SheetId sheet : *group) sheets.insert(index_of(sheet));
        staging.guests.emplace_back(sheets.begin(), sheets.end());
    }
    std::vector<size_t> heroes;
    heroes.reserve(project.rpg.heroes.records.size());
    for (const format::Hero& hero : project.rpg.heroes.records) heroes.push_back(index_of(hero.sheet));
    for (size_t battle = 0; battle < project.rpg.battles.records.size() && !project.rpg.enemies.records.empty();
         ++battle)
        staging.battles.push_back(crowd_of(project.rpg, battle, heroes));
    // The pause menu shows one of them over the map, where no portrait can be at that time.
    staging.guests.front().insert(staging.guests.front().end(), heroes.begin(), heroes.end());
    return staging;
}

Crowd everyone_on(const Stage& stage, size_t player) {
    std::vector<const Sighting*> all;
    all.reserve(stage.actors.size());
    for (const Sighting& actor : stage.actors) all.push_back(&actor);
    return crowd_of(stage, player, all);
}

// A screen loses nobody if it is moved right and down until an actor is about to leave it on the left, and one on top.
std::vector<Crowd> crowds_on(const Stage& stage, size_t player, Likelihood likelihood) {
    std::set<int> lefts;
    std::set<int> tops;
    for (const Sighting& actor : stage.actors) {
        lefts.insert(actor.last.x);
        tops.insert(actor.last.y);
    }
    std::set<std::vector<const Sighting*>> screens{{}};
    for (const int left : lefts) {
        for (const int top : tops) {
            std::vector<const Sighting*> seen;
            for (const Sighting& actor : stage.actors) {
                if (actor.last.x >= left && actor.first.x < left + screen_size.width && actor.last.y >= top &&
                    actor.first.y < top + screen_size.height &&
                    (actor.is_certain || likelihood == Likelihood::possible)) {
                    seen.push_back(&actor);
                }
            }
            screens.insert(std::move(seen));
        }
    }
    std::vector<Crowd> crowds;
    crowds.reserve(screens.size());
    for (const auto& actors : screens) crowds.push_back(crowd_of(stage, player, actors));
    std::ranges::stable_sort(crowds, std::greater(), [](const Crowd& crowd) { return crowd.wearers.size(); });
    return crowds;
}

}  // namespace cw::tool
