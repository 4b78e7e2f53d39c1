// What a free player can do, and what their steps set off.
#include <algorithm>

#include "engine/input/buttons.hpp"
#include "engine/story/ground_rules.hpp"
#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

Point& choice_at(Turn& turn, Pose pose) {
    turn.point.cell = pose.cell;
    turn.point.facing = facing_of(pose.facing);
    return turn.choice();
}

void blur_to(Point& point, const Floor::Room& room) {
    point.cell = room.first;
    point.facing = Facing::any;
}

}  // namespace

void Rules::blur(Point& point) { blur_to(point, floor(point.map).room_at(point.cell)); }

void Rules::free_the_player(Point& point, bool has_stepped) {
    point.then(Task::Kind::stand);
    point.then(Task::Kind::watch, 0, has_stepped ? 1 : 0);
}

// The way in which they have come may be the only one to face something.
void Rules::stand(Turn& turn) {
    Point& point = turn.point;
    if (point.facing == Facing::any || !floor(point.map).may_answer({point.cell, point.way()})) return blur(point);
    turn.choice().then(Task::Kind::press);
    blur(turn.choice());
}

void Rules::offer_deeds(Turn& turn) {
    const Floor& here = floor(turn.point.map);
    const Floor::Room& room = here.room_at(turn.point.cell);
    for (const Pose pose : room.steps) choice_at(turn, pose).then(Task::Kind::step);
    for (const Pose pose : room.presses) choice_at(turn, pose).then(Task::Kind::press);
    for (const auto [pose, stance] : room.roamers) {
        choice_at(turn, pose)
            .then(Task::Kind::talk_to_roamer, here.stances()[stance].actor, static_cast<int32_t>(stance));
    }
    blur_to(turn.point, room);
    for (const Cell cell : room.encounters) {
        Point& point = turn.choice();
        point.cell = cell;
        point.then(Task::Kind::encounter);
    }
    offer_deeds_from_anywhere(turn);
    if (turn.forks.empty()) turn.refuse();
}

void Rules::offer_deeds_from_anywhere(Turn& turn) {
    for (uint8_t index = 0; const format::Actor& actor : game_.level(turn.point.map).actors) {
        if (actor.talk != NodeId::none && usage_.may_follow(actor.name))
            turn.choice().then(Task::Kind::talk_to_roamer, index, -1);
        if (variables_.matters(actor)) turn.choice().then(Task::Kind::wait, index);
        ++index;
    }
    for (uint32_t button = 0; button < button_count; ++button) {
        const NodeId node = game_.story().button_nodes[button];
        if (node != NodeId::none) begin_script(turn.choice(Deed::Kind::button, button), node, ActorIndex::none);
    }
    for (uint16_t item = 0; const format::Goods& goods : game_.rpg().goods) {
        const bool does_something = goods.node != format::HookId::none || (goods.deed.helps() && goods.is_used_up);
        if (does_something && game_.has_pause_menu() && goods.name != format::no_word &&
            variables_.keeps(game_.count_of(static_cast<ItemId>(item)))) {
            turn.choice().then(Task::Kind::use, item);
        }
        ++item;
    }
}

void Rules::step(Turn& turn) {
    Point& point = turn.point;
    const Cell ahead = point.cell + point.way();
    if (!game_.level(point.map).contains(ahead)) return walk_off_the_edge(turn);
    const std::optional<Cell> to = ground_of(turn, point.map).step_from(point.cell, point.way());
    const ActorIndex blocker = to ? blocker_at(turn, *to) : ActorIndex::none;
    const auto go = [&](Point& walker) {
        walker.cell = *to;
        walker.then(Task::Kind::act_on_cell);
    };
    if (to && blocker == ActorIndex::none) return go(point);
    if (!to || !floor(point.map).roams(blocker)) return point.then(Task::Kind::press);
    const Doubt doubt{Doubt::Kind::moving_actor, static_cast<uint32_t>(blocker)};
    go(turn.guess(doubt));
    turn.guess(doubt).then(Task::Kind::press);
}

void Rules::walk_off_the_edge(Turn& turn) {
    Point& point = turn.point;
    const Cell outside = point.cell + point.way();
    const format::Zone* edge = ground_of(turn, point.map).zone_at(outside, point.way(), format::Zone::Kind::edge);
    if (edge == nullptr) return point.then(Task::Kind::press);
    point.then(Task::Kind::cross_edge, game_.place_of(point.map, *edge));
    const format::Destination destination = edge->destination_from(outside);
    if (floor(destination.map).is_special(destination.cell)) point.then(Task::Kind::evaluate, destination.map);
}

void Rules::cross_edge(Turn& turn, size_t edge) {
    Point& point = turn.point;
    const Cell outside = point.cell + point.way();
    const format::Destination destination = game_.level(point.map).zones[edge].destination_from(outside);
    if (!story::may_cross_into(ground_of(turn, destination.map), destination.cell, point.way())) {
        point.then(Task::Kind::press);
        return point.then(Task::Kind::forget, destination.map);
    }
    point.cell = outside;
    warp(turn.choice(Deed::Kind::warp, static_cast<uint32_t>(edge)), destination);
}

void Rules::press(Turn& turn) {
    const Point& point = turn.point;
    if (!floor(point.map).may_answer({point.cell, point.way()})) return turn.refuse();
    std::vector<ActorIndex> talkers;
    const story::Answer answer =
        story::answer_to_a(ground_of(turn, point.map), point.cell, point.way(), [&](Cell cell) {
            talkers = talkers_at(turn, cell);
            return talkers.empty() ? ActorIndex::none : talkers[0];
        });
    if (answer.trigger != nullptr) {
        return begin_talk(turn.choice(Deed::Kind::press, game_.place_of(point.map, *answer.trigger)),
                          answer.trigger->node, ActorIndex::none);
    }
    if (talkers.empty()) return turn.refuse();
    for (const ActorIndex talker : talkers) {
        const Doubt doubt{Doubt::Kind::shared_cell, static_cast<uint32_t>(talker)};
        (talkers.size() > 1 ? turn.guess(doubt) : turn.point).then(Task::Kind::talk, talker);
    }
}

// Of two solid actors on one cell, the one who came second waits unseen.
std::vector<ActorIndex> Rules::talkers_at(Turn& turn, Cell cell) {
    std::vector<ActorIndex> talkers;
    for (const ActorIndex actor : floor(turn.point.map).notes_at(cell).actors) {
        const format::Actor& record = record_of(turn.point, actor);
        const bool may_be_first = talkers.empty() || (record.solid && record_of(turn.point, talkers[0]).solid &&
                                                      record_of(turn.point, talkers[0]).when != format::When::always);
        if (may_be_first && record.talk != NodeId::none && stands_at(turn, actor, cell)) talkers.push_back(actor);
    }
    return talkers;
}

void Rules::talk(Turn& turn, ActorIndex actor) {
    const format::Actor& record = record_of(turn.point, actor);
    const bool turns = record.sight > 0 && game_.story().actors_turn_to_talk && turn.point.facing != Facing::any;
    Standing standing = turns ? standing_of(turn, actor) : Standing{};
    standing.facing = opposite(turn.point.way());
    Point& point = turn.choice(Deed::Kind::talk, static_cast<uint32_t>(actor));
    begin_talk(point, record.talk, actor);
    if (turns && !floor(point.map).roams(actor)) set_standing(turn, point, actor, standing);
}

void Rules::talk_to_roamer(Turn& turn, ActorIndex actor, int stance) {
    const bool is_there = stance < 0 ? standing_of(turn, actor).gait != Standing::Gait::own && is_present(turn, actor)
                                     : stands_at(turn, actor, floor(turn.point.map).stances()[stance].cell());
    if (!is_there) return turn.refuse();
    turn.point.then(Task::Kind::talk, actor);
}

// A cell that does not mind the player's facing is searched once, from whichever side they come.
void Rules::act_on_cell(Turn& turn) {
    Point& point = turn.point;
    const format::Level& level = game_.level(point.map);
    const auto minds_facing = [&](format::ZoneId id) {
        return level[id].covers(point.cell) && level[id].facing != Facing::any;
    };
    const Direction way = std::ranges::any_of(level.zones_near(point.cell), minds_facing) ? point.way() : Direction{};
    carry_out(turn, point.flow.after_step(ground_of(turn, point.map), point.cell, way), true);
}

bool Rules::sees(Turn& turn, ActorIndex lookout) {
    const Point& point = turn.point;
    const Standing standing = standing_of(turn, lookout);
    if (standing.gait != Standing::Gait::own) return false;
    const auto ground = ground_of(turn, point.map);
    const auto hides = [&](Cell cell) {
        return story::blocks_the_view(ground.at(cell)) || blocker_at(turn, cell, lookout) != ActorIndex::none;
    };
    return story::has_clear_view(standing.cell, standing.facing, record_of(point, lookout).sight, point.cell, hides) &&
           is_present(turn, lookout);
}

// One who moves may or may not be looking when the player steps by, and will be if the player waits.
void Rules::watch(Turn& turn, size_t first, bool has_stepped) {
    Point& point = turn.point;
    const Floor& here = floor(point.map);
    const std::vector<ActorIndex>& lookouts = here.notes_at(point.cell).lookouts;
    for (size_t actor = 0; first == 0 && actor < point.seen_by.size(); ++actor) {
        if (std::ranges::count(lookouts, static_cast<ActorIndex>(actor)) == 0) point.seen_by[actor] = false;
    }
    if (first == lookouts.size()) return;
    const ActorIndex lookout = lookouts[first];
    const bool is_its_turn = point.agenda.back().kind != Task::Kind::notice;
    const int32_t detail = has_stepped ? 1 : 0;
    if (here.roams(lookout)) {
        point.seen_by[index_of(lookout)] = false;
        point.then(Task::Kind::watch, first + 1, detail);
        if (!is_its_turn || !has_stepped || !is_present(turn, lookout)) return;
        turn.choice().then(Task::Kind::slip_past, lookout);
        return turn.choice().then(Task::Kind::notice, lookout, 1);
    }
    const auto look = [&](Point& at, bool sees) {
        bool has_noticed = at.seen_by[index_of(lookout)];
        if (story::notices(has_noticed, sees, is_its_turn)) at.then(Task::Kind::notice, lookout, detail);
        at.seen_by[index_of(lookout)] = has_noticed;
        at.then(Task::Kind::watch, first + 1, detail);
    };
    const bool may_see = sees(turn, lookout);
    if (!may_see || !may_be_waiting(turn, lookout)) return look(point, may_see);
    for (const bool is_there : {false, true})
        look(turn.guess({Doubt::Kind::shared_cell, static_cast<uint32_t>(lookout)}), is_there);
}

}  // namespace cw::tool::explore
