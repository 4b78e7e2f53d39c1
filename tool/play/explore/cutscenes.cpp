// The commands that move, show and hide actors. A walk is over at once, at the cell where the engine's would end.
#include <fmt/core.h>

#include <algorithm>

#include "engine/story/path_search.hpp"
#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

// Each doubles the ways in which one walk is planned.
constexpr size_t most_conditions_on_a_walk = 10;
constexpr int most_parts_of_a_walk = 32;

}  // namespace

// The map as the engine's PathFinder asks about it.
class Rules::Walkway {
public:
    Walkway(Rules& rules, Turn& turn, bool has_player)
        : rules_(rules), turn_(turn), floor_(rules.floor(turn.point.map)), has_player_(has_player) {}

    const format::Level& level() const { return rules_.game_.level(turn_.point.map); }
    const auto& ground() const { return ground_; }
    static bool is_follower(ActorIndex /*actor*/) { return false; }  // they are in nobody's way here
    static bool may_be_taken(Cell /*cell*/) { return true; }
    bool is_too_crowded() const { return conditions_.size() > most_conditions_on_a_walk; }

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
    struct CountedTruths {
        bool operator()(format::When when) const {
            walkway->conditions_.insert(when);
            return !walkway->is_too_crowded() && walkway->rules_.holds(walkway->turn_, walkway->turn_.point.map, when);
        }

        const Walkway* walkway;
    };

    Rules& rules_;
    Turn& turn_;
    const Floor& floor_;
    bool has_player_;
    mutable std::set<format::When> conditions_;
    story::GroundBy<CountedTruths> ground_{level(), {this}};
};

ActorIndex Rules::find_actor(Turn& turn, NameId name) const {
    const format::Level& level = game_.level(turn.point.map);
    const bool is_unique = std::ranges::count(level.actors, name, &format::Actor::name) == 1;  // so nothing is read
    return story::actor_with_name(level, name, turn.point.threads.back().owner,
                                  [&](ActorIndex actor) { return is_unique || is_present(turn, actor); });
}

void Rules::miss(const Point& point, NameId name) const {
    throw Crash(fmt::format(R"("{}" is not on the map "{}")", game_.story().names[index_of(name)].view(),
                            game_.level(point.map).name.view()));
}

ActorIndex Rules::actor_named(Turn& turn, NameId name) const {
    const ActorIndex actor = find_actor(turn, name);
    if (actor == ActorIndex::none) miss(turn.point, name);
    return actor;
}

story::Target Rules::locate(Turn& turn, format::Spot spot) const {
    const std::optional<story::Target> target = story::target_of(
        ground_of(turn, turn.point.map), spot, [&](NameId name) { return find_actor(turn, name); },
        [&](ActorIndex actor) { return pose_of(turn, actor).cell; });
    if (target) return *target;
    if (!spot.is_cell()) miss(turn.point, spot.name());
    throw Crash(fmt::format(R"(cell {},{} is off the map "{}")", spot.cell().x, spot.cell().y,
                            game_.level(turn.point.map).name.view()));
}

Pose Rules::pose_of(Turn& turn, ActorIndex actor) const {
    if (actor == ActorIndex::player) return {turn.point.cell, turn.point.way()};
    const Standing standing = standing_of(turn, actor);
    return {standing.gait == Standing::Gait::own ? standing.cell : turn.point.cell, standing.facing};
}

Pose Rules::walk(Turn& turn, ActorIndex actor, const story::Target& target) {
    const bool knows_the_cell =
        turn.point.threads.back().role != Thread::Role::background || floor(turn.point.map).is_special(turn.point.cell);
    const Walkway walkway(*this, turn, knows_the_cell);
    const auto is_there = [&](ActorIndex other) { return is_present(turn, other); };
    story::Errand errand{.goal = story::goal_for(walkway.ground(), target, is_there)};
    Pose pose = pose_of(turn, actor);
    for (int part = 0; part < most_parts_of_a_walk && !errand.goal.is_reached_at(pose.cell) && !turn.lacks(); ++part) {
        const story::Actor walker{.cell = pose.cell, .from = pose.cell, .index = actor, .facing = pose.facing};
        finder_->forget_all();
        do {
            finder_->begin_tick();
        } while (!finder_->plan(walkway, walker, errand));
        for (story::Route& route = errand.route; !route.is_done(); route.advance()) {
            pose.facing = route.next();
            const std::optional<Cell> to = walkway.ground().step_from(pose.cell, pose.facing);
            if (!to || walkway.blocker_at(*to, actor) != ActorIndex::none) break;
            pose.cell = *to;
        }
        if (pose.cell == walker.cell) break;
    }
    if (errand.goal.is_reached_at(pose.cell) && pose.cell != target.cell)
        pose.facing = direction_towards(pose.cell, target.cell);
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
    const story::Target target = spot.is_direction() ? story::Target{} : locate(turn, spot);
    Pose pose = command == format::Command::walk ? walk(turn, actor, target) : pose_of(turn, actor);
    if (command == format::Command::face)
        pose.facing = spot.is_direction() ? spot.direction() : direction_towards(pose.cell, target.cell);
    if (command == format::Command::place)
        pose = story::placed_at(target, static_cast<Facing>(arguments[2].word), pose.facing);
    Point& point = turn.point;
    if (actor == ActorIndex::player) {
        point.cell = pose.cell;
        point.facing = facing_of(pose.facing);
        if (command != format::Command::face) point.flow.move_player();
        return;
    }
    Standing standing = standing_of(turn, actor);
    standing.facing = pose.facing;
    if (command != format::Command::face && standing.gait != Standing::Gait::following) {
        // A companion is often put at the player's side, which may be any cell.
        const bool keeps_company =
            pose.cell == point.cell &&
            (standing.gait == Standing::Gait::left_behind ||
             (target.actor == ActorIndex::player && usage_.may_follow(record_of(point, actor).name)));
        if (!keeps_company) standing.cell = pose.cell;
        standing.gait = keeps_company ? Standing::Gait::left_behind : Standing::Gait::own;
    }
    set_standing(turn, point, actor, standing);
}

}  // namespace cw::tool::explore
