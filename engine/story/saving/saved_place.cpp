#include "engine/story/saving/saved_place.hpp"

#include <algorithm>
#include <climits>

#include "engine/story/conditions.hpp"

namespace cw::story {
namespace {

bool is_entrance(const format::Zone& zone) { return zone.kind == format::Zone::Kind::entrance; }

format::SaveKey key_of(const format::Story& story, const format::Zone& entrance) {
    return format::save_key(entrance.name == NameId::none ? "" : story.names[index_of(entrance.name)].view());
}

// An actor who moves will make way.
bool is_blocked(const Ground& ground, Cell cell) {
    return ground.at(cell).is_solid() || std::ranges::any_of(ground.level().actors, [&](const format::Actor& actor) {
               return actor.cell == cell && actor.solid && ground.holds(actor.when) &&
                      actor.movement == format::Movement::still && actor.script == NodeId::none;
           });
}

}  // namespace

void describe_place(const format::Saving& saving, const Stage& stage, Cell arrival, format::SaveHeader& header) {
    const Actor& player = stage.cast().actor(ActorIndex::player);
    header.map = saving.maps.by_id[index_of(stage.map())];
    header.cell = player.cell + stage.level().origin;
    header.facing = player.facing;
    const auto* entrance = std::ranges::find_if(
        stage.level().zones, [&](const format::Zone& zone) { return is_entrance(zone) && zone.covers(arrival); });
    header.entrance = entrance != stage.level().zones.end() ? key_of(stage.story(), *entrance) : format::save_key("");
}

Resumption find_place(const format::Saving& saving, const format::Story& story, script::Machine& machine,
                      const format::SaveHeader& header) {
    const std::optional<uint32_t> id = saving.maps.find(header.map);
    if (!id) return {story.start, story.start.cell};
    const auto facing = static_cast<Facing>(index_of(header.facing) & 3);
    return find_footing(story, machine, {header.cell - story.levels[*id].origin, static_cast<MapId>(*id), facing, 0},
                        header.entrance);
}

Resumption find_footing(const format::Story& story, script::Machine& machine, const format::Destination& wanted,
                        std::optional<format::SaveKey> entrance) {
    const format::Level& level = story.levels[index_of(wanted.map)];
    const ConditionBits conditions = evaluate_conditions(machine, level);
    const Ground ground(level, conditions);
    const Cell cell = wanted.cell;

    const format::Zone* best = nullptr;
    int best_rank = INT_MAX;
    for (const format::Zone& zone : level.zones) {
        if (!is_entrance(zone)) continue;
        const int rank = key_of(story, zone) == entrance ? -1 : steps_between(zone.corner, cell);
        if (rank >= best_rank || !ground.holds(zone.when) || is_blocked(ground, zone.corner)) continue;
        best = &zone;
        best_rank = rank;
    }
    if (!is_blocked(ground, cell)) return {wanted, best_rank < 0 ? best->corner : cell};
    if (best == nullptr) return {story.start, story.start.cell};
    return {{best->corner, wanted.map, best->facing, 0}, best->corner};
}

}  // namespace cw::story
