// Prospects may be lost by a step that is no deed, such as one towards a trigger. The blame then goes to the deed that
// comes of it, and to the step itself only if the player is free again without one.
#include "tool/play/explore/dead_ends.hpp"

namespace cw::tool::explore {
namespace {

class Blame {
public:
    Blame(Graph& graph, const Spread& reached, const Prospects& prospects, const Spread::Filter& may_take)
        : graph_(graph),
          sets_(graph.sets()),
          reached_(reached),
          prospects_(prospects),
          may_take_(may_take),
          lost_(graph, [this](const Edge& edge) { return is_plain(edge) && !is_rest(edge.from); }) {}

    std::vector<Goals> all() {
        for (const EdgeId id : graph_.edges()) {
            const Edge& edge = graph_[id];
            if (is_plain(edge) && graph_[edge.from].kind != Vertex::Kind::reads && prospects_.lacks_any_at(edge.to))
                lost_.start_at(edge.to, sets_.subtract(good_at(edge.from), prospects_.at(edge.to)));
        }
        lost_.run_to_the_end();
        for (const EdgeId id : graph_.edges()) {
            const Edge& edge = graph_[id];
            if (edge.is_deed() && prospects_.lacks_any_at(edge.to)) blame_deed(id);
            if (is_plain(edge) && is_rest(edge.to)) blame_step(id, lost_.at(edge.to), graph_[edge.to].point->map);
        }
        std::vector<Goals> found;
        found.reserve(by_cause_.size());
        for (auto& [cause, goals] : by_cause_) found.push_back(std::move(goals));
        return found;
    }

private:
    bool is_rest(VertexId id) const { return graph_[id].point->is_at_rest(); }
    bool is_plain(const Edge& edge) const { return !edge.is_deed() && (!may_take_ || may_take_(edge)); }
    Set good_at(VertexId id) const { return sets_.intersect(prospects_.at(id), reached_.at(id)); }

    void blame_deed(EdgeId id) {
        const auto& [from, to, deed, changes, changes_id] = graph_[id];
        const Set states =
            sets_.unite(sets_.subtract(good_at(from), prospects_.at(to)), is_rest(from) ? Set::empty : lost_.at(from));
        if (states == Set::empty) return;
        by_cause_[{deed.kind, deed.is_of_a_map() ? deed.map : MapId{}, deed.subject,
                   deed.is_by_chance() ? deed.detail : 0}]
            .push_back({from, states, id});
    }

    // Goes back from states without prospects to the step by which they lost them.
    void blame_step(EdgeId id, Set after, MapId map) {
        if (after == Set::empty) return;
        const VertexId from = graph_[id].from;
        const Set before = graph_.leaves_alone(id) ? after : graph_.before(id, after, reached_.at(from));
        if (const Set good = sets_.intersect(before, good_at(from)); good != Set::empty)
            by_cause_[{Deed::Kind::none, map, 0, 0}].push_back({from, good, id});
        if (is_rest(from)) return;
        const Set fresh = sets_.subtract(sets_.intersect(before, lost_.at(from)), traced_[from]);
        traced_[from] = sets_.unite(traced_[from], fresh);
        for (const EdgeId earlier : graph_[from].in) {
            if (is_plain(graph_[earlier])) blame_step(earlier, fresh, map);
        }
    }

    Graph& graph_;
    StateSets& sets_;
    const Spread& reached_;
    const Prospects& prospects_;
    const Spread::Filter& may_take_;
    Spread lost_;  // with no deed since
    std::map<VertexId, Set> traced_;
    std::map<std::tuple<Deed::Kind, MapId, uint32_t, int32_t>, Goals> by_cause_;
};

}  // namespace

std::vector<Goals> find_dead_ends(Graph& graph, const Spread& reached, const Prospects& prospects,
                                  const Spread::Filter& may_take) {
    return Blame(graph, reached, prospects, may_take).all();
}

}  // namespace cw::tool::explore
