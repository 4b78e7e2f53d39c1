// Carries sets of states along a Graph's edges until nothing more changes.
//
// The order is what keeps it short. Each deed of a room is followed to its end, and its result joined to the room's
// states, before the next is tried. So one round of the room yields every combination of independent deeds, having
// taken them in one order only.
#pragma once

#include <set>

#include "tool/play/explore/graph.hpp"

namespace cw::tool::explore {

class Sweep {
public:
    Set at(VertexId id) const { return index_of(id) < states_.size() ? states_[index_of(id)] : Set::empty; }

protected:
    enum class Heading : bool { forwards, backwards };

    Sweep(Graph& graph, Heading heading);
    Sweep(const Sweep&) = delete;
    ~Sweep() = default;

    // Gives whether that is a change.
    bool put(VertexId id, Set states);
    void wake(VertexId id);
    void run(const std::function<bool()>& is_done = {});
    virtual const std::vector<EdgeId>& edges_at(VertexId id) = 0;
    virtual void carry(EdgeId id) = 0;
    // Of an edge at a room.
    virtual bool is_due(EdgeId /*id*/) const { return true; }

    // Whether the edge has yet to carry these. It has from then on.
    bool is_news(EdgeId id, Set states);
    // It is asked between two vertices. All sets that were made since the sweep was must be its own.
    virtual bool may_make_room() = 0;
    size_t changes() const { return changes_; }
    Graph& graph() const { return graph_; }

private:
    struct Order {
        bool operator()(VertexId a, VertexId b) const;
        const Graph* graph;
        Heading heading;
    };
    struct Round {
        VertexId room;
        size_t next = 0;
        size_t quiet = 0;  // edges that have been tried since its states last grew
    };

    void finish_scripts();
    void make_room();

    Graph& graph_;
    Heading heading_;
    std::unordered_map<EdgeId, int> gains_;  // how often each has added to its own room
    std::vector<Set> states_;
    std::vector<Set> carried_;  // by EdgeId
    size_t changes_ = 0;
    StateSets::Moment birth_;
    size_t bytes_kept_ = 0;
    std::set<VertexId, Order> waiting_;
    std::vector<Round> rounds_;
    std::unordered_map<VertexId, size_t> round_of_;
};

// From one state on, edge by edge.
struct Trail {
    std::vector<EdgeId> edges;
    VertexId end{};
    State state;  // at its end
};

// What can be reached from some states.
class Spread final : public Sweep {
public:
    using Filter = std::function<bool(const Edge&)>;

    explicit Spread(Graph& graph, Filter may_take = {})
        : Sweep(graph, Heading::forwards), may_take_(std::move(may_take)) {}

    void start_at(VertexId id, Set states);
    void run_to_the_end() { run(); }
    // The same, and where memory runs short it gives up its trails.
    void run_at_any_cost();
    bool has_trails() const { return has_trails_; }
    void run_until(const std::function<bool()>& is_done) { run(is_done); }
    // As far as one more deed leads. False if that is nowhere new. Trails are then the shortest.
    bool run_one_deed_further();

    // To one of these states, which must have been reached: of those that were reached first, the least changed.
    Trail trail_to(VertexId id, Set states) const;
    // Less is earlier. Nothing if none has been reached.
    std::optional<uint32_t> first_time(VertexId id, Set states) const;

private:
    struct Mark {
        uint32_t time;
        uint32_t deeds;
        Set states;
        bool is_start;
    };

    const std::vector<EdgeId>& edges_at(VertexId id) override;
    void carry(EdgeId id) override;
    bool may_make_room() override;
    bool is_fresh(EdgeId id, Set states);
    void add(VertexId id, Set states, bool is_start);
    const Mark* first_with(VertexId id, const State& state) const;
    bool step_back(Trail& trail, VertexId& id, State& state) const;

    Filter may_take_;
    std::set<VertexId> starts_;
    bool counts_deeds_ = false;
    bool may_lose_trails_ = false;
    bool has_trails_ = true;
    uint32_t deeds_ = 0;
    uint32_t time_ = 0;
    std::vector<std::vector<Mark>> marks_;
};

}  // namespace cw::tool::explore
