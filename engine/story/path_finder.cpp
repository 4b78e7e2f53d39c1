#include "engine/story/path_finder.hpp"

#include <algorithm>
#include <cstring>

namespace cw::story {
namespace {

uint8_t round_after(uint8_t round) { return static_cast<uint8_t>(round == 15 ? 1 : round + 1); }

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
    work_left_ -= 4 + rows / 8 + rows * bytes / 512;

    is_searching_ = true;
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
    while (left_to_go(nearest_) > 0) {
        if (stacks_[current_].empty()) {
            current_ ^= 1;
            round_ = round_after(round_);
            if (stacks_[current_].empty()) break;
        }
        if (work_left_ <= 0) return std::nullopt;
        const uint16_t index = stacks_[current_].back();
        stacks_[current_].pop_back();
        if (!marks_[index].is_closed) visit(stage, walker, corner_ + Cell::at(index % reach, index / reach));
    }
    is_searching_ = false;
    trace_back(walker.cell, errand.route);
    return Outcome{left_to_go(nearest_), ticks_};
}

[[gnu::flatten]] void PathFinder::visit(const Stage& stage, const Actor& walker, Cell cell) {
    --work_left_;
    const Ground& ground = stage.ground();
    Mark& own = marks_[index_at(cell)];
    own.is_closed = true;
    const int distance = steps_between(cell, goal_);
    if (distance < steps_between(nearest_, goal_)) nearest_ = cell;

    // Straight on goes on the stack last, and so is tried first: walks have few turns.
    for (int turn = 3; turn >= 0; --turn) {
        const auto way = static_cast<Direction>(index_of(own.way) ^ turn);
        const Cell beside = cell + way;
        if (!covers(beside) || (ground.level().contains(beside) && marks_[index_at(beside)].is_closed)) continue;
        const std::optional<Cell> next = ground.unchanged_at(beside).bits == 0 ? beside : ground.step_from(cell, way);
        if (!next || !covers(*next)) continue;
        Mark& mark = marks_[index_at(*next)];
        const int steps = steps_between(cell, *next);
        const bool is_nearer = steps_between(*next, goal_) == distance - steps;
        if (mark.is_closed || mark.round == round_ || (mark.round != 0 && !is_nearer)) continue;
        // Whoever is on the goal may yet leave it, and without this the search would flood the map.
        const ActorIndex blocker =
            *next != goal_ || stops_beside_ ? stage.blocker_at(*next, walker.index) : ActorIndex::none;
        if (blocker != ActorIndex::none && (walker.index != ActorIndex::player || !stage.is_follower(blocker)))
            continue;
        if (!stacks_[is_nearer ? current_ : current_ ^ 1].try_push_back(index_at(*next))) continue;
        mark = Mark{.round = static_cast<uint8_t>((is_nearer ? round_ : round_after(round_)) & 15),
                    .by_jump = steps > 1,
                    .way = way};
    }
}

void PathFinder::trace_back(Cell start, Route& route) const {
    const auto before = [&](Cell cell) {
        const Mark mark = marks_[index_at(cell)];
        const Cell back = cell + opposite(mark.way);
        return mark.by_jump ? back + opposite(mark.way) : back;
    };
    int length = 0;
    for (Cell cell = nearest_; cell != start; cell = before(cell)) ++length;
    route.reset(std::min(length, Route::longest));
    for (Cell cell = nearest_; cell != start; cell = before(cell)) {
        if (--length < Route::longest) route.set(length, marks_[index_at(cell)].way);
    }
}

}  // namespace cw::story
