#include "tool/bake/node_rings.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace cw::tool {
namespace {

using Graph = std::vector<std::vector<size_t>>;

// It has one more vertex, which leads to every node.
Graph graph_of(std::span<const yarn::NodeOutline> nodes) {
    Graph graph(nodes.size());
    for (size_t node = 0; node < nodes.size(); ++node) {
        for (const NodeId other : nodes[node].leads_to) graph[node].push_back(index_of(other));
        if (nodes[node].leads_anywhere) graph[node].push_back(nodes.size());
    }
    std::vector<size_t>& anywhere = graph.emplace_back(nodes.size());
    std::iota(anywhere.begin(), anywhere.end(), 0);
    return graph;
}

// Adds the vertices that the start leads to and that are not yet seen, each after those that the search reached by it.
void search_in_depth(const Graph& graph, size_t start, std::vector<bool>& is_seen, std::vector<size_t>& finished) {
    std::vector<std::pair<size_t, size_t>> path;  // a vertex, and how many of its edges are done
    const auto see = [&](size_t vertex) {
        if (!is_seen[vertex]) path.emplace_back(vertex, 0);
        is_seen[vertex] = true;
    };
    for (see(start); !path.empty();) {
        auto& [vertex, done] = path.back();
        if (done < graph[vertex].size()) {
            see(graph[vertex][done++]);
        } else {
            finished.push_back(vertex);
            path.pop_back();
        }
    }
}

}  // namespace

// Kosaraju's two searches.
NodeRings::NodeRings(std::span<const yarn::NodeOutline> nodes) : ring_of_(nodes.size() + 1) {
    const Graph graph = graph_of(nodes);
    Graph backwards(graph.size());
    std::vector<bool> is_seen(graph.size());
    std::vector<size_t> order;
    for (size_t vertex = 0; vertex < graph.size(); ++vertex) {
        for (const size_t other : graph[vertex]) backwards[other].push_back(vertex);
        search_in_depth(graph, vertex, is_seen, order);
    }
    is_seen.flip();
    for (; !order.empty(); order.pop_back()) {
        std::vector<size_t> members;
        search_in_depth(backwards, order.back(), is_seen, members);
        for (const size_t member : members) ring_of_[member] = size();
        if (!members.empty()) leads_to_.emplace_back();
    }
    for (size_t vertex = 0; vertex < graph.size(); ++vertex) {
        for (const size_t other : graph[vertex]) {
            if (ring_of_[other] != ring_of_[vertex]) leads_to_[ring_of_[vertex]].push_back(ring_of_[other]);
        }
    }
}

std::vector<size_t> NodeRings::reached_from(std::span<const NodeId> starts) const {
    std::vector<bool> is_seen(size());
    std::vector<size_t> rings;
    for (const NodeId start : starts) {
        if (start != NodeId::none) search_in_depth(leads_to_, ring_of_[index_of(start)], is_seen, rings);
    }
    std::ranges::reverse(rings);
    return rings;
}

RingContents::RingContents(std::span<const yarn::NodeOutline> nodes, bool (*is_wanted)(const yarn::CommandUse&))
    : rings_(nodes), contents_(rings_.size()) {
    for (size_t node = 0; node < nodes.size(); ++node) {
        Contents& contents = contents_[rings_.ring_of(node)];
        for (const yarn::CommandUse& use : nodes[node].own.commands) {
            if (!is_wanted(use)) continue;
            const auto integers = std::views::transform(use.arguments, &yarn::KnownArgument::integer);
            contents.commands[{use.id, use.is_guarded, {integers.begin(), integers.end()}}].push_back(&use);
        }
    }
}

std::vector<const RingContents::Contents*> RingContents::reached_from(std::span<const NodeId> starts) const {
    const std::vector<size_t> rings = rings_.reached_from(starts);
    const auto contents = std::views::transform(rings, [&](size_t ring) { return &contents_[ring]; });
    return {contents.begin(), contents.end()};
}

}  // namespace cw::tool
