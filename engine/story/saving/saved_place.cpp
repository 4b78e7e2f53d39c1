#include "engine/story/saving/saved_place.hpp"

#include <algorithm>

#include "engine/story/footing.hpp"

namespace cw::story {
namespace {

format::SaveKey key_of(const format::Story& story, const format::Zone& entrance) {
    return format::save_key(entrance.name == NameId::none ? "" : story.names[index_of(entrance.name)].view());
}

const format::Zone* open_entrance(const format::Story& story, const Ground& ground, format::SaveKey key) {
    const format::Level& level = ground.level();
    const auto key_at = [&](format::ZoneId id) { return key_of(story, level[id]); };
    for (const format::ZoneId id : std::ranges::equal_range(level.zone_index.entrances_by_key, key, {}, key_at)) {
        if (is_open(ground, level[id])) return &level[id];
    }
    return nullptr;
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
    const Ground ground(story.levels[*id], conditions);
    const auto facing = static_cast<Facing>(index_of(header.facing) & 3);
    const format::Destination wanted{header.cell - ground.level().origin, static_cast<MapId>(*id), facing, 0};
    const format::Zone* entrance = open_entrance(story, ground, header.entrance);
    const format::Destination found = find_footing(story, ground, wanted, entrance);
    return {found, entrance != nullptr ? entrance->corner : found.cell};
}

}  // namespace cw::story
