#include "tool/bake/whereabouts.hpp"

#include <algorithm>

namespace cw::tool {
namespace {

using yarn::FlowStep;

// Into one node, by jumps and detours. It keeps the work linear where all nodes lead to each other.
constexpr size_t most_maps_followed = 8;

// What is known at one point of a node.
struct Knowledge {
    bool is_reached = false;
    std::optional<Whereabouts> where{};

    Knowledge in_a_branch() const {
        if (!where) return *this;
        return {is_reached, Whereabouts{where->map, std::min(where->warp, Warp::earlier)}};
    }

    Knowledge joined_with(const Knowledge& other) const {
        if (!is_reached || !other.is_reached) return is_reached ? *this : other;
        if (!where || !other.where || where->map != other.where->map) return {true};
        return (where->warp != Warp::none ? *this : other).in_a_branch();
    }
};

std::vector<bool> find_nodes_that_may_warp(std::span<const yarn::NodeOutline> nodes, const WarpFollower& follower) {
    std::vector<std::vector<size_t>> callers(nodes.size());
    std::vector<size_t> waiting;
    for (size_t index = 0; index < nodes.size(); ++index) {
        for (const NodeId other : nodes[index].leads_to) callers[index_of(other)].push_back(index);
        if (nodes[index].leads_anywhere ||
            std::ranges::any_of(nodes[index].own.commands, [&](const auto& use) { return follower.is_warp(use); }))
            waiting.push_back(index);
    }
    std::vector<bool> may_warp(nodes.size());
    while (!waiting.empty()) {
        const size_t index = waiting.back();
        waiting.pop_back();
        if (!may_warp[index]) waiting.insert(waiting.end(), callers[index].begin(), callers[index].end());
        may_warp[index] = true;
    }
    return may_warp;
}

class Trace {
public:
    Trace(std::span<const yarn::NodeOutline> nodes, WarpFollower& follower)
        : nodes_(nodes),
          follower_(follower),
          may_warp_(find_nodes_that_may_warp(nodes, follower)),
          maps_seen_(nodes.size()) {}

    void enter_later(NodeId node, Whereabouts where, size_t most_maps) {
        if (node == NodeId::none) return;
        std::vector<Whereabouts>& seen = maps_seen_[index_of(node)];
        if (seen.size() >= most_maps || std::ranges::count(seen, where) > 0) return;
        seen.push_back(where);
        waiting_.emplace_back(node, where);
    }

    void run() {
        for (const yarn::NodeOutline& node : nodes_) go_through(node, {true});
        while (!waiting_.empty()) {
            const auto [node, where] = waiting_.back();
            waiting_.pop_back();
            go_through(nodes_[index_of(node)], {true, where});
        }
    }

private:
    void go_through(const yarn::NodeOutline& node, const Knowledge& at_start) {
        struct Fork {
            Knowledge before;
            Knowledge after;
        };
        std::vector<Fork> forks;
        Knowledge now = at_start;
        for (const FlowStep step : node.flow) {
            switch (step.kind) {
                case FlowStep::Kind::start: now = at_start; break;
                case FlowStep::Kind::command: run_command(node.own.commands[step.command], now); break;
                case FlowStep::Kind::jump:
                case FlowStep::Kind::detour:
                    if (now.where) enter_later(step.node, *now.in_a_branch().where, most_maps_followed);
                    if (step.kind == FlowStep::Kind::jump) now = {};
                    if (step.node == NodeId::none || may_warp_[index_of(step.node)]) now.where.reset();
                    break;
                case FlowStep::Kind::stop: now = {}; break;
                case FlowStep::Kind::fork: forks.push_back({now = now.in_a_branch(), {}}); break;
                case FlowStep::Kind::end_of_branch:
                    forks.back().after = forks.back().after.joined_with(now);
                    now = forks.back().before;
                    break;
                case FlowStep::Kind::join:
                    now = forks.back().after;
                    forks.pop_back();
                    break;
            }
        }
    }

    void run_command(const yarn::CommandUse& use, Knowledge& now) {
        if (now.where) follower_.visit(use, *now.where);
        if (!now.is_reached || !follower_.is_warp(use)) return;
        const std::optional<MapId> map = follower_.destination_of(use);
        now.where = map ? std::optional(Whereabouts{*map, Warp::just_before}) : std::nullopt;
    }

    std::span<const yarn::NodeOutline> nodes_;
    WarpFollower& follower_;
    std::vector<bool> may_warp_;
    std::vector<std::vector<Whereabouts>> maps_seen_;  // by node
    std::vector<std::pair<NodeId, Whereabouts>> waiting_;
};

}  // namespace

void WarpFollower::follow(std::span<const yarn::NodeOutline> nodes,
                          std::span<const std::vector<NodeId>> starts_by_map) {
    Trace trace(nodes, *this);
    for (size_t map = 0; map < starts_by_map.size(); ++map) {
        for (const NodeId node : starts_by_map[map]) trace.enter_later(node, {static_cast<MapId>(map)}, SIZE_MAX);
    }
    trace.run();
}

}  // namespace cw::tool
