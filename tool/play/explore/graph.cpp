#include "tool/play/explore/graph.hpp"

#include <algorithm>

namespace cw::tool::explore {
namespace {

// So that a loop which reads nothing becomes a ring of vertices.
constexpr int most_tasks_in_a_step = 2000;
constexpr uint64_t work_of_a_task = 4;
constexpr size_t bytes_of_a_vertex = 900;

std::vector<uint32_t> rank_of(const Point& point) {
    std::vector<uint32_t> rank;
    auto thread = point.threads.begin();
    for (const Task& task : point.agenda) {
        rank.push_back(static_cast<uint32_t>(task.kind));
        if (task.kind != Task::Kind::run) {
            rank.insert(rank.end(), {task.subject, static_cast<uint32_t>(task.detail)});
            continue;
        }
        for (const Value& value : thread->stack) {
            if (value.kind == Value::Kind::way_back) rank.push_back(value.word);
        }
        rank.push_back(thread++->address);
    }
    // What has more left to do comes first.
    rank.insert(rank.end(), {UINT32_MAX, ~static_cast<uint32_t>(point.writes.size())});
    return rank;
}

}  // namespace

size_t Graph::Hash::operator()(const Point& point) const {
    size_t hash = std::bit_cast<uint32_t>(point.cell);
    const auto add = [&](size_t part) { hash = hash * 1'000'003 + part; };
    const auto add_value = [&](const Value& value) { add(value.word + value.text + std::hash<float>()(value.low)); };
    for (const size_t part : {index_of(point.map), index_of(point.facing), index_of(point.root)}) add(part);
    add(point.fight.fallen + point.seen_by.to_ullong());
    for (const Task& task : point.agenda) add((index_of(task.kind) * 131 + task.subject) * 65'599 + task.detail);
    for (const Thread& thread : point.threads) {
        add(size_t{thread.address} * 256 + index_of(thread.owner));
        std::ranges::for_each(thread.stack, add_value);
    }
    for (const std::vector<Setting>* settings : {&point.writes, &point.known}) {
        for (const Setting& setting : *settings) add_value(setting.value);
    }
    return hash;
}

Graph::Graph(Rules& rules, StateSets& sets, Effort& effort) : rules_(rules), sets_(sets), effort_(effort) {
    vertex_for(Rules::beginning());
}

VertexId Graph::vertex_for(Point point) {
    effort_.hold(ids_.contains(point) ? 0 : bytes_of_a_vertex);
    const auto [entry, is_new] = ids_.try_emplace(std::move(point), static_cast<VertexId>(vertices_.size()));
    if (is_new) vertices_.push_back({&entry->first, rank_of(entry->first)});
    return entry->second;
}

EdgeId Graph::link(VertexId from, VertexId to, const Deed& deed) {
    const auto id = static_cast<EdgeId>(edges_.size());
    edges_.push_back({from, to, deed});
    vertices_[index_of(from)].out.push_back(id);
    vertices_[index_of(to)].in.push_back(id);
    return id;
}

// As far as it goes with no variable but the given one, and no fork. Nothing if it is refused.
std::optional<Point> Graph::run_on(Point point, Setting* given, bool has_begun) {
    Variables& variables = rules_.variables();
    for (int task = 0; task < most_tasks_in_a_step; ++task) {
        if (!point.writes.empty()) {
            const auto [variable, value] = point.writes.front();
            if (given == nullptr || given->variable != variable) break;
            given->value = variables.value(variables.level_of(variable), variables.id_of(variable, value));
            point.writes.erase(point.writes.begin());
            continue;
        }
        if (point.is_final() || ((has_begun || task > 0) && point.is_at_rest())) break;
        effort_.spend(work_of_a_task);
        Turn turn(variables, point, given);
        rules_.advance(turn);
        if (turn.lacks() || !turn.forks.empty()) {
            if (turn.has_read_given) point.known.push_back(*given);
            break;
        }
        if (turn.is_refused) return std::nullopt;
        point = std::move(turn.point);
    }
    return point;
}

void Graph::look_at(VertexId id) {
    Vertex& vertex = vertices_[index_of(id)];
    const Point& point = *vertex.point;
    const auto reads = [&](Variable variable) {
        vertex.kind = Vertex::Kind::reads;
        vertex.level = rules_.variables().level_of(variable);
    };
    if (!point.writes.empty()) return reads(point.writes.front().variable);
    vertex.kind = Vertex::Kind::choice;
    if (point.is_final()) return;
    Turn turn(rules_.variables(), point, nullptr);
    rules_.advance(turn);
    if (turn.lacks()) return reads(turn.lacking);
    if (turn.doubt) {
        vertex.kind = Vertex::Kind::doubt;
        vertex.doubt = *turn.doubt;
    }
    if (turn.forks.empty() && !turn.is_refused) turn.choice();
    for (Turn::Fork& fork : turn.forks) {
        std::optional<Point> next = run_on(std::move(fork.point), nullptr, true);
        // A guess that leads nowhere still counts.
        if (!next && turn.doubt) next = Point{.agenda = {{Task::Kind::refuse}}};
        if (next) link(id, vertex_for(std::move(*next)), fork.deed);
    }
}

void Graph::learn_value(VertexId id, ValueId value) {
    Vertex& vertex = vertices_[index_of(id)];
    Variables& variables = rules_.variables();
    Setting given{variables.at(vertex.level), variables.value(vertex.level, value)};
    std::optional<Point> next = run_on(*vertex.point, &given, false);
    vertex.is_learnt[value] = true;
    ++vertex.learnt;
    vertex.changes_nothing = vertex.changes_nothing && next.has_value();
    if (!next) return;
    const VertexId to = vertex_for(std::move(*next));
    const auto [entry, is_new] = edges_by_ends_.try_emplace(uint64_t{index_of(id)} << 32 | index_of(to));
    if (is_new) entry->second = link(id, to);
    Edge& edge = edges_[index_of(entry->second)];
    const Change change{value, variables.id_of(given.variable, given.value)};
    edge.changes.insert(std::ranges::lower_bound(edge.changes, change), change);
    edge.changes_id = ChangesId::none;
    vertex.changes_nothing = vertex.changes_nothing && change.from == change.to && vertex.out.size() == 1;
}

void Graph::learn(VertexId id, Set states) {
    Vertex& vertex = vertices_[index_of(id)];
    if (vertex.kind == Vertex::Kind::unseen) look_at(id);
    if (vertex.kind != Vertex::Kind::reads) return;
    const size_t count = variables().value_count(vertex.level);
    if (vertex.learnt == count) return;
    vertex.is_learnt.resize(count);
    for (const ValueId value : count == 1 ? std::vector<ValueId>{0} : sets_.values_at(states, vertex.level)) {
        if (!vertex.is_learnt[value]) learn_value(id, value);
    }
}

bool Graph::leaves_alone(EdgeId id) const {
    const Vertex& from = (*this)[(*this)[id].from];
    return from.kind != Vertex::Kind::reads || from.changes_nothing;
}

ChangesId Graph::changes_of(EdgeId id) {
    Edge& edge = edges_[index_of(id)];
    if (edge.changes_id == ChangesId::none) edge.changes_id = sets_.add_changes((*this)[edge.from].level, edge.changes);
    return edge.changes_id;
}

Set Graph::after(EdgeId id, Set states) { return leaves_alone(id) ? states : sets_.after(states, changes_of(id)); }

Set Graph::before(EdgeId id, Set states, Set within) { return sets_.before(states, changes_of(id), within); }

bool Graph::take(EdgeId id, State& state) const {
    const Edge& edge = (*this)[id];
    const Vertex& from = (*this)[edge.from];
    if (from.kind != Vertex::Kind::reads) return true;
    const auto change = std::ranges::find(edge.changes, state[from.level], &Change::from);
    if (change != edge.changes.end()) state[from.level] = change->to;
    return change != edge.changes.end();
}

}  // namespace cw::tool::explore
