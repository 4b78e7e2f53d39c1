#include "engine/story/steering.hpp"

#include <algorithm>
#include <utility>

#include "engine/story/ground_rules.hpp"

namespace cw::story {
namespace {

using format::Movement;

constexpr uint16_t rest_when_blocked = 12;
constexpr int most_setbacks = 10;
constexpr int most_changes_of_goal = 64;

void rest(Stage& stage, const Body& body, int ticks) {
    stage.stand(body);
    body.step.rest = static_cast<uint16_t>(ticks);
}

format::Speed errand_speed(const Stage& stage, const Actor& actor) {
    if (actor.index == ActorIndex::player) return stage.story().walk_speed;
    if (stage.is_follower(actor.index) && actor.sent_by == Sender::own_movement) return stage.story().run_speed;
    return stage.record(actor.index).speed;
}

bool try_roaming_step(Stage& stage, const Body& body, Direction way) {
    const format::Actor& record = stage.record(body.actor.index);
    return may_roam(stage.ground(), record, body.actor.cell, way) && stage.try_step(body, way, record.speed);
}

}  // namespace

void Steering::send(const Body& body, const Goal& goal, Sender sender) {
    recall(body.actor);
    body.actor.sent_by = sender;
    errands_[index_of(body.actor.index)] = {.goal = goal, .nearest = UINT16_MAX};
    if (body.actor.look == Actor::Look::animating) body.actor.look = Actor::Look::posed;
    body.step.rest = 1;
}

void Steering::recall(Actor& actor) {
    actor.sent_by = Sender::nobody;
    finder_.forget(actor.index);
}

void Steering::decide(Stage& stage, const Body& body, uint32_t tick) {
    if (std::exchange(tick_, tick) != tick) finder_.begin_tick();
    Actor& actor = body.actor;
    if (actor.look == Actor::Look::animating) {
        if (!body.animator.finished()) return rest(stage, body, 1);
        actor.look = Actor::Look::posed;
    }
    if (actor.waits_to_appear && stage.blocker_at(actor.cell) == ActorIndex::none) {
        // One who was sent off before they could appear walks on.
        const Sender sender = actor.sent_by;
        stage.set_present(body, true);
        actor.sent_by = sender;
    }
    if (actor.waits_to_appear && !actor.has_errand()) return rest(stage, body, 4);
    const bool is_held = stage.is_paused || stage.held[index_of(actor.index)];
    if (actor.has_errand() && (!is_held || actor.sent_by == Sender::main_script)) return run_errand(stage, body);
    finder_.forget(actor.index);  // or an errand that was ended for it would keep the finder from the others
    if (actor.index == ActorIndex::player || (!actor.is_present && !actor.has_errand())) return stage.stand(body);
    if (follow(stage, body)) return;

    const Movement movement = stage.record(actor.index).movement;
    if (is_held) return rest(stage, body, 30);
    switch (movement) {
        case Movement::still: return stage.stand(body);
        case Movement::wander: return wander(stage, body);
        case Movement::patrol_x: return patrol(stage, body, Direction::right);
        case Movement::patrol_y: return patrol(stage, body, Direction::down);
        case Movement::path: return walk_path(stage, body);
    }
}

void Steering::run_errand(Stage& stage, const Body& body) {
    Actor& actor = body.actor;
    Errand& errand = errands_[index_of(actor.index)];
    // Only so often, or a chase might never end.
    if (errand.goal.actor != ActorIndex::none && errand.changes_of_goal < most_changes_of_goal) {
        const Cell now = stage.cast().actor(errand.goal.actor).cell;
        if (std::exchange(errand.goal.cell, now) != now) {
            ++errand.changes_of_goal;
            errand.route.reset(0);
            finder_.forget(actor.index);
        }
    }
    const bool has_arrived = errand.goal.is_reached_at(actor.cell);
    if (has_arrived || errand.setbacks >= most_setbacks) {
        if (has_arrived && actor.cell != errand.goal.cell)
            stage.turn(body, direction_towards(actor.cell, errand.goal.cell));
        recall(actor);
        return rest(stage, body, 1);
    }
    Route& route = errand.route;
    if (route.is_done() && !plan_errand(stage, body)) return;
    const format::Speed speed = errand_speed(stage, actor);
    if (stage.try_step(body, route.next(), speed) ||
        (actor.index == ActorIndex::player && stage.try_changing_places(speed)))
        return route.advance();
    route.reset(0);
    ++errand.setbacks;
    rest(stage, body, rest_when_blocked);
}

// Gives whether there is a route to walk now.
bool Steering::plan_errand(Stage& stage, const Body& body) {
    Errand& errand = errands_[index_of(body.actor.index)];
    const Route& route = errand.route;
    const std::optional<PathFinder::Outcome> outcome = finder_.plan(stage, body.actor, errand);
    if (outcome && outcome->left_to_go > 0) {
        if (route.is_done() || outcome->left_to_go >= errand.nearest) {
            errand.setbacks = static_cast<uint16_t>(errand.setbacks + 1 + outcome->ticks / rest_when_blocked);
        }
        errand.nearest = static_cast<uint16_t>(std::min<int>(errand.nearest, outcome->left_to_go));
    }
    if (outcome && !route.is_done()) return true;
    // Those who wait for the finder ask at odd times, so that a crowd does not all ask in each tick.
    rest(stage, body,
         outcome                                    ? rest_when_blocked
         : finder_.is_working_for(body.actor.index) ? 1
                                                    : 1 + random_.below(8));
    return false;
}

// Gives whether the actor is a follower.
bool Steering::follow(Stage& stage, const Body& body) {
    const auto& line = stage.followers;
    uint8_t& place = places_in_line_[index_of(body.actor.index)];
    if (place >= line.size() || line[place] != body.actor.index) {
        place = static_cast<uint8_t>(std::ranges::find(line, body.actor.index) - line.begin());
        if (place == line.size()) return false;
    }
    const Actor& leader = stage.cast().actor(place == 0 ? ActorIndex::player : line[place - 1]);
    const Cell here = body.actor.cell;
    if (steps_between(here, leader.cell) <= 1) {
        rest(stage, body, 1);
    } else if (steps_between(here, leader.from) != 1 || !leader.is_stepping() ||
               !stage.try_step(body, direction_towards(here, leader.from), stage.cast().body(leader.index).step.speed,
                               leader.index)) {
        send(body, {leader.cell, ActorIndex::none, true}, Sender::own_movement);
        errands_[index_of(body.actor.index)].setbacks =
            most_setbacks - 1;  // the leader moves on, so a plan is not worth mending
    }
    return true;
}

void Steering::wander(Stage& stage, const Body& body) {
    const bool has_just_stepped = body.actor.look == Actor::Look::walking;
    if (has_just_stepped && random_.below(2) == 0) return rest(stage, body, random_.between(30, 150));
    const Direction way = has_just_stepped ? body.actor.facing : all_directions[random_.below(4)];
    if (try_roaming_step(stage, body, way)) return;
    stage.turn(body, way);
    rest(stage, body, random_.between(15, 60));
}

void Steering::patrol(Stage& stage, const Body& body, Direction one_way) {
    const Direction way = body.actor.facing == opposite(one_way) ? opposite(one_way) : one_way;
    if (try_roaming_step(stage, body, way)) return;
    stage.turn(body, opposite(way));
    rest(stage, body, 20);
}

void Steering::walk_path(Stage& stage, const Body& body) {
    const Actor& actor = body.actor;
    const format::Actor& record = stage.record(actor.index);
    uint32_t& step = path_steps_[index_of(actor.index)];
    uint8_t& times_blocked = times_blocked_[index_of(actor.index)];
    if (!has_begun_path_[index_of(actor.index)]) step = times_blocked = 0;
    has_begun_path_[index_of(actor.index)] = true;

    const auto next_cell = [&] { return stage.level().paths[record.path_start + step]; };
    const auto go_on = [&] { step = step + 1 == record.path_length ? 0 : step + 1; };
    if (next_cell() == actor.cell) go_on();
    if (steps_between(actor.cell, next_cell()) == 1) {
        if (stage.try_step(body, direction_towards(actor.cell, next_cell()), record.speed)) {
            times_blocked = 0;
            return;
        }
        // It waits a while for the way to clear, and then goes round.
        if (++times_blocked < most_setbacks) return rest(stage, body, rest_when_blocked);
    }
    if (std::exchange(times_blocked, 0) > 0 || stage.blocker_at(next_cell()) != ActorIndex::none) go_on();
    send(body, {next_cell(), ActorIndex::none}, Sender::own_movement);
}

}  // namespace cw::story
