#include "tool/play/explore/prospects.hpp"

#include <algorithm>
#include <utility>

namespace cw::tool::explore {
namespace {

// Which values of one variable can come after which.
class Successions {
public:
    void add(Change change) {
        next_.resize(std::max<size_t>({next_.size(), change.from + 1, change.to + 1}));
        next_[change.from].insert(change.to);
    }

    bool leads(ValueId from, ValueId to) {
        if (from == to) return true;
        const auto [entry, is_new] = later_.try_emplace(from, next_.size());
        std::vector<bool>& is_later = entry->second;
        for (std::vector<ValueId> open(is_new ? 1 : 0, from); !open.empty();) {
            const ValueId value = open.back();
            open.pop_back();
            for (const ValueId next : next_[value]) {
                if (!is_later[next]) open.push_back(next);
                is_later[next] = true;
            }
        }
        return is_later[to];
    }

private:
    std::vector<std::set<ValueId>> next_;
    std::map<ValueId, std::vector<bool>> later_;
};

}  // namespace

Prospects::Prospects(Graph& graph, const Spread& reached, Outlook outlook, Pace pace)
    : Sweep(graph, Heading::backwards), reached_(reached), outlook_(outlook) {
    for (size_t index = 0; index < graph.vertex_count(); ++index) {
        const auto id = static_cast<VertexId>(index);
        if (graph[id].point->is_final() && (outlook == Outlook::hopeful || !graph[id].ends_in(Task::Kind::uncharted)))
            put(id, reached.at(id));
    }
    if (outlook == Outlook::onward) start_at_lasting_changes();
    if (pace == Pace::block_by_block) run_block_by_block();
    run();
}

Prospects::Past Prospects::past_after(EdgeId id) const {
    const Edge& edge = graph()[id];
    const Vertex& from = graph()[edge.from];
    if (from.point->is_at_rest()) return {{}, {edge.from}};
    Past past = pasts_[index_of(edge.from)];
    const Variables& variables = graph().variables();
    const auto stays = [](Change change) { return change.from == change.to; };
    if (std::ranges::all_of(edge.changes, stays) || variables.is_local(from.level) || variables.is_shared(from.level))
        return past;
    past.blocks.insert(graph().sets().block_of(from.level));
    if (std::ranges::none_of(edge.changes, stays)) past.rooms.clear();
    return past;
}

void Prospects::find_pasts() {
    pasts_.resize(graph().vertex_count());
    for (bool grows = true; std::exchange(grows, false);) {
        for (const EdgeId id : graph().edges()) {
            const Past arriving = past_after(id);
            Past& past = pasts_[index_of(graph()[id].to)];
            const size_t before = past.blocks.size() + past.rooms.size();
            graph().effort().spend(1 + arriving.blocks.size());
            past.blocks.insert(arriving.blocks.begin(), arriving.blocks.end());
            if (past.rooms.size() < 2) past.rooms.insert(arriving.rooms.begin(), arriving.rooms.end());
            grows |= past.blocks.size() + past.rooms.size() != before;
        }
    }
}

void Prospects::run_block_by_block() {
    find_pasts();
    std::vector<bool> only_walks(graph().edge_count());
    std::map<uint32_t, std::vector<EdgeId>> by_block;
    std::set<VertexId> rooms;
    for (const EdgeId id : graph().edges()) {
        const VertexId room = graph()[id].to;
        if (!graph()[room].point->is_at_rest()) continue;
        const Past past = past_after(id);
        rooms.insert(room);
        only_walks[index_of(id)] = past.rooms.size() > past.rooms.count(room);
        for (const uint32_t block : past.blocks) by_block[block].push_back(id);
    }
    for (size_t before = 0; std::exchange(before, changes()) != changes();) {
        for (const auto& [block, edges] : by_block) {
            is_due_ = only_walks;
            for (const EdgeId id : edges) {
                (*is_due_)[index_of(id)] = true;
                wake(graph()[id].to);
            }
            run();
        }
    }
    is_due_.reset();
    for (const VertexId room : rooms) wake(room);
}

bool Prospects::is_due(EdgeId id) const { return !is_due_ || (*is_due_)[index_of(id)]; }

void Prospects::start_at_lasting_changes() {
    std::vector<Successions> by_level(graph().variables().level_count());
    for (const EdgeId id : graph().edges()) {
        for (const Change change : graph()[id].changes) by_level[graph()[graph()[id].from].level].add(change);
    }
    StateSets& sets = graph().sets();
    for (const EdgeId id : graph().edges()) {
        const Edge& edge = graph()[id];
        const Level level = graph()[edge.from].level;
        std::vector<Change> lasting;
        for (const auto [from, to] : edge.changes) {
            if (!graph().variables().is_local(level) && !by_level[level].leads(to, from))
                lasting.push_back({from, from});
        }
        if (lasting.empty()) continue;
        const Set all = reached_.at(edge.from);
        const bool is_every_value = lasting.size() == graph()[edge.from].learnt;
        changing_for_good_.insert(edge.from);
        put(edge.from,
            is_every_value ? all : sets.unite(at(edge.from), sets.after(all, sets.add_changes(level, lasting))));
    }
}

bool Prospects::is_committed(VertexId id) const {
    const auto commits = [&](EdgeId edge) {
        return graph()[edge].is_deed() || changing_for_good_.contains(graph()[edge].from);
    };
    return id == VertexId::beginning || graph()[id].point->is_at_rest() || std::ranges::any_of(graph()[id].in, commits);
}

bool Prospects::are_everywhere() const {
    for (size_t index = 0; index < graph().vertex_count(); ++index) {
        if (lacks_any_at(static_cast<VertexId>(index)) && is_committed(static_cast<VertexId>(index))) return false;
    }
    return true;
}

void Prospects::carry(EdgeId id) {
    const Edge& edge = graph()[id];
    const Vertex& from = graph()[edge.from];
    const Set all = reached_.at(edge.from);
    graph().effort().spend(1);
    if (at(edge.from) == all || !is_news(id, at(edge.to))) return;
    StateSets& sets = graph().sets();
    const bool is_all_good = at(edge.to) == reached_.at(edge.to);
    Set good = !graph().leaves_alone(id)     ? graph().before(id, at(edge.to), all)
               : is_all_good                 ? all
               : all == reached_.at(edge.to) ? at(edge.to)
                                             : sets.intersect(at(edge.to), all);
    if (from.kind == Vertex::Kind::doubt && (outlook_ == Outlook::sure || outlook_ == Outlook::onward)) {
        for (const EdgeId other : from.out) good = sets.intersect(good, at(graph()[other].to));
    }
    put(edge.from,
        from.out.size() == 1 && !changing_for_good_.contains(edge.from) ? good : sets.unite(at(edge.from), good));
}

}  // namespace cw::tool::explore
