// The parts of PathFinder that ask about the map. Only those who give it another Scene than the Stage need them.
#pragma once

#include <algorithm>

#include "engine/story/path_finder.hpp"

namespace cw::story {

template <class Scene>
std::optional<PathFinder::Outcome> PathFinder::plan(const Scene& stage, const Actor& walker, Errand& errand) {
    if (work_left_ <= 0 || (is_searching_ && walker_ != walker.index)) return std::nullopt;
    if (!is_searching_) begin(stage.level(), walker, errand);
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
    errand.has_set_off = errand.has_set_off || length > 0;
    for (int step = 0; step < length; ++step)
        errand.route.set(step, last_traced_[static_cast<size_t>(steps_traced_ - 1 - step) % Route::longest]);
    return Outcome{left_to_go(nearest_), ticks_};
}

template <class Scene>
bool PathFinder::search(const Scene& stage, const Actor& walker) {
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

template <class Scene>
void PathFinder::visit(const Scene& stage, const Actor& walker, int index) {
    const auto& ground = stage.ground();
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
        mark_reached(next_index, is_nearer, is_jump, static_cast<Direction>(way));
    }
}

template <class Scene>
bool PathFinder::is_in_the_way(const Scene& stage, const Actor& walker, Cell cell) const {
    // Whoever is on the goal may yet leave it, and without this the search would flood the map.
    if (cell == goal_ && !stops_beside_) return false;
    const ActorIndex blocker = stage.blocker_at(cell, walker.index);
    return blocker != ActorIndex::none && (walker.index != ActorIndex::player || !stage.is_follower(blocker));
}

}  // namespace cw::story
