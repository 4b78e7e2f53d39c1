#include "tool/play/scenario/route.hpp"

#include <algorithm>

namespace cw::tool::scenario {
namespace {

using Kind = format::Zone::Kind;

// Breadth first, over cells. Facing matters only for the last move, so it is not part of the search's state.
class Search {
public:
    Search(const story::Ground& ground, const Goal& goal, const Obstacles& obstacles)
        : ground_(ground),
          goal_(goal),
          obstacles_(obstacles),
          seen_(size_t{ground.level().width} * ground.level().height) {}

    std::optional<std::vector<Move>> from(Cell start) {
        if (!ground_.level().contains(start)) return std::nullopt;
        visit({Direction::down, start}, 0);
        if (const auto turn = turn_to_goal(start)) return route_to(0, *turn);
        for (size_t next = 0; next < nodes_.size(); ++next) {
            for (const Direction way : all_directions) {
                const std::optional<Move> step = step_from(nodes_[next].move.to, way);
                if (!step) continue;
                if (goal_.accepts(step->to, way) && (goal_.allows_warp || !warps(*step))) return route_to(next, *step);
                if (!may_pass(*step) || !visit(*step, next)) continue;
                if (const auto turn = turn_to_goal(step->to)) return route_to(nodes_.size() - 1, *turn);
            }
        }
        return std::nullopt;
    }

private:
    struct Node {
        Move move;
        size_t previous;
    };

    bool is_taken(Cell cell) const { return std::ranges::find(obstacles_.taken, cell) != obstacles_.taken.end(); }

    bool sets_off(Move step, Kind kind) const {
        return ground_.at(step.to).is_marked() && ground_.zone_at(step.to, step.way, kind) != nullptr;
    }

    bool warps(Move step) const { return sets_off(step, Kind::warp) || sets_off(step, Kind::edge); }

    bool may_pass(Move step) const {
        return !warps(step) && (obstacles_.passes_triggers || !sets_off(step, Kind::step_trigger));
    }

    std::optional<Move> step_from(Cell cell, Direction way) const {
        if (const auto to = ground_.step_from(cell, way)) {
            return obstacles_.passes_actors || !is_taken(*to) ? std::optional(Move{way, *to}) : std::nullopt;
        }
        const Move leaving{way, cell + way};
        const bool is_open = sets_off(leaving, Kind::edge) && std::ranges::count(obstacles_.closed_edges, leaving) == 0;
        return is_open ? std::optional(leaving) : std::nullopt;
    }

    std::optional<Move> turn_to_goal(Cell cell) const {
        if (goal_.needs_step) return std::nullopt;
        for (const Direction way : all_directions) {
            if (goal_.accepts(cell, way) && (!step_from(cell, way) || is_taken(cell + way))) return Move{way, cell};
        }
        return std::nullopt;
    }

    bool visit(Move move, size_t previous) {
        const size_t index = size_t{ground_.level().width} * move.to.y + move.to.x;
        if (seen_[index]) return false;
        seen_[index] = true;
        nodes_.push_back({move, previous});
        return true;
    }

    std::vector<Move> route_to(size_t node, Move last) const {
        std::vector<Move> route{last};
        for (; node != 0; node = nodes_[node].previous) route.push_back(nodes_[node].move);
        std::ranges::reverse(route);
        return route;
    }

    const story::Ground& ground_;
    const Goal& goal_;
    const Obstacles& obstacles_;
    std::vector<bool> seen_;
    std::vector<Node> nodes_;
};

}  // namespace

std::optional<std::vector<Move>> shortest_route(const story::Ground& ground, Cell start, const Goal& goal,
                                                const Obstacles& obstacles) {
    return Search(ground, goal, obstacles).from(start);
}

}  // namespace cw::tool::scenario
