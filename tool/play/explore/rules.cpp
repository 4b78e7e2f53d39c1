// The flow of scripts and maps.
#include "tool/play/explore/rules.hpp"

#include <algorithm>

namespace cw::tool::explore {

Rules::Rules(const Game& game, const Usage& usage, Variables& variables, Stances stances)
    : game_(game),
      usage_(usage),
      variables_(variables),
      stances_(stances),
      found_stances_(std::move(stances)),
      stepper_(game),
      coverage_{std::vector<bool>(game.program().code.size()), std::vector<bool>(game.story().levels.size())} {}

const Floor& Rules::floor(MapId map) {
    return floors_.try_emplace(map, game_.level(map), stances_.by_map[map]).first->second;
}

void Rules::advance(Turn& turn) {
    Point& point = turn.point;
    if (point.agenda.empty()) return offer_deeds(turn);
    const Task task = point.agenda.back();
    if (task.kind != Task::Kind::run) {
        point.agenda.pop_back();
        return perform(turn, task);
    }
    const auto address = static_cast<int32_t>(point.threads.back().address);
    try {
        run_instruction(turn);
    } catch (const Crash& crash) {
        end_with(point, {Task::Kind::crash, variables_.text_value(crash.what()).text, address});
    }
}

void Rules::perform(Turn& turn, const Task& task) {
    using enum Task::Kind;
    Point& point = turn.point;
    const auto actor = static_cast<ActorIndex>(task.subject);
    const auto item = static_cast<ItemId>(task.subject);
    switch (task.kind) {
        case begin: return begin_game(turn);
        case step: return this->step(turn);
        case cross_edge: return this->cross_edge(turn, task.subject);
        case press: return this->press(turn);
        case talk_to_roamer: return this->talk_to_roamer(turn, actor, task.detail);
        case talk: return this->talk(turn, actor);
        case slip_past:
            turn.guess({Doubt::Kind::moving_lookout, task.subject});
            return turn.guess({Doubt::Kind::moving_lookout, task.subject}).then(notice, actor, 1);
        case notice:
            return begin_talk(turn.choice(Deed::Kind::notice, task.subject, task.detail != 0 ? 0 : 1),
                              record_of(point, actor).notice, actor);
        case lose_track: return leave_the_chart(turn, {Doubt::Kind::restless_actor, task.subject});
        case wait: return resume_background(turn, actor);
        case use: return this->use(turn, item);
        case encounter: return meet(turn);
        case act_on_cell: return this->act_on_cell(turn);
        case add: return this->add(turn, static_cast<Variable>(task.subject), Value::of(task.detail));
        case even_views: return this->even_views(turn, task.subject);
        case shop: return offer_wares(turn, static_cast<ShopId>(task.subject));
        case buy:
        case afford: return this->buy(turn, task);
        case sell:
        case pocket: return this->sell(turn, task);
        case single_blow:
            return when_enough(turn, Value::between(0, 1, {Doubt::Kind::single_blow, task.subject}), 1, {});
        case announce: turn.choice(static_cast<Deed::Kind>(task.detail), task.subject); return;
        case refuse: return turn.refuse();
        case spend:
            point.then(add, game_.count_of(item), -1);
            return when_enough(turn, turn.read(game_.count_of(item)), 1, {Deed::Kind::spend, task.subject});
        case hook:
            point.threads.push_back(
                side_thread(static_cast<NodeId>(task.subject), Thread::Role::aside, ActorIndex::none));
            return point.then(run);
        case drop:
            turn.choice(Deed::Kind::drop, task.subject, 0);
            return turn.choice(Deed::Kind::drop, task.subject, 1).then(add, game_.count_of(item), 1);
        case battle: return fight(turn, task.detail != 0);
        case defeat: return suffer_defeat(turn, static_cast<BattleId>(task.subject));
        case end_script: point.then(go_on); return point.then(refresh, point.map);
        case put_back: return this->put_back(turn);
        case forget: return this->forget(turn, static_cast<MapId>(task.subject), task.detail);
        case evaluate:
        case refresh: return this->evaluate(turn, task);
        case restage: return this->restage(turn, actor);
        case find_entrance: return this->find_entrance(turn, static_cast<Facing>(task.subject));
        case arrive: return this->arrive(turn, task.subject != 0);
        case go_on: return go_on_after_script(turn);
        case watch: return this->watch(turn, task.subject, task.detail != 0);
        default: return this->stand(turn);
    }
}

void Rules::end_with(Point& point, Task task) { point = {.agenda = {task}}; }

void Rules::leave_the_chart(Turn& turn, Doubt why) { end_with(turn.guess(why), {Task::Kind::uncharted}); }

void Rules::begin_game(Turn& turn) {
    const format::Story& story = game_.story();
    turn.point.facing = Facing::down;
    if (story.new_game != NodeId::none) begin_script(turn.point, story.new_game, ActorIndex::none);
    warp(turn.point, story.start);
}

void Rules::begin_script(Point& point, NodeId node, ActorIndex owner) const {
    point.agenda = {{Task::Kind::end_script}, {Task::Kind::run}};
    point.threads = {{game_.address_of(node), Thread::Role::main, owner}};
    point.root = node;
}

bool Rules::minds_the_cell(NodeId node) const {
    return node != NodeId::none && usage_.effects_from(game_.address_of(node)).moves_actors;
}

// A script that moves nobody is searched once, from whichever side it is started.
void Rules::begin_talk(Point& point, NodeId node, ActorIndex owner) {
    begin_script(point, node, owner);
    if (!minds_the_cell(node)) blur(point);
}

void Rules::go_on_after_script(Turn& turn) {
    Point& point = turn.point;
    point.root = NodeId::none;
    carry_out(turn, point.flow.after_script(ground_of(turn, point.map), point.cell), false);
}

// Random battles are offered where the player rests.
void Rules::carry_out(Turn& turn, story::Flow::Next next, bool has_stepped) {
    using enum story::Flow::Next::Kind;
    Point& point = turn.point;
    const auto by = [&](Deed::Kind deed) -> Point& {
        return turn.choice(deed, game_.place_of(point.map, *next.zone), has_stepped ? 0 : 1);
    };
    switch (next.kind) {
        case enter_node: return begin_script(point, game_.level(point.map).enter, ActorIndex::none);
        case trigger: return begin_talk(by(Deed::Kind::trigger), next.zone->node, ActorIndex::none);
        case warp: return this->warp(by(Deed::Kind::warp), next.zone->destination_from(point.cell));
        case encounters:
        case nothing: return free_the_player(point, has_stepped);
    }
}

void Rules::warp(Point& point, const format::Destination& destination, bool after_defeat) {
    point.then(Task::Kind::arrive, after_defeat);
    if (destination.depends_on_conditions) point.then(Task::Kind::find_entrance, destination.facing);
    point.then(Task::Kind::evaluate, destination.map);
    point.then(Task::Kind::forget, point.map);
    point.map = destination.map;
    point.cell = destination.cell;
    if (destination.facing != Facing::any && !destination.depends_on_conditions) point.facing = destination.facing;
    point.flow.move_player();
    point.seen_by.reset();
    for (Thread& thread : point.threads) thread.owner = ActorIndex::none;
    if (!destination.depends_on_conditions && !minds_the_cell(point.root) &&
        !minds_the_cell(game_.level(point.map).enter) && !floor(point.map).may_answer({point.cell, point.way()})) {
        blur(point);
    }
}

void Rules::find_entrance(Turn& turn, Facing facing) const {
    Point& point = turn.point;
    const format::Destination arrival = ground_of(turn, point.map).arrival_for({point.cell, point.map, facing, true});
    point.cell = arrival.cell;
    if (arrival.facing != Facing::any) point.facing = arrival.facing;
}

void Rules::arrive(Turn& turn, bool after_defeat) {
    Point& point = turn.point;
    const format::Level& level = game_.level(point.map);
    if (!coverage_.maps[index_of(point.map)]) {
        coverage_.maps[index_of(point.map)] = true;
        for (const format::Actor& actor : level.actors) {
            if (actor.script == NodeId::none || variables_.matters(actor)) continue;
            for (const uint32_t address : usage_.addresses_from(game_.address_of(actor.script)))
                coverage_.addresses[address] = true;
        }
    }
    const Cell way_back = minds_the_cell(level.enter) ? point.cell : floor(point.map).room_at(point.cell).first;
    turn.write(Variable::arrival, Value::of_word(std::bit_cast<uint32_t>(way_back)));
    if (after_defeat) point.seen_by.set();
    const bool script_is_running = !point.threads.empty();
    const story::Flow::Next next = point.flow.after_arrival(level, script_is_running);
    if (script_is_running) return;
    point.root = NodeId::none;
    carry_out(turn, next, false);
}

void Rules::forget(Turn& turn, MapId map, size_t first) {
    for (size_t index = first; index < game_.local_count(map); ++index) {
        if (!variables_.keeps(game_.local(map, index))) continue;
        turn.write(game_.local(map, index), {});
        return turn.point.then(Task::Kind::forget, map, static_cast<int32_t>(index + 1));
    }
}

}  // namespace cw::tool::explore
