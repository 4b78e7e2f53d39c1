// Nodes that all lead to each other, taken as one. Where one jump by a computed name ties a whole game together, each
// map can then ask what its scripts reach without going through every node.
#pragma once

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "tool/project/script/reach.hpp"

namespace cw::tool {

class NodeRings {
public:
    explicit NodeRings(std::span<const yarn::NodeOutline> nodes);

    size_t size() const { return leads_to_.size(); }
    // A node that nothing leads back to is a ring by itself.
    size_t ring_of(size_t node) const { return ring_of_[node]; }
    // Those of the starts and all that they lead to, each once.
    std::vector<size_t> reached_from(std::span<const NodeId> starts) const;

private:
    std::vector<size_t> ring_of_;
    std::vector<std::vector<size_t>> leads_to_;
};

// What stands in each ring, with commands that are alike together.
class RingContents {
public:
    struct Contents {
        using Likeness = std::tuple<HostId, bool, std::vector<std::optional<int32_t>>>;

        std::map<Likeness, std::vector<const yarn::CommandUse*>> commands;
    };

    RingContents(std::span<const yarn::NodeOutline> nodes, bool (*is_wanted)(const yarn::CommandUse&));

    std::vector<const Contents*> reached_from(std::span<const NodeId> starts) const;

private:
    NodeRings rings_;
    std::vector<Contents> contents_;
};

}  // namespace cw::tool
