// What runs beside the main script: conditions, background scripts and the nodes of a battle.
#include <algorithm>

#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

// What the variable of a background script holds. Any other is a paused thread.
constexpr uint32_t at_its_start = 0, at_its_end = 1, first_paused = 2;

}  // namespace

bool Rules::may_have_changed(const Point& point, uint32_t condition) const {
    const Effects& effects = usage_.effects_from(condition);
    return effects.is_fickle || std::ranges::any_of(effects.reads, [&](Variable variable) {
               return usage_.quiet_writes().contains(variable) ||
                      (point.root != NodeId::none &&
                       usage_.effects_from(game_.address_of(point.root)).writes.contains(variable));
           });
}

void Rules::evaluate(Turn& turn, const Task& task) {
    const auto map = static_cast<MapId>(task.subject);
    for (auto index = static_cast<size_t>(task.detail); index < game_.level(map).conditions.size(); ++index) {
        const auto when = static_cast<format::When>(index);
        const uint32_t address = game_.address_of(map, when);
        if (!variables_.keeps(game_.truth_of(map, when))) continue;
        if (task.kind == Task::Kind::refresh && !may_have_changed(turn.point, address)) continue;
        const ActorIndex owner = turn.point.threads.empty() ? ActorIndex::none : turn.point.threads.back().owner;
        turn.point.threads.push_back({address, Thread::Role::condition, owner, game_.truth_of(map, when)});
        turn.point.then(task.kind, map, static_cast<int32_t>(index + 1));
        return turn.point.then(Task::Kind::run);
    }
}

void Rules::note_truth(Turn& turn, Variable variable, const Value& truth) {
    Point& point = turn.point;
    if (turn.word(variable) == truth.word) return;
    turn.write(variable, truth);
    if (point.agenda.back().kind != Task::Kind::refresh) return;
    for (uint8_t index = 0; const format::Actor& actor : game_.level(point.map).actors) {
        if (actor.when != format::When::always && game_.truth_of(point.map, actor.when) == variable)
            point.then(Task::Kind::restage, index);
        ++index;
    }
}

void Rules::restage(Turn& turn, ActorIndex actor) {
    Standing standing = standing_of(turn, actor);
    standing.presence = Standing::Presence::by_condition;
    if (standing.gait == Standing::Gait::following) standing.gait = Standing::Gait::left_behind;
    set_standing(turn, turn.point, actor, standing);
    turn.write(game_.thread_of(turn.point.map, actor), Value::of_word(at_its_start));
}

void Rules::end_thread(Turn& turn) {
    Point& point = turn.point;
    const Thread thread = std::move(point.threads.back());
    point.threads.pop_back();
    point.agenda.pop_back();
    if (thread.role == Thread::Role::condition) return note_truth(turn, thread.result, thread.stack.back());
    if (thread.role != Thread::Role::background) return;
    turn.write(game_.thread_of(point.map, thread.owner), Value::of_word(at_its_end));
    point.then(Task::Kind::refresh, point.map);
}

Thread Rules::side_thread(NodeId node, Thread::Role role, ActorIndex owner) const {
    Thread thread{game_.address_of(node), role, owner};
    for (const format::SlotRange slots : game_.program().nodes[index_of(node)].own_variables) {
        const Variable variable = Game::stored(slots.first);
        if (variables_.keeps(variable))
            thread.own.push_back({variable, variables_.value(variables_.level_of(variable), 0)});
    }
    return thread;
}

Value Rules::read_stored(Turn& turn, uint32_t slot) {
    const std::vector<Setting>& own = turn.point.threads.back().own;
    const auto copy = std::ranges::find(own, Game::stored(slot), &Setting::variable);
    return copy != own.end() ? copy->value : turn.read(Game::stored(slot));
}

void Rules::write_stored(Turn& turn, uint32_t slot, const Value& value) {
    const Variable variable = Game::stored(slot);
    std::vector<Setting>& own = turn.point.threads.back().own;
    const auto copy = std::ranges::find(own, variable, &Setting::variable);
    if (copy == own.end()) return turn.write(variable, value);
    copy->value = variables_.value(variables_.level_of(variable), variables_.id_of(variable, value));
}

void Rules::resume_background(Turn& turn, ActorIndex actor) {
    const format::Actor& record = record_of(turn.point, actor);
    const uint32_t state = turn.word(game_.thread_of(turn.point.map, actor));
    if (state == at_its_end || !holds(turn, turn.point.map, record.when) ||
        standing_of(turn, actor).gait == Standing::Gait::following) {
        return turn.refuse();
    }
    Point& point = turn.choice(Deed::Kind::wait, static_cast<uint32_t>(actor));
    free_the_player(point);
    point.then(Task::Kind::run);
    point.threads = {state == at_its_start ? side_thread(record.script, Thread::Role::background, actor)
                                           : paused_threads_[state - first_paused]};
}

void Rules::pause_background(Turn& turn) {
    Point& point = turn.point;
    if (turn.lacks() || point.is_final() || point.threads.empty() ||
        point.threads.back().role != Thread::Role::background) {
        return;
    }
    const Thread& thread = point.threads.back();
    const auto index = static_cast<uint32_t>(std::ranges::find(paused_threads_, thread) - paused_threads_.begin());
    if (index == paused_threads_.size()) paused_threads_.push_back(thread);
    turn.write(game_.thread_of(point.map, thread.owner), Value::of_word(first_paused + index));
    point.threads.pop_back();
    std::erase(point.agenda, Task{Task::Kind::run});
}

}  // namespace cw::tool::explore
