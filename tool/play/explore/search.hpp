// One search of a game, at one precision.
#pragma once

#include "tool/play/explore/dead_ends.hpp"

namespace cw::tool::explore {

struct Way {
    Trail trail;
    bool is_shortest = false;
};

class Search {
public:
    // It finds all that can be reached, unless it runs out of effort. All that it is given must outlive it.
    Search(const Game& game, const Usage& usage, const Precision& precision, const Stances& stances, Effort& effort);

    bool is_complete() const { return is_complete_; }
    Rules& rules() { return rules_; }
    Graph& graph() { return graph_; }
    const Variables& variables() const { return variables_; }
    std::vector<VertexId> vertices_where(const std::function<bool(const Vertex&)>& holds) const;
    std::vector<VertexId> doubts() const;
    bool has_doubts() const { return !doubts().empty(); }

    // Both however doubts fall, and without passing any.
    const Spread& reached() const { return reached_; }
    const Spread& surely_reached();
    const Prospects& prospects(Prospects::Outlook outlook);
    Goals reached_ends(const Spread& spread, Task::Kind end) const;
    // The states in which the player is free.
    double state_count() const;

    std::vector<Goals> dead_ends(const Spread& reached, const Prospects& prospects);

    // From the beginning, through what `known` has reached.
    std::vector<Way> ways_to(const std::vector<Goals>& all, const Spread& known);
    std::optional<Trail> trail_from(VertexId vertex, const State& state, const Goals& goals,
                                    const Spread::Filter& may_take);

private:
    Spread::Filter without_doubts() const;
    std::optional<Trail> any_trail(VertexId vertex, Set states, const Goals& goals, const Spread::Filter& may_take);
    std::optional<Trail> trail_to(const Spread& spread, const Goals& goals) const;
    std::vector<std::optional<Trail>> shortest_trails(VertexId vertex, Set states, const std::vector<Goals>& all,
                                                      const Spread::Filter& may_take, uint64_t work);

    Effort& effort_;
    Variables variables_;
    Rules rules_;
    StateSets sets_;
    Graph graph_;
    Spread reached_;
    std::unique_ptr<Spread> surely_reached_;
    std::map<Prospects::Outlook, Prospects> prospects_;
    bool is_complete_ = false;
};

}  // namespace cw::tool::explore
