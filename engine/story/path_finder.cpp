#include "engine/story/path_finder.hpp"

#include <algorithm>
#include <cstring>

namespace cw::story {
namespace {

uint8_t round_after(uint8_t round) { return static_cast<uint8_t>(round == 15 ? 1 : round + 1); }

// By Direction.
constexpr std::array index_steps{PathFinder::reach, -PathFinder::reach, -1, 1};
constexpr std::array column_steps{0, 0, -1, 1};
constexpr std::array row_steps{1, -1, 0, 0};

}  // namespace

bool PathFinder::covers(Cell cell) const {
    return static_cast<unsigned>(cell.x - corner_.x) < reach && static_cast<unsigned>(cell.y - corner_.y) < reach;
}

void PathFinder::begin(const Stage& stage, const Actor& walker, const Errand& errand) {
    const format::Level& level = stage.level();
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
    marks_[index_at(walker.cell)] = Mark{.round = 1, .way = walker.facing};
}

std::optional<PathFinder::Outcome> PathFinder::plan(const Stage& stage, const Actor& walker, Errand& errand) {
    if (work_left_ <= 0 || (is_searching_ && walker_ != walker.index)) return std::nullopt;
    if (!is_searching_) begin(stage, walker, errand);
    ++ticks_;
    if (!is_tracing_) {
        if (!search(stage, walker)) return std::nullopt;
        is_tracing_ = true;
        traced_to_ = index_at(nearest_);
        steps_traced_ = 0;
    }
    if (!trace_back()) return std::nullopt;
    is_searching_ = false;
    const int length = std::min(steps_traced_, Route::longest);
    errand.route.reset(length);
    for (int step = 0; step < length; ++step)
        errand.route.set(step, last_traced_[static_cast<size_t>(steps_traced_ - 1 - step) % Route::longest]);
    return Outcome{left_to_go(nearest_), ticks_};
}

// Whether the cell lies on a side of the square beyond which the goal is. To search on would only flood the square.
bool PathFinder::is_way_out(Cell cell) const {
    const Cell at = cell - corner_;
    const Cell goal = goal_ - corner_;
    return (at.x == 0 && goal.x < 0) || (at.x == reach - 1 && goal.x >= reach) || (at.y == 0 && goal.y < 0) ||
           (at.y == reach - 1 && goal.y >= reach);
}

bool PathFinder::search(const Stage& stage, const Actor& walker) {
    const bool goal_is_beyond = !covers(goal_);
    while (left_to_go(nearest_) > 0 && !(goal_is_beyond && is_way_out(nearest_))) {
        if (stacks_[current_].empty()) {
            current_ ^= 1;
            round_ = round_after(round_);
            if (stacks_[current_].empty()) break;
        }
        if (work_left_ <= 0) return false;
        const uint16_t index = stacks_[current_].back();
        stacks_[current_].pop_back();
        work_left_ -= marks_[index].is_closed ? work_of_a_visit / 4 : work_of_a_visit;
        if (!marks_[index].is_closed) visit(stage, walker, index);
    }
    return true;
}

void PathFinder::visit(const Stage& stage, const Actor& walker, int index) {
    const Ground& ground = stage.ground();
    const unsigned column = static_cast<unsigned>(index) % reach;
    const unsigned row = static_cast<unsigned>(index) / reach;
    const int x = corner_.x + static_cast<int>(column);
    const int y = corner_.y + static_cast<int>(row);
    const int to_go_x = goal_.x - x;
    const int to_go_y = goal_.y - y;
    marks_[index].is_closed = true;
    if (magnitude(to_go_x) + magnitude(to_go_y) < steps_between(nearest_, goal_)) nearest_ = Cell::at(x, y);

    const auto is_settled = [round = round_](Mark mark) { return mark.is_closed || mark.round == round; };

    // Straight on goes on the stack last, and so is tried first: walks have few turns.
    const size_t straight_on = index_of(marks_[index].way);
    for (size_t turn = 4; turn-- > 0;) {
        const size_t way = straight_on ^ turn;
        const int dx = column_steps[way];
        const int dy = row_steps[way];
        if (column + dx >= reach || row + dy >= reach) continue;
        int next_index = index + index_steps[way];
        if (is_settled(marks_[next_index])) continue;
        Cell next = Cell::at(x + dx, y + dy);
        const int to_go = dx * to_go_x + dy * to_go_y;  // along this way
        bool is_jump = false;
        if (ground.unchanged_at(next).bits != 0) {
            if (ground.unchanged_at(next).is_marked() && !ground.level().patches.empty())
                work_left_ -= work_of_a_visit;  // for the search among them
            const std::optional<Cell> landing = ground.step_from(Cell::at(x, y), static_cast<Direction>(way));
            if (!landing || !covers(*landing)) continue;
            is_jump = *landing != next;
            next = *landing;
            next_index = index_at(next);
        }
        const Mark mark = marks_[next_index];
        const bool is_nearer = to_go > (is_jump ? 1 : 0);
        if (is_settled(mark) || (mark.round != 0 && !is_nearer)) continue;
        if (stage.may_be_taken(next) && is_in_the_way(stage, walker, next)) continue;
        if (!stacks_[is_nearer ? current_ : current_ ^ 1].try_push_back(static_cast<uint16_t>(next_index))) continue;
        marks_[next_index] = Mark{.round = static_cast<uint8_t>((is_nearer ? round_ : round_after(round_)) & 15),
                                  .by_jump = is_jump,
                                  .way = static_cast<Direction>(way)};
    }
}

bool PathFinder::is_in_the_way(const Stage& stage, const Actor& walker, Cell cell) const {
    // Whoever is on the goal may yet leave it, and without this the search would flood the map.
    if (cell == goal_ && !stops_beside_) return false;
    const ActorIndex blocker = stage.blocker_at(cell, walker.index);
    return blocker != ActorIndex::none && (walker.index != ActorIndex::player || !stage.is_follower(blocker));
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

}  // namespace cw::story
