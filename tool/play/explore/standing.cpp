// How the map stands now. Only what a question needs is read, since each reading splits the search.
#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

uint32_t packed(const Standing& standing) {
    return standing.cell.x | standing.cell.y << 10 |
           static_cast<uint32_t>(index_of(standing.facing) << 20 | index_of(standing.presence) << 22 |
                                 index_of(standing.gait) << 24);
}

}  // namespace

bool Rules::holds(Turn& turn, MapId map, format::When when) const {
    return when == format::When::always || turn.word(game_.truth_of(map, when)) != 0;
}

// The variable holds the difference from how the actor starts, so that it is 0 until a script has done something.
Standing Rules::standing_of(Turn& turn, ActorIndex actor) const {
    const format::Actor& record = record_of(turn.point, actor);
    const uint32_t word = turn.word(game_.standing_of(turn.point.map, actor)) ^ packed({record.cell, record.facing});
    return {Cell::at(static_cast<int>(word & 1023), static_cast<int>(word >> 10 & 1023)),
            static_cast<Direction>(word >> 20 & 3), static_cast<Standing::Presence>(word >> 22 & 3),
            static_cast<Standing::Gait>(word >> 24)};
}

void Rules::set_standing(Turn& turn, Point& point, ActorIndex actor, Standing standing) {
    if (turn.lacks()) return;
    const format::Actor& record = record_of(point, actor);
    if (record.sight == 0) standing.facing = record.facing;
    turn.write(point, game_.standing_of(point.map, actor),
               Value::of_word(packed(standing) ^ packed({record.cell, record.facing})));
    const Stance stance{actor, standing.cell.x, standing.cell.y, standing.facing};
    const bool is_felt = record.solid || record.talk != NodeId::none || record.sight > 0;
    if (!is_felt || std::ranges::count(floor(point.map).stances(), stance) > 0) return;
    if (stances_.are_final) {
        point.then(Task::Kind::lose_track, actor);
    } else {
        found_stances_.by_map[point.map].insert(stance);
    }
}

bool Rules::is_present(Turn& turn, ActorIndex actor) const {
    if (actor == ActorIndex::player) return true;
    const Standing::Presence presence = standing_of(turn, actor).presence;
    return presence == Standing::Presence::by_condition ? holds(turn, turn.point.map, record_of(turn.point, actor).when)
                                                        : presence == Standing::Presence::shown;
}

// One whose condition has come to hold appears only when their cell is free, and the search does not keep who came
// first.
bool Rules::may_be_waiting(Turn& turn, ActorIndex actor) {
    if (actor == ActorIndex::player || floor(turn.point.map).roams(actor)) return false;
    const format::Actor& record = record_of(turn.point, actor);
    const Standing standing = standing_of(turn, actor);
    return record.solid && record.when != format::When::always &&
           standing.presence == Standing::Presence::by_condition &&
           (standing.cell == turn.point.cell || blocker_at(turn, standing.cell, actor) != ActorIndex::none);
}

bool Rules::stands_at(Turn& turn, ActorIndex actor, Cell cell) const {
    const Standing standing = standing_of(turn, actor);
    return standing.cell == cell && standing.gait == Standing::Gait::own && is_present(turn, actor);
}

// The player is none.
ActorIndex Rules::blocker_at(Turn& turn, Cell cell, ActorIndex ignored) {
    for (const ActorIndex actor : floor(turn.point.map).notes_at(cell).actors) {
        if (actor != ignored && record_of(turn.point, actor).solid && stands_at(turn, actor, cell)) return actor;
    }
    return ActorIndex::none;
}

}  // namespace cw::tool::explore
