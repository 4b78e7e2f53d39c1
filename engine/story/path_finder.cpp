#include "engine/story/path_finder.hpp"

#include <algorithm>
#include <cstring>

#include "engine/story/path_search.hpp"

namespace cw::story {

bool PathFinder::covers(Cell cell) const {
    return static_cast<unsigned>(cell.x - corner_.x) < reach && static_cast<unsigned>(cell.y - corner_.y) < reach;
}

void PathFinder::begin(const format::Level& level, const Actor& walker, const Errand& errand) {
    const auto start_of = [](int middle, int cells) {
        return std::clamp(middle - reach / 2, 0, std::max(cells - reach, 0));
    };
    corner_ = Cell::at(start_of(walker.cell.x, level.width), start_of(walker.cell.y, level.height));
    const int rows = std::min<int>(level.height, reach);
    const int bytes = std::min((level.width + 15) & ~15, reach);
    for (int row = 0; row < rows; ++row) std::memset(&marks_[row * reach], 0, bytes);
    work_left_ -= (4 + rows / 8 + rows * bytes / 512) * work_of_a_visit;

    is_searching_ = true;
    is_tracing_ = false;
    start_ = index_at(walker.cell);
    walker_ = walker.index;
    goal_ = errand.goal.cell;
    stops_beside_ = errand.goal.stops_beside;
    nearest_ = walker.cell;
    ticks_ = 0;
    round_ = 1;
    for (Stack& stack : stacks_) stack.clear();
    stacks_[current_].push_back(index_at(walker.cell));
    // So that a cutscene plays the same whichever way its actors happen to face when it begins.
    const Direction way = errand.has_set_off ? walker.facing : direction_towards(walker.cell, goal_);
    marks_[index_at(walker.cell)] = Mark{.round = 1, .way = way};
}

// Whether the cell lies on a side of the square beyond which the goal is. To search on would only flood the square.
bool PathFinder::is_way_out(Cell cell) const {
    const Cell at = cell - corner_;
    const Cell goal = goal_ - corner_;
    return (at.x == 0 && goal.x < 0) || (at.x == reach - 1 && goal.x >= reach) || (at.y == 0 && goal.y < 0) ||
           (at.y == reach - 1 && goal.y >= reach);
}

// From the end of the way to its start, of which only the last steps are kept. A short way never waits for a tick.
bool PathFinder::trace_back() {
    int at = traced_to_;
    int steps = steps_traced_;
    for (const int most = steps + std::max(work_left_ / 2, Route::longest); at != start_ && steps != most; ++steps) {
        const Mark mark = marks_[at];
        last_traced_[static_cast<size_t>(steps) % Route::longest] = mark.way;
        at -= index_steps[index_of(mark.way)] * (mark.by_jump ? 2 : 1);
    }
    work_left_ -= 2 * (steps - steps_traced_);
    traced_to_ = at;
    steps_traced_ = steps;
    return at == start_;
}

template std::optional<PathFinder::Outcome> PathFinder::plan(const Stage&, const Actor&, Errand&);

}  // namespace cw::story
