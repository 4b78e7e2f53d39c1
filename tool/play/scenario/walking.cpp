#include "tool/play/scenario/walking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "tool/play/scenario/rpg/play_steps.hpp"
#include "tool/play/scenario/target.hpp"

namespace cw::tool::scenario {
namespace {

// A route is kept while it serves, since a search of a large map costs more than a step does.
constexpr int most_routes = 300;
constexpr int frames_before_new_route = 12;
constexpr int frames_before_giving_way = 90;
constexpr int most_looks_while_aside = 50;
constexpr size_t chasing_distance = 6;
constexpr int most_tries_to_talk = 50;

class Walker {
public:
    Walker(Playthrough& game, const Target& target, std::optional<Policy> fights)
        : game_(game), target_(target), fights_(fights), map_(game.state().map) {}

    // False if a script has taken the player's turn, or the player to another map, before they arrived.
    bool arrive() {
        while (may_go_on()) {
            const Goal goal = target_.goal(game_);
            if (!goal.needs_step && goal.accepts(player().cell, player().facing)) return true;
            if (should_give_way()) {
                give_way();
                continue;
            }
            if (!route_serves(goal)) plan(goal);
            const bool moved = try_move();
            finish_step();
            if (moved && route_.empty() && goal.allows_warp) return true;
        }
        return false;
    }

private:
    const format::DebugActor& player() const { return game_.state().player; }

    void finish_step() {
        game_.wait_for_player();
        if (fights_ && game_.state().rpg.is_random) fight(game_, {*fights_});
    }

    bool may_go_on() const { return game_.state().player_free && game_.state().map == map_; }

    std::optional<size_t> actor_blocking(Cell cell) const {
        for (size_t index = 0; index < game_.level().actors.size(); ++index) {
            const format::DebugActor& actor = game_.state().actors[index];
            if (blocks(index) && (actor.cell == cell || actor.from == cell)) return index;
        }
        return std::nullopt;
    }

    bool blocks(size_t actor) const { return game_.state().actors[actor].present && game_.level().actors[actor].solid; }

    bool route_serves(const Goal& goal) const {
        if (route_.empty() || player().cell != expected_cell_ || game_.state().conditions != conditions_) return false;
        const Move last = route_.back();
        if (route_.size() <= chasing_distance && !goal.accepts(last.to, last.way)) return false;
        // A turn is made by pressing against something, which may have left.
        if (route_.size() == 1 && last.to == player().cell && !actor_blocking(last.to + last.way) &&
            game_.ground().step_from(last.to, last.way)) {
            return false;
        }
        if (frames_stuck_ == 0) return !actor_blocking(route_.front().to);
        return frames_stuck_ < frames_before_new_route;
    }

    Obstacles obstacles_now() const {
        Obstacles obstacles{.closed_edges = closed_edges_};
        for (size_t index = 0; index < game_.level().actors.size(); ++index) {
            const format::DebugActor& actor = game_.state().actors[index];
            if (blocks(index)) obstacles.taken.insert(obstacles.taken.end(), {actor.cell, actor.from});
        }
        return obstacles;
    }

    // The player may be what keeps a moving actor in a dead end.
    bool should_give_way() const {
        if (frames_in_place_ < frames_before_giving_way || route_.empty()) return false;
        if (routes_ + 2 * most_looks_while_aside > most_routes) return false;  // the end should find them face to face
        const std::optional<size_t> actor = actor_blocking(route_.front().to);
        return actor && game_.level().actors[*actor].movement != format::Movement::still;
    }

    bool way_is_clear() const {
        Obstacles obstacles = obstacles_now();
        obstacles.passes_triggers = true;
        return shortest_route(game_.ground(), player().cell, target_.goal(game_), obstacles).has_value();
    }

    // Steps out of that actor's row and column, and waits for them to leave.
    void give_way() {
        const Cell blocked = route_.front().to;
        const Goal aside{[blocked](Cell cell, Direction) { return cell.x != blocked.x && cell.y != blocked.y; }, true};
        const auto route = shortest_route(game_.ground(), player().cell, aside, obstacles_now());
        route_ = route ? std::deque(route->begin(), route->end()) : std::deque<Move>();
        while (!route_.empty() && may_go_on() && try_move()) finish_step();
        for (int look = 0; look < most_looks_while_aside && may_go_on() && !way_is_clear(); ++look, ++routes_) {
            for (int frame = 0; frame < frames_before_new_route; ++frame) game_.run_frame();
        }
        game_.wait_for_player();
        route_.clear();
        frames_in_place_ = 0;
    }

    // It goes round actors and triggers if it can. If not, an actor may yet move, or be a follower who swaps places.
    void plan(const Goal& goal) {
        if (++routes_ > most_routes) throw Failure(why_stuck(), target_.place);
        Obstacles obstacles = obstacles_now();
        for (const int passes : {0, 1, 2, 3}) {
            obstacles.passes_actors = (passes & 2) != 0;
            obstacles.passes_triggers = (passes & 1) != 0;
            if (const auto route = shortest_route(game_.ground(), player().cell, goal, obstacles)) {
                route_.assign(route->begin(), route->end());
                expected_cell_ = player().cell;
                conditions_ = game_.state().conditions;
                frames_stuck_ = 0;
                return;
            }
        }
        throw Failure(fmt::format("there is no way from {} to {} on the map {}", game_.cell_text(player().cell),
                                  target_.description, in_quotes(game_.level().name.view())),
                      target_.place);
    }

    bool try_move() {
        const Move move = route_.front();
        const Cell from = player().cell;
        const bool leaves_map = !game_.level().contains(move.to);
        game_.run_frame(bit_of(button_for(move.way)));
        const bool moved = move.to == from ? player().facing == move.way
                                           : player().cell != from || game_.state().map != map_ ||
                                                 (leaves_map && !game_.state().player_free);
        frames_stuck_ = moved ? 0 : frames_stuck_ + 1;
        frames_in_place_ = moved ? 0 : frames_in_place_ + 1;
        if (moved) {
            route_.pop_front();
            expected_cell_ = move.to;
        } else if (leaves_map) {
            closed_edges_.push_back(move);
            route_.clear();
        }
        return moved;
    }

    std::string why_stuck() const {
        std::string stuck =
            fmt::format("the player cannot get from {} to {}", game_.cell_text(player().cell), target_.description);
        const auto actor = route_.empty() ? std::nullopt : actor_blocking(route_.front().to);
        if (!actor) return stuck;
        const std::string_view name = game_.names().name_of(game_.level().actors[*actor].name);
        return fmt::format("{}: {} stays in the way at {}", stuck, name.empty() ? "an actor" : in_quotes(name),
                           game_.cell_text(route_.front().to));
    }

    Playthrough& game_;
    const Target& target_;
    std::optional<Policy> fights_;
    MapId map_;
    std::deque<Move> route_;
    std::vector<Move> closed_edges_;
    Cell expected_cell_;
    story::ConditionBits conditions_{};
    int frames_stuck_ = 0;  // on this route
    int frames_in_place_ = 0;
    int routes_ = 0;
};

void require_freedom(const Playthrough& game) {
    if (game.state().player_free) return;
    throw Failure("the player cannot move: " + game.situation(), {},
                  game.state().entering_name ? R"(put "press" steps before this: A for a letter, then START and A)"
                  : game.state().menu_open   ? R"(put a "choose" step before this)"
                                             : R"(put a "continue" step before this)");
}

Failure stopped_on_the_way(const Playthrough& game, const Target& target) {
    if (game.state().rpg.is_random) {
        return Failure("a random battle stopped the player on the way to " + target.description, target.place,
                       R"(to fight those on the way, add "fight": "careful")");
    }
    return Failure(
        fmt::format("a script stopped the player on the way to {}: {}", target.description, game.situation()),
        target.place, R"(if it should, walk there with "interrupted": true)");
}

// A moving actor may be gone by the time that the press arrives.
bool press_reaches(Playthrough& game, const Target& target) {
    if ((game.emulator().buttons() & bit_of(Button::a)) != 0) game.run_frame();
    const auto lines_before = game.state().lines_shown;
    const Cell before = target.actor ? game.state().actors[*target.actor].from : Cell{};
    game.run_frame(bit_of(Button::a));
    return !target.actor || game.state().script_active || game.state().lines_shown != lines_before ||
           game.state().actors[*target.actor].cell == before;
}

}  // namespace

void walk(Playthrough& game, const Walk& step) {
    require_freedom(game);
    const Target target = Target::find(game, step.to);
    const bool arrived = Walker(game, target, step.fights).arrive();
    if (!arrived && !step.interrupted) throw stopped_on_the_way(game, target);
    if (arrived && step.interrupted) {
        throw Failure("expected a script to stop the player, but they reached " + target.description, target.place);
    }
}

void talk(Playthrough& game, const Talk& step) {
    require_freedom(game);
    if (!step.to) return game.tap(Button::a);

    const Target target = Target::find(game, *step.to);
    if (!target.actor && (target.cell || target.zones.front()->kind != format::Zone::Kind::press_trigger)) {
        throw Failure(target.description + " is not an actor, or a trigger on press", target.place,
                      R"("walk" goes to other places)");
    }
    if (target.actor && game.level().actors[*target.actor].talk == NodeId::none) {
        throw Failure(target.description + " has nothing to say", target.place, R"(give the actor a "talk" node)");
    }
    for (int tries = 0; tries < most_tries_to_talk; ++tries) {
        if (!Walker(game, target, step.fights).arrive()) throw stopped_on_the_way(game, target);
        if (press_reaches(game, target)) return;
        game.run_frame();
        game.wait_for_player();
    }
    throw Failure(target.description + " never stays to be talked to", target.place);
}

}  // namespace cw::tool::scenario
