// The points of a game and the steps between them, learnt from the Rules as states come to need them.
//
// No step reads or writes more than one variable, so it is learnt once for each value of that one, and then holds for
// every state, whatever the other variables are.
#pragma once

#include <deque>
#include <ranges>
#include <unordered_map>

#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {

enum class VertexId : uint32_t { beginning };
enum class EdgeId : uint32_t {};

struct Edge {
    bool is_deed() const { return deed.kind != Deed::Kind::none; }

    VertexId from;
    VertexId to;
    Deed deed{};
    std::vector<Change> changes{};  // from a vertex that reads
    ChangesId changes_id = ChangesId::none;
};

struct Vertex {
    enum class Kind : uint8_t {
        unseen,
        reads,   // the value of one variable decides
        choice,  // the player or chance does
        doubt,   // the search cannot tell
    };

    bool ends_in(Task::Kind end) const { return point->is_final() && point->agenda.back().kind == end; }

    const Point* point;
    std::vector<uint32_t> rank;  // earlier in a script is less
    Kind kind = Kind::unseen;
    Level level = 0;
    Doubt doubt{};
    std::vector<EdgeId> out{};
    std::vector<EdgeId> in{};
    std::vector<bool> is_learnt{};  // by ValueId
    size_t learnt = 0;
    bool changes_nothing = true;  // it has one edge, which every value so far takes as it is
};

class Graph {
public:
    Graph(Rules& rules, StateSets& sets, Effort& effort);

    const Vertex& operator[](VertexId id) const { return vertices_[index_of(id)]; }
    const Edge& operator[](EdgeId id) const { return edges_[index_of(id)]; }
    size_t vertex_count() const { return vertices_.size(); }
    size_t edge_count() const { return edges_.size(); }
    auto edges() const {
        return std::views::iota(size_t{0}, edges_.size()) |
               std::views::transform([](size_t index) { return static_cast<EdgeId>(index); });
    }
    StateSets& sets() const { return sets_; }
    Effort& effort() const { return effort_; }
    const Variables& variables() const { return rules_.variables(); }

    // Afterwards the vertex has every edge that one of these states takes.
    void learn(VertexId id, Set states);
    // Whether every state takes the edge, and stays as it is.
    bool leaves_alone(EdgeId id) const;
    Set after(EdgeId id, Set states);
    // Not for an edge that leaves them alone.
    Set before(EdgeId id, Set states, Set within);
    // False, with the state as it was, if that does not take the edge.
    bool take(EdgeId id, State& state) const;

private:
    struct Hash {
        size_t operator()(const Point& point) const;
    };

    VertexId vertex_for(Point point);
    EdgeId link(VertexId from, VertexId to, const Deed& deed = {});
    void look_at(VertexId id);
    void learn_value(VertexId id, ValueId value);
    std::optional<Point> run_on(Point point, Setting* given, bool has_begun);
    ChangesId changes_of(EdgeId id);

    Rules& rules_;
    StateSets& sets_;
    Effort& effort_;
    std::unordered_map<Point, VertexId, Hash> ids_;
    std::deque<Vertex> vertices_;
    std::deque<Edge> edges_;
    std::unordered_map<uint64_t, EdgeId> edges_by_ends_;  // of those that read
};

}  // namespace cw::tool::explore
