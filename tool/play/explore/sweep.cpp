#include "tool/play/explore/sweep.hpp"

#include <algorithm>

namespace cw::tool::explore {

namespace {

constexpr int gains_of_a_counter = 4;

}  // namespace

Sweep::Sweep(Graph& graph, Heading heading)
    : graph_(graph), heading_(heading), birth_(graph.sets().now()), waiting_(Order{&graph, heading}) {}

bool Sweep::Order::operator()(VertexId a, VertexId b) const {
    if (heading == Heading::backwards) std::swap(a, b);
    return std::tie((*graph)[a].rank, a) < std::tie((*graph)[b].rank, b);
}

bool Sweep::put(VertexId id, Set states) {
    if (states == at(id)) return false;
    states_.resize(graph_.vertex_count());
    states_[index_of(id)] = states;
    ++changes_;
    wake(id);
    return true;
}

void Sweep::wake(VertexId id) {
    if (!graph_[id].point->is_at_rest()) {
        waiting_.insert(id);
    } else if (const auto [round, is_new] = round_of_.try_emplace(id, rounds_.size()); is_new) {
        rounds_.push_back({id});
    } else {
        rounds_[round->second].quiet = 0;
    }
}

bool Sweep::is_news(EdgeId id, Set states) {
    carried_.resize(graph_.edge_count());
    return std::exchange(carried_[index_of(id)], states) != states;
}

void Sweep::make_room() {
    constexpr size_t least_gain = size_t{96} << 20;
    StateSets& sets = graph_.sets();
    if (sets.bytes_since(birth_) < bytes_kept_ + std::max(least_gain, bytes_kept_ / 2) || !may_make_room()) return;
    sets.forget_since(birth_, {&states_, &carried_});
    bytes_kept_ = sets.bytes_since(birth_);
}

// In the order of the code, so that a script's branches have met again before it goes on.
void Sweep::finish_scripts() {
    while (!waiting_.empty()) {
        make_room();
        const VertexId id = waiting_.extract(waiting_.begin()).value();
        for (const EdgeId edge : edges_at(id)) carry(edge);
    }
}

void Sweep::run(const std::function<bool()>& is_done) {
    finish_scripts();
    while (!rounds_.empty() && !(is_done && is_done())) {
        const size_t own = rounds_.size() - 1;
        const VertexId room = rounds_[own].room;
        const std::vector<EdgeId>& edges = edges_at(room);
        if (rounds_[own].quiet++ >= edges.size()) {
            round_of_.erase(room);
            rounds_.pop_back();
            continue;
        }
        // What was learnt last comes late in the story.
        const size_t next = rounds_[own].next;
        const EdgeId edge = edges[heading_ == Heading::forwards ? next : edges.size() - 1 - next];
        if (is_due(edge)) carry(edge);
        finish_scripts();
        // A deed that keeps adding something counts up, and is done again at once.
        if (rounds_[own].quiet > 0 || ++gains_[edge] < gains_of_a_counter)
            rounds_[own].next = (next + 1) % edges.size();
    }
}

const std::vector<EdgeId>& Spread::edges_at(VertexId id) {
    graph().learn(id, at(id));
    return graph()[id].out;
}

void Spread::add(VertexId id, Set states, bool is_start) {
    if (!put(id, states) || !has_trails_) return;
    marks_.resize(graph().vertex_count());
    graph().effort().hold(sizeof(Mark));
    marks_[index_of(id)].push_back({time_++, deeds_, states, is_start});
}

void Spread::run_at_any_cost() {
    may_lose_trails_ = true;
    run();
}

bool Spread::may_make_room() {
    if (may_lose_trails_ && graph().effort().holds_over_half()) {
        has_trails_ = false;
        marks_.clear();
    }
    return !has_trails_;
}

void Spread::start_at(VertexId id, Set states) {
    starts_.insert(id);
    add(id, graph().sets().unite(at(id), states), true);
}

bool Spread::is_fresh(EdgeId id, Set states) { return is_news(id, states) && (!may_take_ || may_take_(graph()[id])); }

void Spread::carry(EdgeId id) {
    const Edge& edge = graph()[id];
    graph().effort().spend(1);
    if ((counts_deeds_ && edge.is_deed()) || !is_fresh(id, at(edge.from))) return;
    const Set arriving = graph().after(id, at(edge.from));
    const bool is_the_only_way = graph()[edge.to].in.size() == 1 && !starts_.contains(edge.to);
    add(edge.to, is_the_only_way ? arriving : graph().sets().unite(at(edge.to), arriving), false);
}

bool Spread::run_one_deed_further() {
    const uint32_t time_before = time_;
    if (!std::exchange(counts_deeds_, true)) {
        run();
        return true;
    }
    std::vector<std::pair<VertexId, Set>> arrivals;
    graph().effort().spend(graph().edge_count() / 8);
    for (const EdgeId id : graph().edges()) {
        const Edge& edge = graph()[id];
        if (edge.is_deed() && is_fresh(id, at(edge.from))) arrivals.emplace_back(edge.to, at(edge.from));
    }
    ++deeds_;
    for (const auto& [id, states] : arrivals) add(id, graph().sets().unite(at(id), states), false);
    run();
    return time_ != time_before;
}

std::optional<uint32_t> Spread::first_time(VertexId id, Set states) const {
    const auto misses = [&](const Mark& mark) { return graph().sets().intersect(mark.states, states) == Set::empty; };
    if (at(id) == Set::empty || misses(marks_[index_of(id)].back())) return std::nullopt;
    return std::ranges::partition_point(marks_[index_of(id)], misses)->time;
}

const Spread::Mark* Spread::first_with(VertexId id, const State& state) const {
    if (!graph().sets().contains(at(id), state)) return nullptr;
    return &*std::ranges::partition_point(
        marks_[index_of(id)], [&](const Mark& mark) { return !graph().sets().contains(mark.states, state); });
}

// To the state that was reached first, of those that lead here.
bool Spread::step_back(Trail& trail, VertexId& id, State& state) const {
    const Mark& own = *first_with(id, state);
    if (own.is_start) return false;
    struct Earlier {
        uint32_t time;
        EdgeId edge{};
        State state{};
    } best{own.time};
    const auto consider = [&](EdgeId edge, const State& candidate) {
        const Mark* mark = first_with(graph()[edge].from, candidate);
        const bool is_a_deed_too_many =
            mark != nullptr && counts_deeds_ && graph()[edge].is_deed() && mark->deeds == own.deeds;
        if (mark != nullptr && mark->time < best.time && !is_a_deed_too_many) best = {mark->time, edge, candidate};
    };
    for (const EdgeId edge : graph()[id].in) {
        if (may_take_ && !may_take_(graph()[edge])) continue;
        const Vertex& from = graph()[graph()[edge].from];
        if (from.kind != Vertex::Kind::reads) consider(edge, state);
        for (const Change change : graph()[edge].changes) {
            if (change.to != state[from.level]) continue;
            State candidate = state;
            candidate[from.level] = change.from;
            consider(edge, candidate);
        }
    }
    trail.edges.push_back(best.edge);
    id = graph()[best.edge].from;
    state = std::move(best.state);
    return true;
}

Trail Spread::trail_to(VertexId id, Set states) const {
    const Mark& mark = *std::ranges::find(marks_[index_of(id)], *first_time(id, states), &Mark::time);
    StateSets& sets = graph().sets();
    State state = sets.cheapest(sets.intersect(mark.states, states),
                                [](Level /*level*/, ValueId value) { return value != 0 ? 1 : 0; });
    Trail trail{.end = id, .state = state};
    while (step_back(trail, id, state)) {
    }
    std::ranges::reverse(trail.edges);
    return trail;
}

}  // namespace cw::tool::explore
