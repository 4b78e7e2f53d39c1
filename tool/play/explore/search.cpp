#include "tool/play/explore/search.hpp"

#include <algorithm>

namespace cw::tool::explore {
namespace {

// Going deed by deed costs far more than the search itself where many can be done in any order. Past this, a way is
// taken from the order in which the search came by.
constexpr uint64_t work_for_shortest_ways = 10'000'000;
constexpr uint64_t work_for_a_short_way = 1'000'000;
constexpr uint64_t work_for_prospects_at_once = 3'000'000;

}  // namespace

Search::Search(const Game& game, const Usage& usage, const Precision& precision, const Stances& stances, Effort& effort)
    : effort_(effort),
      variables_(game, usage, precision),
      rules_(game, usage, variables_, stances),
      sets_(variables_.block_sizes(), effort),
      graph_(rules_, sets_, effort),
      reached_(graph_) {
    is_complete_ = effort_.suffices_for([&] {
        reached_.start_at(VertexId::beginning, Set::all_zeros);
        reached_.run_at_any_cost();
    });
}

std::vector<VertexId> Search::vertices_where(const std::function<bool(const Vertex&)>& holds) const {
    std::vector<VertexId> found;
    for (size_t index = 0; index < graph_.vertex_count(); ++index) {
        const auto id = static_cast<VertexId>(index);
        if (reached_.at(id) != Set::empty && holds(graph_[id])) found.push_back(id);
    }
    return found;
}

std::vector<VertexId> Search::doubts() const {
    return vertices_where([](const Vertex& vertex) { return vertex.kind == Vertex::Kind::doubt; });
}

Spread::Filter Search::without_doubts() const {
    return [this](const Edge& edge) { return graph_[edge.from].kind != Vertex::Kind::doubt; };
}

const Spread& Search::surely_reached() {
    if (!has_doubts()) return reached_;
    if (!surely_reached_) {
        auto spread = std::make_unique<Spread>(graph_, without_doubts());
        spread->start_at(VertexId::beginning, Set::all_zeros);
        spread->run_at_any_cost();
        surely_reached_ = std::move(spread);
    }
    return *surely_reached_;
}

const Prospects& Search::prospects(Prospects::Outlook outlook) {
    if (outlook == Prospects::Outlook::hopeful && reached_ends(reached_, Task::Kind::uncharted).empty())
        outlook = Prospects::Outlook::likely;
    if (outlook == Prospects::Outlook::likely && !has_doubts()) outlook = Prospects::Outlook::sure;
    const auto find = [&](Prospects::Pace pace) { prospects_.try_emplace(outlook, graph_, reached_, outlook, pace); };
    const auto find_at_once = [&] { find(Prospects::Pace::all_at_once); };
    if (outlook == Prospects::Outlook::onward) find_at_once();
    const StateSets::Moment start = sets_.now();
    if (!effort_.suffices_for(find_at_once, work_for_prospects_at_once)) {
        sets_.forget_since(start);
        find(Prospects::Pace::block_by_block);
    }
    return prospects_.at(outlook);
}

Goals Search::reached_ends(const Spread& spread, Task::Kind end) const {
    Goals goals;
    for (const VertexId id : vertices_where([&](const Vertex& vertex) { return vertex.ends_in(end); })) {
        if (spread.at(id) != Set::empty) goals.push_back({id, spread.at(id)});
    }
    return goals;
}

double Search::state_count() const {
    std::vector<Set> sets;
    for (const VertexId id : vertices_where([](const Vertex& vertex) { return vertex.point->is_at_rest(); }))
        sets.push_back(reached_.at(id));
    return sets_.count(sets);
}

std::vector<Goals> Search::dead_ends(const Spread& reached, const Prospects& prospects) {
    if (prospects.are_everywhere()) return {};
    return find_dead_ends(graph_, reached, prospects, &reached == &reached_ ? nullptr : without_doubts());
}

std::optional<Trail> Search::trail_to(const Spread& spread, const Goals& goals) const {
    const Goal* first = nullptr;
    uint32_t earliest = UINT32_MAX;
    for (const Goal& goal : goals) {
        const uint32_t time = spread.first_time(goal.vertex, goal.states).value_or(UINT32_MAX);
        if (time < earliest) first = &goal;
        earliest = std::min(earliest, time);
    }
    if (first == nullptr) return std::nullopt;
    Trail trail = spread.trail_to(first->vertex, first->states);
    if (first->last) {
        trail.edges.push_back(*first->last);
        trail.end = graph_[*first->last].to;
    }
    return trail;
}

std::vector<std::optional<Trail>> Search::shortest_trails(VertexId vertex, Set states, const std::vector<Goals>& all,
                                                          const Spread::Filter& may_take, uint64_t work) {
    std::vector<std::optional<Trail>> trails(all.size());
    const auto go_deed_by_deed = [&] {
        Spread spread(graph_, may_take);
        spread.start_at(vertex, states);
        while (std::ranges::count(trails, false, &std::optional<Trail>::has_value) > 0 &&
               spread.run_one_deed_further()) {
            for (size_t index = 0; index < all.size(); ++index) {
                if (!trails[index]) trails[index] = trail_to(spread, all[index]);
            }
        }
    };
    const StateSets::Moment start = sets_.now();
    if (!effort_.suffices_for(go_deed_by_deed, work)) sets_.forget_since(start);
    return trails;
}

std::optional<Trail> Search::any_trail(VertexId vertex, Set states, const Goals& goals,
                                       const Spread::Filter& may_take) {
    Spread spread(graph_, may_take);
    spread.start_at(vertex, states);
    std::vector<Set> seen(goals.size());
    const auto is_met = [&](const Goal& goal) {
        const Set now = spread.at(goal.vertex);
        return std::exchange(seen[&goal - goals.data()], now) != now && sets_.intersect(now, goal.states) != Set::empty;
    };
    spread.run_until([&] { return std::ranges::any_of(goals, is_met); });
    return trail_to(spread, goals);
}

std::vector<Way> Search::ways_to(const std::vector<Goals>& all, const Spread& known) {
    const Spread::Filter may_take = &known == &reached_ ? nullptr : without_doubts();
    const std::vector<std::optional<Trail>> shortest =
        shortest_trails(VertexId::beginning, Set::all_zeros, all, may_take, work_for_shortest_ways);
    std::vector<Way> ways(all.size());
    for (size_t index = 0; index < all.size(); ++index) {
        ways[index] = {shortest[index]      ? *shortest[index]
                       : known.has_trails() ? *trail_to(known, all[index])
                                            : *any_trail(VertexId::beginning, Set::all_zeros, all[index], may_take),
                       shortest[index].has_value()};
    }
    return ways;
}

std::optional<Trail> Search::trail_from(VertexId vertex, const State& state, const Goals& goals,
                                        const Spread::Filter& may_take) {
    const Set start = sets_.of(state);
    const std::optional<Trail> shortest = shortest_trails(vertex, start, {goals}, may_take, work_for_a_short_way)[0];
    return shortest ? shortest : any_trail(vertex, start, goals, may_take);
}

}  // namespace cw::tool::explore
