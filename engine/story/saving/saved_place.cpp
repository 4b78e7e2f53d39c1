#include "engine/story/saving/saved_place.hpp"

#include <algorithm>
#include <climits>
#include <functional>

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

bool is_open(const Ground& ground, const format::Zone& entrance) {
    return ground.holds(entrance.when) && !is_blocked(ground, entrance.corner);
}

const format::Zone* open_entrance(const format::Story& story, const Ground& ground, format::SaveKey key) {
    const format::Level& level = ground.level();
    const auto key_at = [&](format::ZoneId id) { return key_of(story, level[id]); };
    for (const format::ZoneId id : std::ranges::equal_range(level.zone_index.entrances_by_key, key, {}, key_at)) {
        if (is_open(ground, level[id])) return &level[id];
    }
    return nullptr;
}

const format::Zone* nearest_open_entrance(const Ground& ground, Cell cell) {
    const auto& zones = ground.level().zones;
    const format::Zone* nearest = nullptr;
    int least = INT_MAX;
    for (const format::Zone& zone :
         std::span(std::ranges::partition_point(zones, std::not_fn(is_entrance)), zones.end())) {
        const int steps = steps_between(zone.corner, cell);
        if (steps >= least || !is_open(ground, zone)) continue;
        nearest = &zone;
        least = steps;
    }
    return nearest;
}

}  // namespace

void describe_place(const format::Saving& saving, const Stage& stage, Cell arrival, format::SaveHeader& header) {
    const Actor& player = stage.cast().actor(ActorIndex::player);
    header.map = saving.maps.by_id[index_of(stage.map())];
    header.cell = player.cell + stage.level().origin;
    header.facing = player.facing;
    const format::Level& level = stage.level();
    const auto& near = level.zones_near(arrival);
    const format::ZoneId* entrance = std::ranges::find_if(
        near, [&](format::ZoneId id) { return is_entrance(level[id]) && level[id].covers(arrival); });
    header.entrance = entrance != near.end() ? key_of(stage.story(), level[*entrance]) : format::save_key("");
}

MapId saved_map(const format::Saving& saving, const format::Story& story, const format::SaveHeader& header) {
    const std::optional<uint32_t> id = saving.maps.find(header.map);
    return id ? static_cast<MapId>(*id) : story.start.map;
}

Resumption find_place(const format::Saving& saving, const format::Story& story, const ConditionBits& conditions,
                      const format::SaveHeader& header) {
    const std::optional<uint32_t> id = saving.maps.find(header.map);
    if (!id) return {story.start, story.start.cell};
    const format::Level& level = story.levels[*id];
    const auto facing = static_cast<Facing>(index_of(header.facing) & 3);
    return find_footing(story, {level, conditions}, {header.cell - level.origin, static_cast<MapId>(*id), facing, 0},
                        header.entrance);
}

Resumption find_footing(const format::Story& story, const Ground& ground, const format::Destination& wanted,
                        std::optional<format::SaveKey> entrance) {
    const Cell cell = wanted.cell;

    const format::Zone* best = entrance ? open_entrance(story, ground, *entrance) : nullptr;
    if (!is_blocked(ground, cell)) return {wanted, best != nullptr ? best->corner : cell};
    if (best == nullptr) best = nearest_open_entrance(ground, cell);
    if (best == nullptr) return {story.start, story.start.cell};
    return {{best->corner, wanted.map, best->facing, 0}, best->corner};
}

}  // namespace cw::story
