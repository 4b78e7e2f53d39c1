// The commands that move, show and hide actors. A walk is over at once, at the cell where the engine's would end.
#include <fmt/core.h>

#include "engine/story/path_search.hpp"
#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

// Each doubles the ways in which one walk is planned.
constexpr size_t most_conditions_on_a_walk = 10;
constexpr int most_parts_of_a_walk = 32;

}  // namespace

// The map as the engine's PathFinder asks about it. It is its own Ground, which reads conditions as they are needed.
class Rules::Walkway {
public:
    Walkway(Rules& rules, Turn& turn, bool has_player)
        : rules_(rules), turn_(turn), floor_(rules.floor(turn.point.map)), has_player_(has_player) {}

    const format::Level& level() const { return rules_.game_.level(turn_.point.map); }
    const Walkway& ground() const { return *this; }
    static bool is_follower(ActorIndex /*actor*/) { return false; }  // they are in nobody's way here
    static bool may_be_taken(Cell /*cell*/) { return true; }
    bool is_too_crowded() const { return conditions_.size() > most_conditions_on_a_walk; }

    format::Terrain unchanged_at(Cell cell) const { return ground_.unchanged_at(cell); }
    format::Terrain at(Cell cell) const {
        for (const format::When when : floor_.notes_at(cell).conditions) conditions_.insert(when);
        if (!is_too_crowded()) rules_.read_terrain(turn_, turn_.point.map, cell, bits_);
        return ground_.at(cell);
    }
    std::optional<Cell> step_from(Cell cell, Direction way) const {
        if (at(cell + way).is_ledge_going(way)) at(cell + way + way);
        return ground_.step_from(cell, way);
    }
    ActorIndex blocker_at(Cell cell, ActorIndex walker) const {
        if (has_player_ && cell == turn_.point.cell && walker != ActorIndex::player) return ActorIndex::player;
        for (const ActorIndex actor : floor_.notes_at(cell).actors) {
            const format::When when = level().actors[index_of(actor)].when;
            if (when != format::When::always) conditions_.insert(when);
        }
        const ActorIndex blocker = is_too_crowded() ? ActorIndex::none : rules_.blocker_at(turn_, cell, walker);
        return blocker != ActorIndex::none && floor_.roams(blocker) ? ActorIndex::none : blocker;
    }

private:
    Rules& rules_;
    Turn& turn_;
    const Floor& floor_;
    bool has_player_;
    mutable story::ConditionBits bits_{};
    mutable std::set<format::When> conditions_;
    story::Ground ground_{level(), bits_};
};

ActorIndex Rules::find_actor(Turn& turn, NameId name) const {
    if (name == NameId::player) return ActorIndex::player;
    if (name == NameId::self) return turn.point.threads.back().owner;
    std::vector<ActorIndex> named;
    for (uint8_t index = 0; const format::Actor& actor : game_.level(turn.point.map).actors) {
        if (actor.name == name) named.push_back(static_cast<ActorIndex>(index));
        ++index;
    }
    if (named.size() <= 1) return named.empty() ? ActorIndex::none : named[0];
    const auto present = std::ranges::find_if(named, [&](ActorIndex actor) { return is_present(turn, actor); });
    return present != named.end() ? *present : named[0];
}

ActorIndex Rules::actor_named(Turn& turn, NameId name) const {
    const ActorIndex actor = find_actor(turn, name);
    if (actor != ActorIndex::none) return actor;
    throw Crash(fmt::format(R"("{}" is not on the map "{}")", game_.story().names[index_of(name)].view(),
                            game_.level(turn.point.map).name.view()));
}

Rules::Target Rules::locate(Turn& turn, format::Spot spot) const {
    const format::Level& level = game_.level(turn.point.map);
    if (spot.is_cell()) {
        if (level.contains(spot.cell() - level.origin)) return {spot.cell() - level.origin};
        throw Crash(fmt::format(R"(cell {},{} is off the map "{}")", spot.cell().x, spot.cell().y, level.name.view()));
    }
    if (spot.name() >= NameId::first_of_the_game && find_actor(turn, spot.name()) == ActorIndex::none) {
        story::ConditionBits bits{};
        for (const format::Zone& zone : level.zones) {
            if (zone.name == spot.name()) read_condition(turn, turn.point.map, zone.when, bits);
        }
        if (const format::Zone* zone = story::Ground(level, bits).zone_named(spot.name()))
            return {zone->corner, ActorIndex::none,
                    zone->kind == format::Zone::Kind::entrance ? zone->facing : Facing::any};
    }
    const ActorIndex actor = actor_named(turn, spot.name());
    return {pose_of(turn, actor).cell, actor};
}

Pose Rules::pose_of(Turn& turn, ActorIndex actor) const {
    if (actor == ActorIndex::player) return {turn.point.cell, turn.point.way()};
    const Standing standing = standing_of(turn, actor);
    return {standing.gait == Standing::Gait::own ? standing.cell : turn.point.cell, standing.facing};
}

Pose Rules::walk(Turn& turn, ActorIndex actor, const Target& target) {
    const bool knows_the_cell =
        turn.point.threads.back().role != Thread::Role::background || floor(turn.point.map).is_special(turn.point.cell);
    const Walkway walkway(*this, turn, knows_the_cell);
    const bool is_taken = target.actor != ActorIndex::none && is_present(turn, target.actor);
    story::Errand errand{.goal = {target.cell, ActorIndex::none, is_taken || walkway.at(target.cell).is_solid()}};
    Pose pose = pose_of(turn, actor);
    const auto distance = [&] { return steps_between(pose.cell, target.cell); };
    const int near_enough = errand.goal.stops_beside ? 1 : 0;
    for (int part = 0; part < most_parts_of_a_walk && distance() > near_enough && !turn.lacks(); ++part) {
        const story::Actor walker{.cell = pose.cell, .from = pose.cell, .index = actor, .facing = pose.facing};
        finder_->forget_all();
        do {
            finder_->begin_tick();
        } while (!finder_->plan(walkway, walker, errand));
        for (story::Route& route = errand.route; !route.is_done(); route.advance()) {
            pose.facing = route.next();
            const std::optional<Cell> to = walkway.step_from(pose.cell, pose.facing);
            if (!to || walkway.blocker_at(*to, actor) != ActorIndex::none) break;
            pose.cell = *to;
        }
        if (pose.cell == walker.cell) break;
    }
    if (distance() == 1 && errand.goal.stops_beside) pose.facing = direction_towards(pose.cell, target.cell);
    if (walkway.is_too_crowded()) leave_the_chart(turn, {Doubt::Kind::crowded_walk});
    return pose;
}

void Rules::direct_actor(Turn& turn, format::Command command, const std::vector<Value>& arguments) {
    using enum format::Command;
    const auto name = static_cast<NameId>(arguments[0].word);
    if (command == unfollow && find_actor(turn, name) == ActorIndex::none) return;
    const ActorIndex actor = actor_named(turn, name);
    if (command == walk || command == face || command == place) return move_actor(turn, command, actor, arguments);
    if (actor == ActorIndex::player || command < show || command > unfollow) return;

    Standing standing = standing_of(turn, actor);
    if (command == follow) {
        standing.gait = Standing::Gait::following;
    } else if (command != show && standing.gait == Standing::Gait::following) {
        standing.gait = Standing::Gait::left_behind;
    }
    if (command == show || command == hide) {
        const bool belongs = holds(turn, turn.point.map, record_of(turn.point, actor).when);
        standing.presence = belongs == (command == show) ? Standing::Presence::by_condition
                            : command == show            ? Standing::Presence::shown
                                                         : Standing::Presence::hidden;
    }
    set_standing(turn, turn.point, actor, standing);
}

void Rules::move_actor(Turn& turn, format::Command command, ActorIndex actor, const std::vector<Value>& arguments) {
    const format::Spot spot(static_cast<int32_t>(arguments[1].word));
    const Target target = spot.is_direction() ? Target{} : locate(turn, spot);
    Pose pose = command == format::Command::walk ? walk(turn, actor, target) : pose_of(turn, actor);
    if (command == format::Command::face)
        pose.facing = spot.is_direction() ? spot.direction() : direction_towards(pose.cell, target.cell);
    if (command == format::Command::place) {
        pose = {target.cell,
                direction_or(static_cast<Facing>(arguments[2].word), direction_or(target.facing, pose.facing))};
    }
    Point& point = turn.point;
    if (actor == ActorIndex::player) {
        point.cell = pose.cell;
        point.facing = facing_of(pose.facing);
        if (command != format::Command::face) point.last_trigger = -1;
        return;
    }
    Standing standing = standing_of(turn, actor);
    standing.facing = pose.facing;
    if (command != format::Command::face && standing.gait != Standing::Gait::following && pose.cell != point.cell) {
        standing.cell = pose.cell;
        standing.gait = Standing::Gait::own;
    }
    set_standing(turn, point, actor, standing);
}

}  // namespace cw::tool::explore
