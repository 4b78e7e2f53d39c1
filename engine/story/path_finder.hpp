// Finds the shortest way round walls and actors, a part each tick, for one walker at a time.
//
// It is A*. On a grid a step leaves the estimate of the whole way as it is or adds two, so two stacks are all the queue
// that it needs.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/static_vector.hpp"
#include "engine/story/errand.hpp"
#include "engine/story/stage.hpp"

namespace cw::story {

class PathFinder {
public:
    // It looks at a square of so many cells around the walker.
    static constexpr int reach = 128;

    struct Outcome {
        int left_to_go;  // from the end of the way that was found; 0 if it leads to the goal
        int ticks;       // that the search took
    };

    void begin_tick() { work_left_ = work_a_tick; }
    void end_tick() { work_left_ = 0; }
    void forget(ActorIndex walker) { is_searching_ = is_searching_ && walker != walker_; }
    bool is_working_for(ActorIndex walker) const { return is_searching_ && walker == walker_; }
    void forget_all() { is_searching_ = false; }

    // Call it each tick until it gives an outcome. Its route then leads to the goal, or as near as one can get.
    // A Scene is the Stage, or what stands in for it.
    template <class Scene>
    std::optional<Outcome> plan(const Scene& stage, const Actor& walker, Errand& errand);

private:
    static constexpr int work_a_tick = 28 * 32;  // of which a step of tracing back takes two
    static constexpr int work_of_a_visit = 32;
    // By Direction.
    static constexpr std::array index_steps{reach, -reach, -1, 1};
    static constexpr std::array column_steps{0, 0, -1, 1};
    static constexpr std::array row_steps{1, -1, 0, 0};
    using Stack = StaticVector<uint16_t, 2048>;

    // How a cell was reached. Zero is not yet.
    struct Mark {
        uint8_t round : 4;  // that it is queued for, counted from 1 and wrapping
        bool is_closed : 1;
        bool by_jump : 1;
        Direction way : 2;
    };

    static uint8_t round_after(uint8_t round) { return static_cast<uint8_t>(round == 15 ? 1 : round + 1); }
    void mark_reached(int index, bool is_nearer, bool is_jump, Direction way) {
        marks_[index] = Mark{.round = static_cast<uint8_t>((is_nearer ? round_ : round_after(round_)) & 15),
                             .by_jump = is_jump,
                             .way = way};
    }
    void begin(const format::Level& level, const Actor& walker, const Errand& errand);
    // These two give false when the tick's work is used up.
    template <class Scene>
    bool search(const Scene& stage, const Actor& walker);
    bool trace_back();
    template <class Scene>
    void visit(const Scene& stage, const Actor& walker, int index);
    template <class Scene>
    bool is_in_the_way(const Scene& stage, const Actor& walker, Cell cell) const;
    bool is_way_out(Cell cell) const;
    bool covers(Cell cell) const;
    uint16_t index_at(Cell cell) const {
        return static_cast<uint16_t>((cell.y - corner_.y) * reach + cell.x - corner_.x);
    }
    int left_to_go(Cell cell) const { return std::max(steps_between(cell, goal_) - (stops_beside_ ? 1 : 0), 0); }

    bool is_searching_ = false;
    ActorIndex walker_{};
    bool is_tracing_ = false;
    bool stops_beside_ = false;
    uint8_t round_ = 0;
    uint8_t current_ = 0;  // which of the stacks holds this round
    int work_left_ = 0;
    int ticks_ = 0;
    Cell corner_;
    Cell goal_;
    Cell nearest_;
    int start_ = 0;      // as an index
    int traced_to_ = 0;  // the same
    int steps_traced_ = 0;
    std::array<Direction, Route::longest> last_traced_{};  // a ring
    std::array<Stack, 2> stacks_{};
    alignas(4) std::array<Mark, reach * reach> marks_{};
};

}  // namespace cw::story
